// Making a table last, with its name and its standings.
import { useState } from "preact/hooks";
import { html, onSubmit } from "../../html.js";
import { Confirmed, Dialog } from "../../parts/dialog.js";
import { TextField } from "../../parts/fields.js";
import { notify } from "../../parts/notices.js";
import { t } from "../../words.js";

const MAX_TABLE_NAME = 40;

/** @param {import("../session/room-session.js").DialogProps} props */
export function KeepDialog({ session, state, onClose }) {
  const { room } = state;
  const [name, setName] = useState(room.name ?? "");

  async function keep() {
    if (!(await session.ask({ type: "keep", name: name.trim() }))) return;
    notify(t("keep.done"));
    onClose();
  }

  return html`
    <${Dialog} title=${t(room.name ? "keep.rename" : "keep")} onClose=${onClose}>
      <form class="stack" onSubmit=${onSubmit(keep)}>
        <p class="aside">${t("keep.how")}</p>
        <${TextField}
          label=${t("keep.name")}
          placeholder=${t("keep.example")}
          value=${name}
          onInput=${setName}
          maxlength=${MAX_TABLE_NAME}
          dir="auto"
          required
          autofocus
        />
        <button class="button primary">${t("save")}</button>
      </form>
      ${
        room.name &&
        room.owner === state.person &&
        html`
          <${Confirmed}
            label=${t("keep.release")}
            warning=${t("keep.release.warning")}
            onConfirm=${() => (session.ask({ type: "release" }), onClose())}
          />
        `
      }
    <//>
  `;
}
