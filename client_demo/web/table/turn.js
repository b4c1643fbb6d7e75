// Taking a turn: the choice being made by tap, drag or key, and what is said when it is refused.
import { useEffect, useState } from "preact/hooks";
import * as selecting from "./selection.js";
import { playForced, tapPlays } from "../preferences.js";
import { listed, t } from "../words.js";

/** Time to see the move before, when a forced card plays itself. */
const FORCED_MS = 600;

/** @typedef {{text: string}} Notice A new one is announced again, even with the same text. */
/** @typedef {ReturnType<typeof useTurn>} Turn */

/** @param {Stage} stage */
export function whoseTurn({ view, names, seat }) {
  if (view.winners.length) return t("match.over");
  if (view.sheet) return t("deal.over");
  const others = view.to_move.filter((each) => each !== seat).map((each) => names[each]);
  return others.length ? t("turn.waiting", { name: listed(others) }) : "…";
}

/**
 * A choice that lasts for one turn. A hint replaces it, and Escape puts it back.
 * @template T
 * @param {Stage} stage
 * @param {T} nothing
 * @param {(advised: Move) => T} fromAdvice
 */
export function useDraft({ turn, advice, legal, view }, nothing, fromAdvice) {
  const [draft, setDraft] = useState({ turn: -1, advice, value: nothing });
  const [refusal, setRefusal] = useState({ moment: "", advice, text: "" });
  const moment = `${turn} ${view.to_move} ${legal.length}`;

  /** @param {T} value */
  function set(value) {
    setDraft({ turn, advice, value });
    setRefusal({ moment: "", advice, text: "" });
  }

  useEffect(() => {
    const press = (/** @type {KeyboardEvent} */ { key }) =>
      key === "Escape" && !document.querySelector("dialog[open]") && set(nothing);
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [turn, advice]);

  const fresh = advice ? fromAdvice(advice.move) : nothing;
  const made = draft.turn === turn && draft.advice === advice ? draft.value : fresh;
  return {
    value: legal.length ? made : nothing,
    set,
    notice: refusal.moment === moment && refusal.advice === advice ? refusal : null,
    refuse: (/** @type {string} */ text) => setRefusal({ moment, advice, text }),
  };
}

/**
 * A turn in which one card is played, with or without cards from the table.
 * @param {Stage} stage
 * @param {(card: Card) => string} whyNot Why a card in hand has no legal move.
 */
export function useTurn(stage, whyNot) {
  const { legal } = stage;
  const moves = { legal, stars: stage.stars.map((place) => legal[place]) };
  const draft = useDraft(stage, selecting.NOTHING, selecting.suggest);
  const { value: selection, set, notice } = draft;
  useForcedPlay(stage);

  const refuse = (/** @type {string} */ why) => draft.refuse(legal.length ? why : whoseTurn(stage));
  const playable = (/** @type {Card} */ card) => legal.some((move) => move.card === card);

  /** @param {Card} card */
  function tapHand(card) {
    if (!playable(card)) return refuse(whyNot(card));
    const next = selecting.tapHand(selection, card, moves, tapPlays.value);
    if (next.play) stage.play(next.play);
    else set(next.selection);
  }

  /** @type {import("./dragging.js").Lift} */
  function lift(card) {
    if (!playable(card)) {
      refuse(whyNot(card));
      return null;
    }
    const lifted = selecting.chooseCard(selection, card, moves);
    let shown = lifted;
    set(lifted);
    return {
      over: (target) => set((shown = selecting.aim(lifted, target, moves))),
      drop() {
        if (!tapPlays.value || !shown.move) return false;
        stage.play(shown.move);
        return true;
      },
    };
  }

  /**
   * @param {Card[]} cards
   * @returns {import("./card-button.js").Look[]}
   */
  const looksOf = (cards) =>
    cards.map((card) => ({
      card,
      raised: selection.move?.card === card,
      barred: legal.length && !stage.replay && !playable(card) ? whyNot(card) : "",
    }));

  return { selection, moves, notice, set, refuse, tapHand, lift, looksOf };
}

/** @param {Stage} stage */
function useForcedPlay({ legal, turn, replay, seats, seat, play }) {
  const present = !replay && !seats[seat ?? -1]?.stand_in;
  const forced = playForced.value && present && legal.length === 1;
  const [tried, setTried] = useState(-1);
  useEffect(() => {
    // A move that was refused is left to the player, or it would be sent for ever.
    if (!forced || tried === turn) return;
    const timer = setTimeout(() => (setTried(turn), play(legal[0])), FORCED_MS);
    return () => clearTimeout(timer);
  }, [forced, turn]);
}
