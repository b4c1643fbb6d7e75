// A game's options, in words.
import { cardName } from "../cards/deck.js";
import { html } from "../html.js";
import { canSay, durationName, signed, t } from "../words.js";
import { KITS } from "./catalogue.js";

export const NO_DEAL_LIMIT = 200;

/** These are said together, as what ends the match. */
export const ENDS = ["target", "max_deals"];
/** @type {Record<string, number>} */
const SAID_AT = { teams: 4, sides: 6 };

/**
 * What ends the match.
 * @param {Options} options
 * @param {string} [game]
 */
export function ending({ target, max_deals }, game = "") {
  const values = { target: Number(target), n: Number(max_deals) };
  if (target === null && max_deals === NO_DEAL_LIMIT) return t("clock.none");
  if (target === null) return t("ending.deals", values);
  if (max_deals !== NO_DEAL_LIMIT) return t("ending.either", values);
  return t(KITS[game]?.lowestWins ? "ending.limit" : "ending.target", {
    ...values,
    n: values.target,
  });
}

/**
 * A game may have its own word for an option.
 * @param {string} game
 * @param {string} name
 */
export const optionName = (game, name) =>
  t(canSay(`option.${name}.${game}`) ? `option.${name}.${game}` : `option.${name}`);

/**
 * @param {string} game
 * @param {Options} options
 * @param {string} name
 */
export function valueName(game, options, name, value = options[name]) {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (Array.isArray(value)) return value.map(signed).join(" / ");
  const key = `option.${name}.${value}`;
  if (canSay(key)) return t(key);
  return typeof value === "string" ? cardName(value, KITS[game].pack(options)) : `${value}`;
}

/**
 * An option with its value, in as few words as say it.
 * @param {string} game
 * @param {Options} options
 * @param {string} name
 */
export function ruleName(game, options, name) {
  const [label, text] = [optionName(game, name), valueName(game, options, name)];
  if (name === "sides") return text;
  return options[name] === true ? label : t("labelled", { label, text });
}

/**
 * The names of the rules that those options add to the game.
 * @param {string} game
 * @param {Options} options
 */
export const houseRulesOf = (game, options) =>
  Object.keys(KITS[game].houseRules ?? {}).filter((name) => options[name]);

/**
 * The options that are worth a line at that table. What ends the match is said apart. Four choose
 * whether to play in pairs, and for six `sides` says it all.
 * @param {{seats: unknown[], options: Options}} table
 */
export const optionsToSay = ({ seats, options }) =>
  Object.keys(options).filter(
    (name) => !ENDS.includes(name) && (SAID_AT[name] ?? seats.length) === seats.length,
  );

/** @param {{room: RoomInfo, maxDeals?: number}} props */
export function RulesInForce({ room, maxDeals }) {
  const { game, options } = room;
  const rows = [
    [t("ending"), ending({ ...options, max_deals: maxDeals ?? options.max_deals }, game)],
    ...optionsToSay(room).map((name) => [optionName(game, name), valueName(game, options, name)]),
    [t("clock"), room.turn_seconds ? durationName(room.turn_seconds) : t("clock.none")],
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
