// Everyone in the room, seen from the table.
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { Switch } from "../../parts/fields.js";
import { nameOf, t } from "../../words.js";
import { Lock } from "../hosting/keeping-out.js";
import { Absent, Chairs, Watchers } from "../seating/chairs.js";
import { UndoClaims } from "../seating/claims.js";
import { RotationChoice } from "../seating/rotation.js";
import { CommandButton } from "../session/buttons.js";
import { canManage } from "../session/roster.js";

/** @param {import("../session/room-session.js").DialogProps} props */
export function PeopleDialog({ session, state, onClose }) {
  const here = { session, state };
  return html`
    <${Dialog} title=${t("people")} kind="people" onClose=${onClose}>
      <${Chairs} ...${here} />
      <${Watchers} ...${here} />
      <${UndoClaims} ...${here} />
      <${RotationChoice} ...${here} />
      <${Lock} ...${here} />
      <${AidsSwitch} ...${here} />
      <${Absent} ...${here} />
      <${Removed} ...${here} />
    <//>
  `;
}

/**
 * Here it can be switched in the middle of a match, when the game cannot be changed.
 * @param {import("../session/room-session.js").Here} here
 */
const AidsSwitch = ({ session, state }) =>
  canManage(state) &&
  state.room.phase === "playing" &&
  html`
    <${Switch}
      label=${t("aids.allowed")}
      on=${state.room.aids !== false}
      onChange=${(/** @type {boolean} */ aids) => session.ask({ type: "set_table", aids })}
    />
  `;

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
            <bdi translate=${false} class="who">${nameOf(who)}</bdi>
            <${CommandButton} session=${session} command=${{ type: "readmit", person: who.person }}>
              ${t("people.readmit")}
            <//>
          </li>
        `,
      )}
    </ul>
  `;
}
