// What a player has done with a hand, kept through a reload.
import { remembered } from "../preferences.js";

/** Enough for someone who sits at several tables at once. */
const MOST_DEALS = 12;

/** @param {Stage} stage */
export const dealKey = ({ match, view, seat }) => `${match} ${view.deal} ${seat}`;

/**
 * A list of cards for each of the deals last played.
 * @param {string} name
 */
export function cardsByDeal(name) {
  const kept = remembered(name, /** @type {Record<string, Card[]>} */ ({}));
  return {
    of: (/** @type {Stage} */ stage) => kept.value[dealKey(stage)] ?? [],
    /**
     * @param {Stage} stage
     * @param {Card[]} cards
     */
    keep(stage, cards) {
      const key = dealKey(stage);
      const others = Object.entries(kept.peek()).filter(([other]) => other !== key);
      kept.value = Object.fromEntries([...others, [key, cards]].slice(-MOST_DEALS));
    },
    forget: () => void (kept.value = {}),
  };
}
