// What is said above the table while a move is being tried again.
import { KITS } from "../games/catalogue.js";
import { html } from "../html.js";
import { Icon } from "../parts/icons.js";
import { at } from "../router.js";
import { t } from "../words.js";
import { ShownMove } from "./moves.js";
import { lastAttempt } from "./practice.js";

/**
 * The move made the first time, and once it has been tried again, the coach's.
 * @param {import("../room/session/room-session.js").Here} here
 */
export function SecondTry({ state: { room, view, legal } }) {
  const attempt = lastAttempt.value;
  if (attempt?.code !== room.code) return null;
  // Unlike a count of turns, the hand tells the position after a reload or a take-back too.
  const choosing = legal.length > 0 && `${view?.hand}` === `${attempt.hand}`;
  const back = t("practice.back");
  return html`
    <div class="banner guide second-try">
      <${ShownMove}
        label=${t(choosing ? "review.made" : "review.better")}
        move=${choosing ? attempt.made : attempt.better}
        pack=${KITS[room.game].pack(room.options)}
      />
      <p role="status">${t(choosing ? "practice.before" : "practice.after")}</p>
      <a class="icon-button" href=${at(attempt.from)} aria-label=${back} title=${back}>
        <${Icon} name="back" />
      </a>
    </div>
  `;
}
