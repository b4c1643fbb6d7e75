// Everyone in the room, seen from the table.
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { nameOf, t } from "../../words.js";
import { CommandButton } from "../session/buttons.js";
import { Chairs, Watchers } from "../waiting/chairs.js";
import { AidsSwitch } from "../waiting/hosting.js";
import { RotationChoice } from "../finishing/next-match.js";
import { canManage } from "../session/roster.js";

/** @param {import("../dialogs.js").DialogProps} props */
export function PeopleDialog({ session, state, onClose }) {
  const here = { session, state };
  return html`
    <${Dialog} title=${t("people")} onClose=${onClose}>
      <${Chairs} ...${here} />
      <${Watchers} ...${here} />
      <${RotationChoice} ...${here} />
      <${AidsSwitch} ...${here} />
      <${Removed} ...${here} />
    <//>
  `;
}

/** @param {import("../session/room-session.js").Here} here */
function Removed({ session, state }) {
  const { removed = [], kind } = state.room;
  if (!canManage(state) || kind !== "private" || !removed.length) return null;
  return html`
    <h3>${t("people.removed")}</h3>
    <ul class="chairs">
      ${removed.map(
        (who) => html`
          <li key=${who.person}>
            <bdi class="who">${nameOf(who)}</bdi>
            <${CommandButton} session=${session} command=${{ type: "readmit", person: who.person }}>
              ${t("people.readmit")}
            <//>
          </li>
        `,
      )}
    </ul>
  `;
}
