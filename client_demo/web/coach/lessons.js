// What a guided deal teaches. Each lesson waits for a turn on which it is true, so the learner
// may play anything.
import { rankOf, suitOf } from "../cards/deck.js";
import { cardsOf } from "../table/selection.js";
import { t } from "../words.js";
import { theCard } from "./facts.js";

/**
 * What to say on this turn, or nothing if the lesson does not apply.
 * @template V
 * @typedef {(view: V, legal: Move[], pack: Pack, before: {view: V, legal: Move[]} | null)
 *   => string | false | undefined} Lesson
 */
/**
 * Lessons in the order that they are taught when several apply, and then what may be said again.
 * @template V
 * @typedef {{once: Lesson<V>[], reminders: Lesson<V>[]}} Course
 */

const VELO = "7o";
const UOMO_NERO = "8e";
const ABOVE_UOMO_NERO = ["9e", "10e", "1e"];

/** @param {Move[]} legal */
const captures = (legal) => legal.filter((move) => move.take?.length);

/** @param {Move} move */
const sumOf = (move) => cardsOf(move).map(rankOf).join("\u00a0+\u00a0");

/** @type {Lesson<CaptureView>} */
const sweep = ({ table }, legal) =>
  captures(legal).some((move) => move.take?.length === table.length) && t("guide.sweep");

/** @type {Lesson<CaptureView>} */
const velo = (_, legal) =>
  captures(legal).some((move) => cardsOf(move).includes(VELO)) && t("guide.velo");

/** @type {Course<CaptureView>} */
const ESCOBA = {
  once: [
    (_, legal, pack, before) => {
      const [move] = before ? [] : captures(legal);
      return move && t("guide.capture", { card: theCard(move.card ?? "", pack), sum: sumOf(move) });
    },
    sweep,
    velo,
    ({ captured }, _legal, _pack, before) => {
      const [move] = before?.view.captured[0] === captured[0] ? captures(before.legal) : [];
      return move && t("guide.missed", { sum: sumOf(move) });
    },
    ({ hand }) => hand.length > 1 && hand.includes(VELO) && t("guide.keep_velo"),
    (_, legal) => legal.length > 1 && !captures(legal).length && t("guide.trail"),
    (_, legal) => captures(legal).length > 1 && t("guide.choice"),
    ({ stock }) => !stock && t("guide.last_hand"),
    ({ stock, hand }) => stock > 0 && stock < 30 && hand.length === 3 && t("guide.refill"),
  ],
  reminders: [
    sweep,
    velo,
    (_, legal) => legal.length > 1 && captures(legal).length > 0 && t("guide.find"),
    (_, legal) => legal.length > 1 && t("guide.trail"),
  ],
};

/** @param {TrickView} view */
const follows = ({ trick, hand }) =>
  trick.length > 0 && hand.some((card) => suitOf(card) === suitOf(trick[0].card));

/** @param {TrickView} view */
const isCostly = ({ trick }) =>
  trick.some(({ card }) => suitOf(card) === "c" || card === UOMO_NERO);

/** @param {TrickView} view */
const uomoNeroIsOut = ({ hand, trick, penalties = [] }) =>
  ![...hand, ...trick.map(({ card }) => card), ...penalties.flat()].includes(UOMO_NERO);

/** @type {Lesson<TrickView>} */
const discard = (view) => view.trick.length > 0 && !follows(view) && t("guide.discard");

/** @type {Lesson<TrickView>} */
const duck = (view, legal) =>
  follows(view) && legal.length > 1 && isCostly(view) && t("guide.duck");

/** @type {Course<TrickView>} */
const PEPPA = {
  reminders: [duck, (view, ...rest) => view.hand.length > 1 && discard(view, ...rest)],
  once: [
    ({ passing }) => passing && t("guide.pass"),
    ({ trick }) => !trick.length && t("guide.lead"),
    (view) => follows(view) && t("guide.follow"),
    discard,
    duck,
    (view, legal) =>
      uomoNeroIsOut(view) &&
      (!view.trick.length || (follows(view) && view.trick.length < 3)) &&
      legal.some(({ card }) => ABOVE_UOMO_NERO.includes(card ?? "")) &&
      t("guide.uomo_nero"),
    (view) => follows(view) && view.trick.length === 3 && !isCostly(view) && t("guide.clean"),
    ({ hand }) => hand.length <= 3 && t("guide.cappotto"),
  ],
};

/** @type {Record<string, Course<any>>} */
export const LESSONS = { escoba: ESCOBA, peppa: PEPPA };
