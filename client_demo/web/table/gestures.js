// Taps, chips, drags and keys are four ways into one selection, and this is where they meet. A
// gesture plays the move that was on show when it began, or the only one that a drop can mean.
import {
  chooseCard,
  chooseMove,
  fits,
  isCapture,
  keyOf,
  NOTHING,
  settle,
  suggest,
  tapTable,
} from "./selection.js";

/** Taps on one thing that come closer together than this are one tap of an unsteady hand. */
export const BOUNCE_MS = 250;
/** So are taps on one spot, whatever lies there. Cards side by side are further apart than this. */
const BOUNCE_PX = 20;
/** Time to notice a move that the player did not just choose, before a tap plays it. */
export const REACTION_MS = 600;

/** @typedef {import("./selection.js").Selection} Selection */
/** @typedef {import("./selection.js").Moves} Moves */

/**
 * A card in the air. It is `over` a table card, or null over bare cloth.
 * @typedef {{card: Card, over: Card | null}} Carried
 */
/**
 * Enter and Space are taps on whatever has the focus. `at` is a time in milliseconds.
 * @typedef {{kind: "hand" | "table", card: Card, at: number}
 *   | {kind: "button", at: number}
 *   | {kind: "chip", move: Move}
 *   | ({kind: "carry"} & Carried)
 *   | ({kind: "drop"} & Carried)
 *   | {kind: "withdraw"}
 *   | {kind: "escape"}} Gesture
 */
/**
 * @typedef {object} Choice
 * @property {Selection} selection A drag leaves this alone until it ends.
 * @property {Carried} [carried]
 * @property {number} [unseenUntil] Until then a tap was aimed at what was on show before.
 */
/**
 * Why a gesture played nothing: the card has no move, it cannot use that table card, it could do
 * several things, or it was dropped away from the move that had been chosen.
 * @typedef {{kind: "barred", card: Card}
 *   | {kind: "no_use", card: Card | null, target: Card}
 *   | {kind: "unclear" | "elsewhere"}} Objection
 */
/** @typedef {{choice: Choice, play?: Move, objection?: Objection}} Outcome */

/** @type {Choice} */
export const UNDECIDED = { selection: NOTHING };

/** @typedef {{at: number, x: number, y: number}} Tap */

/**
 * @param {Tap} tap
 * @param {Tap} before
 */
export const isBounce = (tap, before) =>
  tap.at - before.at < BOUNCE_MS && Math.hypot(tap.x - before.x, tap.y - before.y) < BOUNCE_PX;

/** Makes a test that passes each gesture unless it is the bounce of the tap before it. */
export function steadyFilter() {
  let last = { what: "", at: -Infinity };
  return (/** @type {Gesture} */ gesture) => {
    if (!("at" in gesture)) return true;
    const tap = { what: "card" in gesture ? gesture.card : gesture.kind, at: gesture.at };
    const bounced = tap.what === last.what && tap.at - last.at < BOUNCE_MS;
    last = tap;
    return !bounced;
  };
}

/**
 * @param {Choice} choice
 * @param {Gesture} gesture
 * @param {Moves} moves
 * @param {boolean} cardsPlay Whether a second tap or a drop plays. If not, only the button does.
 * @returns {Outcome}
 */
export function respond(choice, gesture, moves, cardsPlay) {
  const { selection } = choice;
  if (gesture.kind === "escape") return { choice: UNDECIDED };
  if (gesture.kind === "withdraw") return { choice: { selection } };
  if (gesture.kind === "carry") return { choice: { selection, carried: gesture } };
  if (gesture.kind === "drop") {
    const { meant, objection, ...landed } = land(selection, gesture, moves);
    return meant && cardsPlay ? playing(meant) : { choice: landed, objection };
  }
  // Another finger cannot change what a card in the air will do.
  if (choice.carried) return { choice };
  if (gesture.kind === "chip")
    return { choice: { selection: chooseMove(selection, gesture.move) } };

  const seen = gesture.at >= (choice.unseenUntil ?? -Infinity);
  const confirmed = selection.move && seen ? playing(selection.move) : { choice };
  if (gesture.kind === "button") return confirmed;
  const { card } = gesture;
  if (gesture.kind === "table") {
    const next = tapTable(selection, card, moves);
    if (next !== selection) return { choice: { selection: next } };
    return { choice, objection: { kind: "no_use", card: selection.card, target: card } };
  }
  if (selection.card === card) return cardsPlay ? confirmed : { choice: UNDECIDED };
  const next = chooseCard(selection, card, moves);
  if (next !== selection) return { choice: { selection: next } };
  return { choice, objection: { kind: "barred", card } };
}

/**
 * Until when a tap was aimed at the player's own move, if a hint replaces that with another.
 * @param {Move | null} own
 * @param {Move} hinted
 * @param {number} at When the hint came.
 */
export const hintUnseenUntil = (own, hinted, at) =>
  own && keyOf(own) !== keyOf(hinted) ? at + REACTION_MS : -Infinity;

/**
 * The choice once a hint has come.
 * @param {Choice} choice
 * @param {Move} hinted
 * @param {number} at
 * @returns {Choice}
 */
export const withHint = ({ selection }, hinted, at) => ({
  selection: suggest(hinted),
  unseenUntil: hintUnseenUntil(selection.move, hinted, at),
});

/**
 * What to draw. While a card is in the air, that is what letting it go would leave on show.
 * @param {Choice} choice
 * @param {Moves} moves
 */
export const onShow = ({ selection, carried }, moves) =>
  carried ? land(selection, carried, moves).selection : selection;

/**
 * @param {Move} play
 * @returns {Outcome}
 */
const playing = (play) => ({ choice: UNDECIDED, play });

/**
 * @param {Selection} selection As it was when the card was lifted.
 * @param {Carried} carried
 * @param {Moves} moves
 * @returns {{selection: Selection, meant?: Move, objection?: Objection}}
 */
function land(selection, { card, over }, moves) {
  const ways = moves.legal.filter((move) => move.card === card);
  if (!ways.length) return { selection, objection: { kind: "barred", card } };
  const aimedAt = over ? [over] : [];
  if (over && !ways.some((way) => fits(way, card, aimedAt)))
    return { selection, objection: { kind: "no_use", card, target: over } };

  const shown = selection.move?.card === card ? selection.move : null;
  if (shown && fits(shown, card, aimedAt))
    return { selection: { ...selection, card }, meant: shown };

  const picked = [...new Set([...selection.picked, ...aimedAt])];
  const fitting = ways.filter((way) => fits(way, card, picked));
  if (shown && (selection.byChip || !fitting.length))
    return { selection: { ...selection, card }, objection: { kind: "elsewhere" } };

  // On bare cloth a card that takes nothing is laid down. Otherwise taking is offered first.
  const laidDown =
    picked.length || ways.some(isCapture) ? [] : ways.filter((way) => way.take?.length === 0);
  const [meant, ...others] = laidDown.length ? laidDown : fitting;
  const stars = moves.stars.filter((star) => !star.build);
  const landed = settle({ card, picked, move: null }, { ...moves, stars });
  // What table cards alone have suggested gives way to the drop. What the card showed does not.
  const hadAnother = shown && (selection.card || !selection.picked.length);
  return meant && !others.length && !hadAnother
    ? { selection: { ...landed, move: meant }, meant }
    : { selection: landed, objection: { kind: "unclear" } };
}
