// A pass or a card played to the trick, as its player sees it at once.
import { afterLeaving } from "../../table/foresight.js";

/** @type {GameKit["foresee"]} */
export function foresee(position, seat, { card, pass }) {
  const before = /** @type {TrickView} */ (position);
  const view = card
    ? { ...afterLeaving(before, seat, [card]), trick: [...before.trick, { seat, card }] }
    : { ...afterLeaving(before, seat, pass ?? []), passed: pass ?? [] };
  return { view, events: [] };
}
