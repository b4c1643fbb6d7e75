// The order in which a player holds their cards.
import { remembered } from "../preferences.js";
import { cardsByDeal } from "./by-deal.js";
import { rankOf, sorted } from "./deck.js";

/** With "auto", each game has the order that suits it. */
export const ORDERS = ["auto", "suit", "rank"];

export const handOrder = remembered("order", "auto");
const arranged = cardsByDeal("arranged");

/** @param {string} order It also undoes any moving of cards. */
export function chooseOrder(order) {
  handOrder.value = order;
  arranged.forget();
}

/**
 * The hand as its player holds it. A new card goes before the first that it would sort before, and
 * the cards that have been arranged keep their order.
 * @param {Stage} stage
 * @param {"suit" | "rank"} usual
 */
export function heldOrder(stage, usual) {
  const { view, pack } = stage;
  const strength = (/** @type {Card} */ card) =>
    pack.aceHigh && rankOf(card) === 1 ? 14 : rankOf(card);
  const tidy = sorted(view.hand, pack);
  if ((handOrder.value === "auto" ? usual : handOrder.value) === "rank")
    tidy.sort((one, other) => strength(one) - strength(other));
  const held = arranged.of(stage).filter((card) => tidy.includes(card));
  for (const card of tidy.filter((each) => !held.includes(each))) {
    const place = held.findIndex((other) => tidy.indexOf(other) > tidy.indexOf(card));
    held.splice(place < 0 ? held.length : place, 0, card);
  }
  return held;
}

/**
 * @param {Stage} stage
 * @param {Card[]} held
 * @param {Card} card
 * @param {number} place
 */
export function moveCard(stage, held, card, place) {
  const others = held.filter((each) => each !== card);
  others.splice(Math.max(0, place), 0, card);
  arranged.keep(stage, others);
}
