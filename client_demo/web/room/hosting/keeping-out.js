// Removing someone, and locking the table so that they cannot come back as a new guest.
import { useState } from "preact/hooks";
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { Switch } from "../../parts/fields.js";
import { useAction } from "../../parts/loading.js";
import { t } from "../../words.js";
import { nameIn } from "../session/people.js";
import { hostsFriends } from "../session/roster.js";

/**
 * The host's switch. The others are only told that it is on.
 * @param {import("../session/room-session.js").Here} here
 */
export const Lock = ({ session, state }) => html`
  ${
    hostsFriends(state) &&
    html`
      <${Switch}
        label=${t("lock")}
        on=${Boolean(state.room.locked)}
        onChange=${(/** @type {boolean} */ locked) => session.ask({ type: "set_table", locked })}
      />
    `
  }
  ${
    state.room.locked &&
    html`
      <p class="aside">${t("news.locked")}</p>
    `
  }
`;

/** @param {import("../session/room-session.js").DialogProps} props */
export function RemoveDialog({ session, state, person, onClose }) {
  const { room } = state;
  const [locking, setLocking] = useState(false);
  const [mayLock] = useState(hostsFriends(state) && !room.locked);
  const name = nameIn(room, person);
  const remove = useAction(async () => {
    // The lock goes first, or they could slip back in between the two.
    if (locking && !(await session.ask({ type: "set_table", locked: true }))) return;
    session.ask({ type: "remove", person });
    onClose();
  });
  const footer = html`
    <button class="button" onClick=${onClose}>${t("cancel")}</button>
    <button class="button primary" onClick=${remove}>${t("remove", { name })}</button>
  `;
  return html`
    <${Dialog} title=${t("remove", { name })} kind="menu" onClose=${onClose} footer=${footer}>
      <p>${t(room.kind === "private" ? "remove.until" : "remove.warning", { name })}</p>
      ${
        mayLock &&
        html`
          <${Switch} label=${t("lock")} on=${locking} onChange=${setLocking} />
          <p class="aside">${t("lock.why")}</p>
        `
      }
    <//>
  `;
}
