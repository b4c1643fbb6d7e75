// A game's options, in words.
import { cardName } from "../cards/deck.js";
import { html } from "../html.js";
import { canSay, signed, t } from "../words.js";
import { KITS } from "./catalogue.js";

export const NO_DEAL_LIMIT = 200;

/**
 * What ends the match.
 * @param {Options} options
 */
export function ending({ target, max_deals }) {
  const values = { target: Number(target), n: Number(max_deals) };
  if (target === null) return t("ending.deals", values);
  return t(max_deals === NO_DEAL_LIMIT ? "ending.target" : "ending.either", values);
}

/**
 * @param {string} game
 * @param {Options} options
 * @param {string} name
 */
export function valueName(game, options, name, value = options[name]) {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (Array.isArray(value)) return value.map(signed).join(" / ");
  if (typeof value !== "string") return `${value}`;
  const key = `option.${name}.${value}`;
  return canSay(key) ? t(key) : cardName(value, KITS[game].pack(options));
}

/** @param {{room: RoomInfo, maxDeals?: number}} props */
export function RulesInForce({ room, maxDeals }) {
  const { game, options } = room;
  const ends = ["target", "max_deals"];
  const rows = [
    [t("ending"), ending({ ...options, max_deals: maxDeals ?? options.max_deals })],
    ...Object.keys(options)
      .filter((name) => !ends.includes(name) && (name !== "teams" || room.seats.length === 4))
      .map((name) => [t(`option.${name}`), valueName(game, options, name)]),
    [t("clock"), room.turn_seconds ? t("seconds", { n: room.turn_seconds }) : t("clock.none")],
    ...(room.rated ? [[t("rated"), t("yes")]] : []),
  ];
  return html`
    <dl class="facts">
      ${rows.map(
        ([name, value]) => html`
          <div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>
        `,
      )}
    </dl>
  `;
}
