// A turn in which one card is played, with or without cards from the table, and the wait for it.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dealKey } from "../cards/by-deal.js";
import { cardName } from "../cards/deck.js";
import { playForced, tapPlays } from "../preferences.js";
import { t } from "../words.js";
import { useSteadyFilter } from "./bounces.js";
import { onShow, REACTION_MS, respond, UNDECIDED, withHint } from "./gestures.js";
import { moveDue, onTable, prepare } from "./premove.js";
import { useRefusal, whoseTurn } from "./prompting.js";
import { isRewound } from "./rewinding.js";
import { chooseCard, NOTHING } from "./selection.js";

/** Time to see the move before, when a forced card plays itself. */
const FORCED_MS = 600;

/** @typedef {import("./gestures.js").Gesture} Gesture */
/** @typedef {import("./gestures.js").Choice} Choice */
/** @typedef {import("./premove.js").Premove} Premove */
/** @typedef {ReturnType<typeof useTurn>} Turn */

/**
 * What only the game knows.
 * @typedef {object} TurnRules
 * @property {(card: Card) => string} whyNot Why a card in hand has no legal move.
 * @property {(card: Card | null, target: Card) => string} [whyNoUse] Why that card, or with null
 *   any card, cannot use a table card.
 * @property {(card: Card) => Card[]} [pileOf] The table cards that go wherever this one does.
 * @property {(card: Card) => string} [occasionOf] What must not change between asking for this
 *   card to be played next, and the turn.
 * @property {(premove: Premove) => string | false} [wordNext] The prompt, if the usual will not do.
 */

/**
 * @param {Stage} stage
 * @param {TurnRules} rules
 */
export function useTurn(stage, rules) {
  const { legal, view, replay, taught } = stage;
  const { whyNot, pileOf = (card) => [card], occasionOf = () => "" } = rules;
  const moves = { legal, stars: stage.stars.map((place) => legal[place]), taught, pileOf };
  const [choice, setChoice] = useChoice(stage);
  const [premove, setPremove] = usePremove(stage);
  const [notice, refuse] = useRefusal(stage);
  const isSteady = useSteadyFilter();
  const next =
    premove && !legal.length ? onTable(premove, /** @type {CaptureView} */ (view)) : null;
  const playable = (/** @type {Card} */ card) => legal.some((move) => move.card === card);
  useForcedPlay(stage);

  useLayoutEffect(() => {
    if (!premove || !legal.length) return;
    setPremove(null);
    const { card, picked, askedFor } = premove;
    const due = moveDue(premove, legal, occasionOf(card), pileOf);
    if (due) return stage.play(due);
    if (!playable(card)) return refuse(whyNot(card));
    const selection = chooseCard({ ...NOTHING, picked }, card, moves);
    setChoice({ selection, unseenUntil: performance.now() + REACTION_MS });
    if (askedFor !== null) refuse(t("premove.changed"));
  }, [legal.length > 0]);

  /** @param {Gesture} gesture */
  function act(gesture) {
    if (replay || stage.foregone || !isSteady(gesture)) return;
    if (!legal.length) return actAhead(gesture);
    const { choice: made, play, objection } = respond(choice, gesture, moves, tapPlays.value);
    setChoice(made);
    refuse(objection ? inWords(objection, rules) : "");
    if (play) stage.play(play);
  }

  /** @param {Gesture} gesture */
  function actAhead(gesture) {
    const { kind } = gesture;
    const early = kind === "drop" || (kind === "table" && !premove);
    refuse(early ? whoseTurn(stage) : "");
    setPremove(prepare(next, gesture, occasionOf));
  }

  const selection = onShow(choice, moves);

  /** @type {import("./card-button.js").Look[]} */
  const looks = view.hand.map((card) => ({
    card,
    raised: (next ?? selection.move)?.card === card,
    barred: legal[0]?.card && !replay && !playable(card) ? whyNot(card) : "",
    tag: next?.card === card && next.askedFor !== null ? t("premove.tag") : "",
  }));

  const controls = {
    act,
    notice,
    move: selection.move,
    ready: Boolean(next ?? selection.move),
    ...(next && {
      label: t(next.askedFor === null ? "premove.ask" : "cancel"),
      prompt:
        rules.wordNext?.(next) ||
        t(next.askedFor === null ? "premove.picked" : "premove.asked", {
          card: cardName(next.card, stage.pack),
        }),
    }),
  };
  return { selection, next, moves, looks, controls, act };
}

/**
 * @param {import("./gestures.js").Objection} objection
 * @param {TurnRules} rules
 */
function inWords(objection, { whyNot, whyNoUse }) {
  if (objection.kind === "barred") return whyNot(objection.card);
  if (objection.kind === "no_use") return whyNoUse?.(objection.card, objection.target) ?? "";
  return t(`drop.${objection.kind}`);
}

/**
 * A choice lasts for one turn, and a hint replaces it.
 * @param {Stage} stage
 * @returns {[Choice, (choice: Choice) => void]}
 */
function useChoice({ turn, advice, legal }) {
  const [draft, setDraft] = useState({ turn: -1, advice, choice: UNDECIDED });
  const advisedAt = useMemo(() => performance.now(), [advice]);
  const own = draft.turn === turn ? draft.choice : UNDECIDED;
  const fresh = advice ? withHint(own, advice.move, advisedAt) : UNDECIDED;
  const made = draft.turn === turn && draft.advice === advice ? own : fresh;
  return [legal.length ? made : UNDECIDED, (choice) => setDraft({ turn, advice, choice })];
}

/**
 * A premove lasts for as long as the hand is the same, so it never outlives a move that came back
 * or one that a bot made meanwhile. Nor does it outlive someone else's move that is taken back,
 * which gives a seat a new turn with nothing to decide.
 * @param {Stage} stage
 * @returns {[Premove | null, (premove: Premove | null) => void]}
 */
function usePremove(stage) {
  const hand = `${dealKey(stage)} ${stage.view.hand}`;
  const [draft, setDraft] = useState({ hand, premove: /** @type {Premove | null} */ (null) });
  useLayoutEffect(() => {
    if (draft.premove && draft.hand !== hand) setDraft({ hand, premove: null });
  }, [hand]);
  useLayoutEffect(() => {
    if (draft.premove && !stage.legal.length) setDraft({ hand, premove: null });
  }, [stage.turn]);
  // It would die with the page, so it is not promised while the table waits for someone elsewhere.
  const longWait = stage.view.to_move.some((seat) => stage.seats[seat]?.elsewhere);
  const holds = draft.hand === hand && isPresent(stage) && !longWait;
  return [holds ? draft.premove : null, (premove) => setDraft({ hand, premove })];
}

/** @param {Stage} stage */
const isPresent = ({ replay, foregone, seats, seat }) =>
  !replay && !foregone && !seats[seat ?? -1]?.stand_in;

/** @param {Stage} stage */
function useForcedPlay(stage) {
  const { legal, turn, play, taught } = stage;
  // A lesson takes time to read, even when it leaves no choice.
  const forced = playForced.value && isPresent(stage) && legal.length === 1 && !taught;
  const [tried, setTried] = useState(-1);
  useEffect(() => {
    // A move that was refused or taken back is left to the player, or it would be sent for ever.
    if (isRewound(stage)) return setTried(turn);
    if (!forced || tried === turn) return;
    const timer = setTimeout(() => (setTried(turn), play(legal[0])), FORCED_MS);
    return () => clearTimeout(timer);
  }, [forced, turn]);
}
