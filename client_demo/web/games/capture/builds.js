// Cassino's builds: piles that are tapped whole.
import { cardNames } from "../../cards/deck.js";
import { Minis } from "../../cards/face.js";
import { classes, html } from "../../html.js";
import { steer } from "../../table/keyboard.js";
import { t } from "../../words.js";
import { tableLooks } from "./table.js";

export const HIGHEST_VALUE = 10;

/** @param {Build} build */
export const canBeRaised = ({ multiple, value }) => !multiple && value < HIGHEST_VALUE;

/** @param {{stage: Stage<CassinoView>, turn: import("../../table/turn.js").Turn}} props */
export function Builds({ stage: { view, names, seat, pack, replay }, turn }) {
  if (!view.builds.length) return null;
  const lookOf = tableLooks(turn);
  return html`
    <div class="builds" inert=${Boolean(replay)}>
      ${view.builds.map((build) => {
        const { value, owner, cards } = build;
        const look = lookOf(cards[0]);
        const name = names[owner];
        const state = t(canBeRaised(build) ? "build.open" : "build.fixed");
        return html`
          <button
            key=${value}
            class=${classes({ build: true, own: owner === seat, ...look })}
            data-target=${cards[0]}
            aria-pressed=${look.picked}
            onClick=${(/** @type {Event} */ { timeStamp: at }) => turn.act({ kind: "table", card: cards[0], at })}
            onKeyDown=${steer}
          >
            <span class="unseen">
              ${t("build.pile", { n: value, name, cards: cardNames(cards, pack) })}
            </span>
            <b class="value seat-${owner}" aria-hidden="true">${value}</b>
            <span class="layers" aria-hidden="true">
              ${cards.map(
                (card) => html`
                  <span key=${card} data-card=${card} data-place="build">
                    <${Minis} cards=${[card]} pack=${pack} />
                  </span>
                `,
              )}
            </span>
            <bdi translate=${false} aria-hidden="true" title=${name}>
              ${owner === seat && !replay ? t("build.yours") : name}
            </bdi>
            <small>${state}</small>
          </button>
        `;
      })}
    </div>
  `;
}
