// The games that the server offers, each with the kit that draws it.
import { get } from "../net/api.js";
import { canSay, t } from "../words.js";
import { cassino } from "./cassino.js";
import { escoba } from "./escoba.js";
import { hearts } from "./hearts.js";
import { peppa } from "./peppa.js";
import { scopa } from "./scopa.js";

/** @type {Record<string, GameKit>} */
export const KITS = { escoba, peppa, scopa, hearts, cassino };

/** @type {GameInfo[]} */
export const games = [];

/** What else the server offers. */
export const offer = { privateOnly: false, hasRatings: false, hasPublicRooms: false };

export async function loadGames() {
  /** @type {{games: GameInfo[], private_only?: boolean, has_ratings?: boolean,
   *   has_public_rooms?: boolean}} */
  const offered = await get("/games");
  offer.privateOnly = Boolean(offered.private_only);
  offer.hasRatings = Boolean(offered.has_ratings);
  offer.hasPublicRooms = Boolean(offered.has_public_rooms);
  games.splice(0, Infinity, ...offered.games.filter((game) => game.id in KITS).map(translated));
}

/**
 * Most games keep their name in every language. The title follows a change of language.
 * @param {GameInfo} game
 * @returns {GameInfo}
 */
const translated = (game) => ({
  ...game,
  get title() {
    return canSay(`game.${game.id}`) ? t(`game.${game.id}`) : game.title;
  },
});

/** @param {string | null} id */
export const gameOf = (id) => games.find((game) => game.id === id) ?? games[0];

/** @param {{game: string, options: Options}} table */
export const titleOf = ({ game, options }) => KITS[game]?.title?.(options) ?? gameOf(game).title;

/**
 * Every option spelled out.
 * @param {GameInfo} game
 * @param {Options} chosen
 * @returns {Options}
 */
export function withDefaults(game, chosen) {
  const schemas = Object.entries(game.options.properties);
  return { ...Object.fromEntries(schemas.map(([k, v]) => [k, v.default ?? null])), ...chosen };
}
