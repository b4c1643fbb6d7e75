// The totals, deal by deal. Lines differ in their dashes as well as their colours.
import { html } from "../html.js";
import { figure, listed, namesOf, t } from "../words.js";
import { sidesOf } from "./sides.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [38, 312, 10, 112];
const MOST_MARKS = 12;

/**
 * One deal makes no line, so it gets no chart.
 * @param {{summary: Summary, names?: string[]}} props `names` are newer than the summary's.
 */
export function Chart({ summary, names = namesOf(summary.players) }) {
  const { points, players, options } = summary;
  if (points.length < 2) return null;
  const lines = sidesOf({ seats: players, options }).map((side) => {
    let total = 0;
    const totals = [0, ...points.map((row) => (total += row[side[0]]))];
    return { name: listed(side.map((seat) => names[seat])), totals, total };
  });
  const all = lines.flatMap((line) => line.totals);
  const [low, high] = [Math.min(...all), Math.max(...all, 1)];
  const x = (/** @type {number} */ deal) => LEFT + ((RIGHT - LEFT) * deal) / points.length;
  const y = (/** @type {number} */ n) => BOTTOM - ((BOTTOM - TOP) * (n - low)) / (high - low);
  const clear = (/** @type {number} */ n) => n === 0 || Math.abs(y(n) - y(0)) > 12;
  const every = Math.ceil(points.length / MOST_MARKS);
  return html`
    <figure class="chart">
      <svg viewBox="0 0 320 130" role="img" aria-label=${t("chart")}>
        ${[...new Set([low, 0, high])].filter(clear).map(
          (n) => html`
            <path class="rule" d="M${LEFT} ${y(n)}H${RIGHT}" />
            <text x=${LEFT - 6} y=${y(n) + 4} text-anchor="end">${figure(n)}</text>
          `,
        )}
        ${points.map(
          (_, deal) =>
            (deal + 1) % every === 0 &&
            html`
              <text x=${x(deal + 1)} y="128" text-anchor="middle">${deal + 1}</text>
            `,
        )}
        ${lines.map(
          ({ totals, total }, side) => html`
            <g class="series-${side}">
              <polyline points=${totals.map((n, deal) => `${x(deal)},${y(n)}`).join(" ")} />
              <circle cx=${RIGHT} cy=${y(total)} r="3.5" />
            </g>
          `,
        )}
      </svg>
      <figcaption translate=${false}>
        ${lines.map(
          ({ name, total }, side) => html`
            <span>
              <svg class="series-${side}" viewBox="0 0 28 8" aria-hidden="true">
                <polyline points="2,4 26,4" />
              </svg>
              ${name}
              <b>${` ${figure(total)}`}</b>
            </span>
          `,
        )}
      </figcaption>
    </figure>
  `;
}
