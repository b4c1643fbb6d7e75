// All that brings a kept table's people together, as a dialog and as a part of the waiting room.
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { t } from "../../words.js";
import { DialogButton } from "../session/buttons.js";
import { hostsFriends } from "../session/roster.js";
import { CallButton } from "./call.js";
import { Evening } from "./evening.js";
import { VideoLink } from "./video-link.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/** @param {RoomInfo} room */
export const gathers = (room) => Boolean(room.name || room.link);

/** @param {Here} here */
function Gathering(here) {
  const { session, state } = here;
  const { room } = state;
  const opener = (/** @type {string} */ page, /** @type {string} */ label) =>
    hostsFriends(state) &&
    html`
      <${DialogButton} session=${session} page=${page} kind="quiet">${label}<//>
    `;
  return html`
    <${Evening} ...${here} />
    <${CallButton} ...${here} />
    <${VideoLink} room=${room} />
    <div class="buttons">
      ${room.name && opener("plan", room.plan ? t("plan.change") : t("plan.set"))}
      ${opener("link", room.link ? t("link.change") : t("link.pin"))}
    </div>
  `;
}

/** @param {Here} here */
export const GatheringPanel = (here) =>
  gathers(here.state.room) &&
  html`
    <section class="panel gathering">
      <h2>${here.state.room.plan ? t("plan") : t("gathering")}</h2>
      <${Gathering} ...${here} />
    </section>
  `;

/** @param {import("../session/room-session.js").DialogProps} props */
export const GatheringDialog = ({ session, state, onClose }) => html`
  <${Dialog} title=${t("gathering")} kind="gathering" onClose=${onClose}>
    <${Gathering} session=${session} state=${state} />
  <//>
`;
