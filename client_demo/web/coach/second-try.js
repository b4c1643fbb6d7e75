// What is said above the table while a move is being tried again.
import { KITS } from "../games/catalogue.js";
import { html } from "../html.js";
import { Icon } from "../parts/icons.js";
import { at } from "../router.js";
import { t } from "../words.js";
import { ShownMove } from "./moves.js";
import { wayBack } from "./practice.js";

/**
 * The move made the first time, and once it has been tried again, the coach's.
 * @param {import("../room/session/room-session.js").Here} here
 */
export function SecondTry({ state: { room, seat, view, legal } }) {
  const first = room.first_try;
  if (!first) return null;
  // Unlike a count of turns, the hand tells the position after a reload or a take-back too.
  const choosing = legal.length > 0 && `${view?.hand}` === `${first.hand}`;
  const move = choosing ? first.made : first.better;
  if (!move) return null;
  const back = t("practice.back");
  return html`
    <div class="banner guide second-try">
      <${ShownMove}
        label=${t(choosing ? "review.made" : "review.better")}
        move=${move}
        pack=${KITS[room.game].pack(room.options)}
      />
      <p role="status">${t(choosing ? "practice.before" : "practice.after")}</p>
      <a class="icon-button" href=${at(wayBack(first, seat ?? 0))} aria-label=${back} title=${back}>
        <${Icon} name="back" />
      </a>
    </div>
  `;
}
