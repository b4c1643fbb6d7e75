// How this host last played each game.
import { remembered } from "../preferences.js";

/** @typedef {{seats: number, options: Options}} Played */

const byGame = remembered("last-played", /** @type {Record<string, Played>} */ ({}));

/**
 * @param {string} game
 * @param {Played} played
 */
export function rememberRules(game, { seats, options }) {
  byGame.value = { ...byGame.peek(), [game]: { seats, options } };
}

/**
 * Only as far as the server still offers them.
 * @param {GameInfo} game
 * @returns {Played | undefined}
 */
export function lastRulesOf(game) {
  const last = byGame.peek()[game.id];
  if (!last || !game.seats.includes(last.seats)) return undefined;
  const offered = Object.entries(last.options).filter(([name]) => name in game.options.properties);
  return { seats: last.seats, options: Object.fromEntries(offered) };
}
