// What is said above the table of a guided deal, or of a move that is being tried again.
import { useState } from "preact/hooks";
import { KITS } from "../games/catalogue.js";
import { html } from "../html.js";
import { t } from "../words.js";
import { Lessons } from "./lessons.js";
import { ShownMove } from "./moves.js";
import { lastAttempt } from "./practice.js";

/** @typedef {import("../room/session/room-session.js").Here} Here */

/** @param {Here} here */
export const Guide = (here) => html`
  <${here.state.room.kind === "guided" ? Lessons : SecondTry} ...${here} />
`;

/**
 * The move made the first time, and once it has been tried again, the coach's.
 * @param {Here} here
 */
function SecondTry({ state }) {
  const { room, turn, legal } = state;
  const [firstTurn] = useState(turn);
  const attempt = lastAttempt.value;
  if (attempt?.code !== room.code) return null;
  const { made, better } = attempt;
  // After a reload the first turn seen may be a later one, so the hand must be looked at too.
  const held = (made.pass ?? [made.card ?? ""]).every((card) => state.view?.hand.includes(card));
  const choosing = turn === firstTurn && legal.length > 0 && held;
  return html`
    <div class="banner guide">
      <${ShownMove}
        label=${t(choosing ? "review.made" : "review.better")}
        move=${choosing ? made : better}
        pack=${KITS[room.game].pack(room.options)}
      />
      <p role="status">${t(choosing ? "practice.before" : "practice.after")}</p>
    </div>
  `;
}
