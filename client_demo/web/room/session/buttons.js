// What a button in a room does: send a command, open a dialog, or lead to a match.
import { html } from "../../html.js";
import { at } from "../../router.js";
import { peopleOf } from "./people.js";

/** @typedef {{session: import("./room-session.js").RoomSession, kind?: string, children: Child}} Props */

/** These make a person's name matter, so someone who has none is asked for it. */
const BY_NAME = ["sit", "ask_seat", "claim"];

/** @param {Props & {command: import("./room-session.js").Command, onSent?(): void}} props */
export function CommandButton({ session, command, kind = "", onSent, children }) {
  function send() {
    onSent?.();
    if (BY_NAME.includes(command.type)) session.askByName(command);
    else session.ask(command);
  }
  return html`
    <button class="button ${kind}" onClick=${send}>${children}</button>
  `;
}

/** @param {Props & {page: string}} props */
export const DialogButton = ({ session, page, kind = "", children }) => html`
  <button class="button ${kind}" onClick=${() => session.open(page)}>${children}</button>
`;

/**
 * In company the page opens in a new tab, since someone who leaves the room may miss a deal.
 * @param {{room: RoomInfo, path: string, kind?: string, children: Child}} props
 */
export const AwayLink = ({ room, path, kind, children }) => html`
  <a class=${kind} href=${at(path)} target=${peopleOf(room).length > 1 ? "_blank" : undefined}>
    ${children}
  </a>
`;

/** @param {{room: RoomInfo, match: string, kind?: string, children: Child}} props */
export const MatchLink = ({ match, ...link }) => html`
  <${AwayLink} path="/m/${match}?room=${link.room.code}" ...${link} />
`;
