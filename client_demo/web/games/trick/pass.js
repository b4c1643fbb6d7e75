// Choosing the cards to pass. Only taps do it, so that a swipe across the hand changes nothing.
import { useLayoutEffect, useRef } from "preact/hooks";
import { cardsByDeal } from "../../cards/by-deal.js";
import { useSteadyFilter } from "../../table/bounces.js";
import { hintUnseenUntil } from "../../table/gestures.js";
import { useRefusal, whoseTurn } from "../../table/prompting.js";
import { togglePass } from "../../table/selection.js";
import { t } from "../../words.js";

const passes = cardsByDeal("passing");

/**
 * The seat that many places after the viewer's, or before it.
 * @param {Stage} stage
 * @param {number} step
 */
export const seatOnward = ({ seat, seats }, step) =>
  ((seat ?? 0) + step + seats.length) % seats.length;

/** @param {Stage<TrickView>} stage */
export function usePass(stage) {
  const { view, legal, names, advice, replay } = stage;
  const [notice, refuse] = useRefusal(stage);
  const isSteady = useSteadyFilter();
  const unseenUntil = useRef(-Infinity);
  useLayoutEffect(() => {
    if (!advice?.move.pass || replay) return;
    const pass = passes.of(stage);
    const own = pass.length ? { pass } : null;
    unseenUntil.current = hintUnseenUntil(own, advice.move, performance.now());
    passes.keep(stage, advice.move.pass);
  }, [advice]);

  const chosen = replay ? (advice?.move.pass ?? []) : passes.of(stage);
  const cards = legal.length ? chosen.filter((card) => view.hand.includes(card)) : [];
  const count = Number(stage.options.pass_count);
  const missing = count - cards.length;
  const move = missing ? null : { pass: cards };

  /** @param {import("../../table/gestures.js").Gesture} gesture */
  function act(gesture) {
    if (replay || !isSteady(gesture)) return;
    if (!legal.length) return refuse(gesture.kind === "hand" ? whoseTurn(stage) : "");
    refuse(gesture.kind === "drop" ? t("pass.by_tap") : "");
    if (gesture.kind === "hand") passes.keep(stage, togglePass(cards, gesture.card, count));
    if (gesture.kind === "escape") passes.keep(stage, []);
    if (gesture.kind === "button" && move && gesture.at >= unseenUntil.current) stage.play(move);
  }

  const name = names[seatOnward(stage, view.pass_step)];
  const prompt = legal.length
    ? t(missing ? "pass.choose" : "pass.confirm", { n: missing, name })
    : whoseTurn(stage);
  return {
    act,
    looks: view.hand.map((card) => ({ card, raised: cards.includes(card) })),
    controls: { act, notice, move, ready: Boolean(move), label: t("pass.button"), prompt },
  };
}
