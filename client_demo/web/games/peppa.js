// Peppa Tencia.
import { cardName, rankOf, suitName, suitOf, wholeDeck } from "../cards/deck.js";
import { signed, t } from "../words.js";
import { trickTaking } from "./trick/kit.js";

/**
 * @param {boolean} french
 * @param {string} suit
 * @param {Record<Card, number>} special
 * @returns {Pack}
 */
function packOf(french, suit, special) {
  const suited = wholeDeck({ french }).filter((card) => suitOf(card) === suit);
  const costs = Object.fromEntries(suited.map((card) => [card, rankOf(card)]));
  return { french, aceHigh: true, costs: { ...costs, ...special } };
}

const SEATS = 4;

const DECKS = {
  italian: {
    pack: { ...packOf(false, "c", { "1c": 15, "8e": 31 }), uomoNero: "8e" },
    pictures: ["8e 10c 3b →", "4b 10b 1b 6b +10", "8e 1c 10c 2c", "1c 2c … 10c 8e"],
  },
  french: {
    pack: packOf(true, "h", { "1h": 14, "12s": 26 }),
    pictures: ["12s 13h 3c →", "4c 13c 1c 6c +10", "12s 1h 13h 2h", "1h 2h … 13h 12s"],
  },
};

/** @param {Options} options */
const deckOf = (options) => (options.deck === "french" ? "french" : "italian");

/** @type {GameKit["lesson"]} */
function lesson(options) {
  const deck = deckOf(options);
  const { pack, pictures } = DECKS[deck];
  const { pass_count: n, pass_to, first_lead, lead_penalty_suit: leading } = options;
  const [taker, others] = /** @type {number[]} */ (options.cappotto).map(signed);
  const suit = t(pack.french ? "suit.hearts" : "suit.cups");
  return [
    [
      pictures[0],
      t("lesson.peppa.1", { n: peppa.handSize(options, SEATS) }),
      t(n ? `lesson.pass.${pass_to}` : "lesson.pass.none", { n: Number(n) }),
    ],
    [
      pictures[1],
      first_lead !== "after_dealer" &&
        t("lesson.first_lead", { card: cardName(`${first_lead}`, pack) }),
      t("lesson.follow"),
      t("lesson.peppa.2"),
    ],
    [
      pictures[2],
      t(`lesson.peppa.3.${deck}`),
      leading !== "always" && t(`trick.lead.${leading}`, { suit }),
    ],
    [pictures[3], t("lesson.peppa.4", { taker, others })],
  ];
}

/** @type {GameKit} */
export const peppa = {
  ...trickTaking({
    pack: (options) => DECKS[deckOf(options)].pack,
    trickPoints: 10,
    penalties: (pack) => Object.keys(pack.costs ?? {}),
    whyNot: ({ options, pack }, card) =>
      t(`trick.lead.${options.lead_penalty_suit}`, { suit: t(`suit.${suitName(card, pack)}`) }),
  }),
  cover: "1c 9c 8e",
  lesson,
};
