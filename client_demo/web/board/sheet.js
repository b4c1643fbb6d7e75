// A deal's score, with the reason for every point.
import { Spread } from "../cards/face.js";
import { KITS } from "../games/catalogue.js";
import { houseRulesOf, optionName } from "../games/options.js";
import { classes, html } from "../html.js";
import { Icon } from "../parts/icons.js";
import { canSay, figure, signed, t } from "../words.js";
import { isCrowded } from "../table/plates.js";
import { sideClass, sidesOf } from "../table/sides.js";

/**
 * The name of a line, which may depend on the game, the deck or a house rule.
 * @param {Stage} stage
 * @param {string} key
 */
function wordFor({ game, options }, key) {
  const endings = [...houseRulesOf(game, options), game, options.deck, options.sevens];
  return t(endings.map((ending) => `${key}.${ending}`).find(canSay) ?? key);
}

/**
 * The totals come first, so that the shortest screen shows them.
 * @param {{stage: Stage, sheet: Sheet}} props
 */
export function SheetTable({ stage, sheet }) {
  const sides = sidesOf(stage);
  const good = KITS[stage.game].lowestWins ? -1 : 1;
  const digits = Math.max(...stage.view.totals.map((total) => figure(total).length));
  const rules = houseRulesOf(stage.game, stage.options).map((name) => optionName(stage.game, name));
  const markOf = (/** @type {number} */ seat) =>
    isCrowded(stage) &&
    stage.options.teams &&
    html`
      <span class="side-mark ${sideClass(stage, stage.seat, seat)}" />
    `;
  const cells = (/** @type {(seat: number) => Child} */ content) =>
    sides.map(
      ([seat]) => html`
        <td>${content(seat)}</td>
      `,
    );
  return html`
    <div class="sheet-frame">
      <table
        class=${classes({ figures: true, sheet: true, wide: sides.length > 2, widest: sides.length > 4 })}
        style=${{ "--sides": sides.length, "--digits": digits }}
      >
        <thead>
          <tr>
            <td />
            ${sides.map(
              (side) => html`
                <th scope="col" class=${classes({ you: side.includes(stage.seat ?? -1) })}>
                  ${markOf(side[0])}
                  ${side.map(
                    (seat) => html`
                      <bdi translate=${false} title=${stage.names[seat]}>${stage.names[seat]}</bdi>
                    `,
                  )}
                </th>
              `,
            )}
          </tr>
        </thead>
        <tbody class="sums">
          <tr class="totals">
            <th scope="row">
              ${t("sheet.total")}
              ${
                good < 0 &&
                html`
                  <small>${t("lowest_wins")}</small>
                `
              }
            </th>
            ${cells((seat) => figure(stage.view.totals[seat]))}
          </tr>
          <tr>
            <th scope="row">${t("sheet.deal")}</th>
            ${cells((seat) => signed(sheet.points[seat]))}
          </tr>
        </tbody>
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
                    <b
                      class=${classes({ up: good * points[seat] > 0, down: good * points[seat] < 0 })}
                    >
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
      </table>
      ${
        rules.length > 0 &&
        html`
          <p class="aside centred">${t("sheet.house_rules", { rules: rules.join(" · ") })}</p>
        `
      }
    </div>
  `;
}

/**
 * The occasion of one seat taking every penalty card.
 * @param {{stage: Stage, sheet: Sheet}} props
 */
export function Cappotto({ stage, sheet }) {
  const line = sheet.lines.find(({ kind }) => kind === "cappotto" || kind === "moon");
  if (!line) return null;
  const cards = KITS[stage.game].penalties?.(stage.pack) ?? [];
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
      <strong>${wordFor(stage, "cappotto")}</strong>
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
