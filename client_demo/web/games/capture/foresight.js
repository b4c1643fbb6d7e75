// A capture, a build or a card laid down, as its player sees it at once.
import { afterLeaving, without } from "../../table/foresight.js";
import { tableCardsOf } from "../../table/selection.js";

/** @type {GameKit["foresee"]} */
export function foresee(position, seat, move) {
  const before = /** @type {CaptureView | CassinoView} */ (position);
  const [card, used] = [move.card ?? "", tableCardsOf(move)];
  const view = { ...afterLeaving(before, seat, [card]), table: without(before.table, used) };
  if ("builds" in view) {
    view.builds = view.builds.filter((build) => !used.includes(build.cards[0]));
    if (move.build) {
      const cards = [...used, card];
      const multiple = cards.reduce((sum, each) => sum + parseInt(each), 0) > move.build;
      view.builds.push({ value: move.build, owner: seat, cards, multiple });
      return { view, events: [] };
    }
  }
  if (!used.length) return { view: { ...view, table: [...view.table, card] }, events: [] };
  // Whether a sweep counts is left to the server.
  const capture = { seat, card, take: used, sweeps: 0 };
  const captured = view.captured.map((n, each) => (each === seat ? n + 1 + used.length : n));
  return {
    view: { ...view, captured, last_capture: capture },
    events: [{ type: "played", ...capture }],
  };
}
