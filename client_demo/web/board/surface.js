// The table as a whole screen, for live play and replays alike.
import { KITS } from "../games/catalogue.js";
import { classes, html } from "../html.js";
import { LONGEST_SHORT_HAND } from "../table/arrangement.js";
import { isCrowded, Plates } from "../table/plates.js";

/**
 * The `banner` has a row of its own, so it covers no card.
 * @param {{stage: Stage, bar: Child, banner?: Child, children?: Child}
 *   & import("../table/plates.js").Extras} props
 */
export function Surface({ stage: told, bar, banner, children, ...extras }) {
  const kit = KITS[told.game];
  const stage = told.sent
    ? { ...told, ...kit.foresee(told.view, told.seat ?? 0, told.sent) }
    : told;
  const kinds = {
    replay: stage.replay?.hands,
    watched: stage.seat === null,
    paired: stage.options.teams,
    "your-turn": stage.legal.length && !stage.replay,
    crowded: isCrowded(stage),
    "two-seats": stage.seats.length === 2,
    "long-hand": kit.handSize(stage.options, stage.seats.length) > LONGEST_SHORT_HAND,
  };
  return html`
    <main class="table-screen ${stage.game} ${classes(kinds)}">
      <div class="bar">${bar}</div>
      <div class="banner-row">${banner}</div>
      <${Plates} stage=${stage} kit=${kit} ...${extras} />
      <${kit.Board} stage=${stage} />
      ${children}
    </main>
  `;
}
