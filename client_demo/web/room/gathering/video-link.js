// The link that the host pins for the table's video call.
import { useState } from "preact/hooks";
import { html, onSubmit } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { TextField } from "../../parts/fields.js";
import { useAction } from "../../parts/loading.js";
import { notify } from "../../parts/notices.js";
import { t } from "../../words.js";

const MAX_LINK = 500;

/**
 * The address as this browser reads it, so that the host name shown is the one that it goes to.
 * @param {string | null | undefined} text
 */
function plainLink(text) {
  try {
    const url = new URL(text ?? "");
    return url.protocol === "https:" && !url.username && !url.password ? url : null;
  } catch {
    return null;
  }
}

/**
 * People paste a whole invitation, or type an address without its beginning.
 * @param {string} typed
 */
function linkIn(typed) {
  const bare = /^[\w-]+(\.[\w-]+)+(\/\S*)?$/.test(typed);
  return plainLink(bare ? `https://${typed}` : typed.match(/\bhttps:\/\/\S+/i)?.[0]);
}

/** @param {{room: RoomInfo}} props */
export function VideoLink({ room }) {
  const url = plainLink(room.link);
  return (
    url &&
    html`
      <a class="button video-link" href=${url.href} target="_blank" rel="noopener noreferrer">
        ${t("link.join")}
        <small dir="ltr">${url.host}</small>
      </a>
    `
  );
}

/** @param {import("../session/room-session.js").DialogProps} props */
export function LinkDialog({ session, state, onClose }) {
  const [typed, setTyped] = useState(state.room.link ?? "");
  const save = useAction(async () => {
    const link = typed.trim() && linkIn(typed.trim())?.href;
    if (link === undefined || link.length > MAX_LINK) return notify(t("link.bad"));
    if (await session.ask({ type: "set_table", link })) onClose();
  });
  return html`
    <${Dialog} title=${t("link")} onClose=${onClose}>
      <form class="stack" onSubmit=${onSubmit(save)}>
        <${TextField}
          label=${t("link.address")}
          value=${typed}
          onInput=${setTyped}
          placeholder="https://"
          inputmode="url"
          autocapitalize="none"
          autocomplete="off"
          spellcheck=${false}
          autofocus
        />
        <p class="aside">${t("link.how")}</p>
        <button class="button primary">${t("save")}</button>
      </form>
    <//>
  `;
}
