// A deal's score, with the reason for every point.
import { Spread } from "../cards/face.js";
import { classes, html } from "../html.js";
import { Icon } from "../parts/icons.js";
import { canSay, figure, signed, t } from "../words.js";

/**
 * The seats of each side.
 * @param {{seats: unknown[], options: Options}} table
 */
export const sidesOf = ({ seats, options }) =>
  options.teams ? [0, 1].map((seat) => [seat, seat + 2]) : seats.map((_, seat) => [seat]);

/**
 * The name of a line, which may depend on the game or the deck.
 * @param {Stage} stage
 * @param {string} key
 */
function wordFor({ game, options }, key) {
  return t([`${key}.${game}`, `${key}.${options.deck}`].find(canSay) ?? key);
}

/** @param {{stage: Stage, sheet: Sheet}} props */
export function SheetTable({ stage, sheet }) {
  const sides = sidesOf(stage);
  const cells = (/** @type {(seat: number) => Child} */ content) =>
    sides.map(
      ([seat]) => html`
        <td>${content(seat)}</td>
      `,
    );
  return html`
    <table class="figures sheet ${classes({ four: sides.length === 4 })}">
      <thead>
        <tr>
          <td />
          ${sides.map(
            (side) => html`
              <th scope="col" class=${classes({ you: side.includes(stage.seat ?? -1) })}>
                ${side.map(
                  (seat) => html`
                    <bdi>${stage.names[seat]}</bdi>
                  `,
                )}
              </th>
            `,
          )}
        </tr>
      </thead>
      <tbody>
        ${sheet.lines.map(
          ({ kind, counts, points }) => html`
            <tr>
              <th scope="row">
                ${wordFor(stage, `line.${kind}`)}
                <small>${wordFor(stage, `why.${kind}`)}</small>
              </th>
              ${cells(
                (seat) => html`
                  <b class=${classes({ up: points[seat] > 0, down: points[seat] < 0 })}>
                    ${points[seat] ? signed(points[seat]) : "–"}
                  </b>
                  ${
                    canSay(`count.${kind}`) &&
                    html`
                      <small>${t(`count.${kind}`, { n: counts[seat] })}</small>
                    `
                  }
                `,
              )}
            </tr>
          `,
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${t("sheet.deal")}</th>
          ${cells((seat) => signed(sheet.points[seat]))}
        </tr>
        <tr class="totals">
          <th scope="row">${t("sheet.total")}</th>
          ${cells((seat) => figure(stage.view.totals[seat]))}
        </tr>
      </tfoot>
    </table>
  `;
}

/** @param {{stage: Stage, sheet: Sheet}} props */
export function Cappotto({ stage, sheet }) {
  const line = sheet.lines.find(({ kind }) => kind === "cappotto");
  if (!line) return null;
  const cards = Object.keys(stage.pack.costs ?? {});
  return html`
    <div class="cappotto">
      <div class="fan" aria-hidden="true">
        ${cards.map(
          (card, place) => html`
            <span style=${{ "--turn": place / (cards.length - 1) - 0.5 }}>
              <${Spread} line=${card} pack=${stage.pack} />
            </span>
          `,
        )}
      </div>
      <strong>${t("cappotto")}</strong>
      <p>${t("cappotto.by", { name: stage.names[line.counts.indexOf(1)] })}</p>
    </div>
  `;
}

/** @param {{verdict: boolean | null}} props */
export const Proof = ({ verdict }) =>
  verdict !== null &&
  html`
    <p class=${verdict ? "proof up" : "proof down"} title=${t("proof.why")}>
      <${Icon} name=${verdict ? "shield" : "close"} />
      ${t(verdict ? "proof.good" : "proof.bad")}
    </p>
  `;
