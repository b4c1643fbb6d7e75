// The coach's notes on a deal.
import { Minis } from "../cards/face.js";
import { html } from "../html.js";
import { explain } from "../net/api.js";
import { language, t } from "../words.js";

/** @param {Move} move */
const cardsOf = (move) => move.pass ?? [move.card, ...(move.take ?? [])];

/** @param {{note: Note, made: Move, pack: Pack}} props */
export const Verdict = ({ note, made, pack }) => html`
  <span class="verdict">
    <span>
      <small>${t("review.made")}</small>
      <${Minis} cards=${cardsOf(made)} pack=${pack} />
    </span>
    <span>
      <small>${t("review.better")}</small>
      <${Minis} cards=${cardsOf(note.better)} pack=${pack} />
    </span>
    <span class="why">
      <b>
        ${t("review.cost", { points: note.cost.toLocaleString(language(), { maximumSignificantDigits: 2 }) })}
      </b>
      ${t(`reason.${note.reason}`)}
    </span>
  </span>
`;

/**
 * @param {{review: {data?: unknown, error?: unknown, reload(): void}, notes: Note[], frames: Frame[], pack: Pack,
 *   onPick(frame: number): void}} props
 */
export function Notes({ review, notes, frames, pack, onPick }) {
  if (review.error) {
    return html`
      <p>${explain(review.error)}</p>
      <button class="button" onClick=${review.reload}>${t("retry")}</button>
    `;
  }
  if (!review.data)
    return html`
      <p class="loading" role="status">${t("coach.thinking")}</p>
    `;
  return html`
    <p class="aside">${t(notes.length ? "coach.how" : "coach.none")}</p>
    ${notes.map(
      (note) => html`
        <button class="button note" onClick=${() => onPick(note.frame)}>
          <${Verdict} note=${note} made=${frames[note.frame + 1].move} pack=${pack} />
        </button>
      `,
    )}
  `;
}
