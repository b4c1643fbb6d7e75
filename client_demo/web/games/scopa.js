// Scopa, and Scopone when the whole deck is dealt at once.
import { rankOf } from "../cards/deck.js";
import { t } from "../words.js";
import { capturing } from "./capture/kit.js";

const KING = 10;
const [USUAL_HAND, SCOPONE, SCIENTIFICO] = [3, 9, 10];

/** @type {Record<number, string>} */
const TITLES = { [SCOPONE]: "Scopone", [SCIENTIFICO]: "Scopone scientifico" };

/** @param {Options} options */
const handSize = (options) => Number(options.hand ?? USUAL_HAND);

/** @type {GameKit["faceUp"]} */
const faceUp = (options) => (handSize(options) === SCIENTIFICO ? 0 : 4);

/** @type {GameKit} */
export const scopa = {
  ...capturing,
  handSize,
  faceUp,
  redeals: (table) => table.filter((card) => rankOf(card) === KING).length >= 3,
  title: (options) => TITLES[handSize(options)],
  cover: "9b 1o 10c",
  lesson: (options) => [
    [
      "5c = 5b",
      t(faceUp(options) ? "lesson.scopa.deal" : "lesson.scopa.deal_all", { n: handSize(options) }),
      t("lesson.scopa.1"),
    ],
    ["9o = 6e + 3c", t("lesson.scopa.2")],
    ["7c = 4o + 3b ★", t("lesson.scopa.3")],
    ["7o 7c 6e 1b", t("lesson.primiera"), t("lesson.primiera.values")],
    handSize(options) === USUAL_HAND && ["1o 3c 5e 7b … 10o", t("lesson.scopa.scopone")],
  ],
  houseRules: { napola: "1o 2o 3o +3", re_bello: "10o +1", ace_takes_all: "1e → 7o 4c 9b" },
};
