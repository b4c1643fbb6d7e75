// How the contests of a deal stand, from the captures that everyone has seen.
import { cardName } from "../../cards/deck.js";
import { Minis } from "../../cards/face.js";
import { html } from "../../html.js";
import { sideClass, sidesOf } from "../../table/sides.js";
import { t } from "../../words.js";

/**
 * For the most cards of a `kind`, or for one `card`. `counts` go by seat.
 * A side that reaches `bonusAt` scores a second point.
 * @typedef {{kind?: string, card?: Card, counts?: number[], inDeck: number, bonusAt?: number | false}}
 *   Contest
 */

/**
 * @param {unknown[]} seats
 * @param {number | null | undefined} holder
 * @param {Card} card
 * @returns {Contest}
 */
export const heldBy = (seats, holder, card) => ({
  card,
  counts: seats.map((_, seat) => +(seat === holder)),
  inDeck: 1,
});

/**
 * The near side first, against the best of the others.
 * @param {{stage: Stage, contests: Contest[]}} props
 */
export function Race({ stage, contests }) {
  const { pack, names } = stage;
  const near = stage.seat ?? 0;
  const sides = sidesOf(stage).sort((a, b) => +b.includes(near) - +a.includes(near));
  return html`
    <ul class="aids race" aria-label=${t("race")}>
      ${contests.map(({ kind, card, counts = [], inDeck, bonusAt }) => {
        const [ours, ...others] = sides.map((side) =>
          side.reduce((sum, seat) => sum + counts[seat], 0),
        );
        const theirs = Math.max(...others);
        const what = card ? cardName(card, pack) : t(`line.${kind}`);
        const [rival] = sides[1 + others.indexOf(theirs)];
        const star = (/** @type {number} */ n) => bonusAt && n >= bonusAt && "★";
        const label = [
          t("race.stands", { what, name: names[near], ours, theirs }),
          bonusAt && t("race.bonus", { n: bonusAt }),
        ]
          .filter(Boolean)
          .join(". ");
        return html`
          <li
            class=${sideClass(stage, near, rival)}
            title=${label}
            style=${{ "--ours": ours / inDeck, "--theirs": theirs / inDeck }}
          >
            <span class="unseen">${label}</span>
            <span aria-hidden="true">
              ${
                card
                  ? html`
                      <${Minis} cards=${[card]} pack=${pack} />
                    `
                  : what
              }
            </span>
            <span aria-hidden="true">
              <b class="ours">${ours}${star(ours)}</b>
              :
              <b class="theirs">${theirs}${star(theirs)}</b>
            </span>
          </li>
        `;
      })}
    </ul>
  `;
}
