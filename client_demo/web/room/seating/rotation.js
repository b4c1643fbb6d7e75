// Who makes room after a match, when there are more people than chairs.
import { html } from "../../html.js";
import { Choices } from "../../parts/fields.js";
import { t } from "../../words.js";
import { canManage, isCrowded } from "../session/roster.js";

const ROTATIONS = ["none", "turns", "winner"];

/**
 * Offered to the host when there are more people than chairs. The others see what was chosen.
 * @param {import("../session/room-session.js").Here} here
 */
export function RotationChoice({ session, state }) {
  const rotation = state.room.rotation ?? "none";
  if (!isCrowded(state.room)) return null;
  const explained = html`
    <p class="aside">${t(`rotation.${rotation}.how`)}</p>
  `;
  if (!canManage(state)) return rotation !== "none" && explained;
  return html`
    <${Choices}
      label=${t("rotation")}
      kind="rotation"
      value=${rotation}
      choices=${ROTATIONS.map((value) => ({ value, label: t(`rotation.${value}`) }))}
      onChange=${(/** @type {string} */ to) => session.ask({ type: "set_table", rotation: to })}
    />
    ${explained}
  `;
}
