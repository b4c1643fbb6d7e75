// The card that a player picks out while waiting for their turn. It is played for them only if
// they have asked for that, and the move is then exactly the one that they described.
import { keyOf, tableCardsOf } from "./selection.js";

/**
 * @typedef {object} Premove
 * @property {Card} card
 * @property {Card[]} picked The table cards that it is to take.
 * @property {string | null} askedFor The occasion on which to play it. Null if it is only picked out.
 */

/**
 * Any change to a premove takes back the request to play it.
 * @param {Premove | null} premove
 * @param {import("./gestures.js").Gesture} gesture
 * @param {(card: Card) => string} occasionOf
 * @returns {Premove | null}
 */
export function prepare(premove, gesture, occasionOf) {
  if (gesture.kind === "hand")
    return premove?.card === gesture.card
      ? null
      : { card: gesture.card, picked: [], askedFor: null };
  if (!premove || gesture.kind === "escape") return null;
  if (gesture.kind === "button")
    return premove.askedFor === null ? { ...premove, askedFor: occasionOf(premove.card) } : null;
  if (gesture.kind !== "table") return premove;
  const others = premove.picked.filter((card) => card !== gesture.card);
  const picked = others.length < premove.picked.length ? others : [...others, gesture.card];
  return { card: premove.card, picked, askedFor: null };
}

/**
 * A pick that has left the table is forgotten, which is a change like any other.
 * @param {Premove} premove
 * @param {{table?: Card[], builds?: {cards: Card[]}[]}} view
 * @returns {Premove}
 */
export function onTable(premove, { table = [], builds = [] }) {
  const lying = [...table, ...builds.flatMap((build) => build.cards)];
  const picked = premove.picked.filter((card) => lying.includes(card));
  return picked.length < premove.picked.length ? { ...premove, picked, askedFor: null } : premove;
}

/**
 * The legal move to play now that the turn has come, if there is one.
 * @param {Premove} premove
 * @param {Move[]} legal
 * @param {string} occasion
 * @param {(card: Card) => Card[]} pileOf
 */
export function moveDue({ card, picked, askedFor }, legal, occasion, pileOf) {
  if (askedFor !== occasion) return undefined;
  const ways = legal.filter((move) => move.card === card && !move.build);
  // Nobody wants a card laid down that has since found something to take.
  if (!picked.length && ways.some((way) => tableCardsOf(way).length)) return undefined;
  const wanted = keyOf({ card, take: picked.flatMap(pileOf) });
  return ways.find((way) => keyOf(way) === wanted);
}
