// The middle of the table, with each card on its player's side.
import { CardBack, cardLabel, Face } from "../../cards/face.js";
import { classes, html } from "../../html.js";
import { slantOf } from "../../table/card-button.js";
import { placeOf, sideOf } from "../../table/plates.js";
import { signed, t } from "../../words.js";
import { seatOnward } from "./pass.js";

/**
 * The trick in play or, while it rests, the one just `won`.
 * @param {{stage: Stage<TrickView>, rules: TrickRules, won: Trick | null}} props
 */
export function Cross({ stage, rules, won }) {
  const parts = won ? [rules.trickPoints, won.points - rules.trickPoints].filter(Boolean) : [];
  const gain = html`
    <span class="gain">
      ${parts.map(
        (n) => html`
          <b class=${n > 0 === !rules.lowestWins ? "up" : "down"}>${signed(n)}</b>
        `,
      )}
    </span>
  `;
  return html`
    <div class="cross" data-middle>
      <div>
        ${(won?.cards ?? stage.view.trick).map(
          ({ seat, card }, place) => html`
            <span
              key=${card}
              data-card=${card}
              data-place="trick"
              role="img"
              class="card ${placeOf(stage, seat)} ${classes({ winning: won?.winner === seat })}"
              style=${{ "--tilt": `${2 * slantOf(card)}deg` }}
              aria-label="${stage.names[seat]}: ${cardLabel(card, stage.pack)}"
            >
              <span class="leaf">
                <${Face} card=${card} pack=${stage.pack} />
                ${
                  place === 0 &&
                  html`
                    <span class="tag led">${t("trick.led")}</span>
                  `
                }
              </span>
              ${won?.winner === seat && parts.length > 0 && gain}
            </span>
          `,
        )}
      </div>
    </div>
  `;
}

/** @type {Record<string, number>} Where the arrow of the viewer's pass points, in degrees. */
const BEARINGS = { right: 90, far: 0, left: -90 };

/**
 * Each pass lies face down once it has been chosen.
 * @param {{stage: Stage<TrickView>}} props
 */
export function Passing({ stage }) {
  const { view, names } = stage;
  const bearing = BEARINGS[sideOf(stage, seatOnward(stage, view.pass_step))];
  return html`
    <div class="cross passing" data-middle>
      <div>
        ${names.map((_, seat) => {
          const chosen = !view.to_move.includes(seat);
          return html`
            <span class="card ${placeOf(stage, seat)} ${chosen ? "set-down" : "gap"}">
              ${
                chosen &&
                html`
                  <${CardBack} />
                `
              }
              ${
                !chosen &&
                seat === stage.seat &&
                html`
                  <svg viewBox="0 0 24 24" aria-hidden="true" style=${{ rotate: `${bearing}deg` }}>
                    <path d="M12 3l8 9h-5v9H9v-9H4Z" />
                  </svg>
                `
              }
            </span>
          `;
        })}
      </div>
    </div>
  `;
}
