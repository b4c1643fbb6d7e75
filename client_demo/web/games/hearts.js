// Hearts.
import { cardName, cardNames, suitOf, wholeDeck } from "../cards/deck.js";
import { t } from "../words.js";
import { trickTaking } from "./trick/kit.js";

const [QUEEN, JACK] = ["12s", "11d"];
const PACK = { french: true, aceHigh: true, starred: QUEEN };

/** @type {Record<number, Card[]>} By the number of seats, so that all hands are of one size. */
const LEFT_OUT = { 3: ["2d"], 5: ["2d", "2c"], 6: ["2d", "3d", "2c", "3c"] };

/** @param {number} seats */
const leftOut = (seats) => LEFT_OUT[seats] ?? [];

/** @param {number} seats */
const firstLead = (seats) => ["2c", "3c"].find((card) => !leftOut(seats).includes(card)) ?? "4c";

/** @param {number} seats */
const whoLeads = (seats) => t("lesson.first_lead", { card: cardName(firstLead(seats), PACK) });

const unbroken = () => t("trick.lead.broken", { suit: t("suit.hearts") });

/** @type {TrickRules["whyNot"]} */
function whyNot({ view, options, seats }) {
  if (view.trick.length) return t("error.bad_discard");
  if (!view.last_trick) return whoLeads(seats.length);
  return options.queen_breaks ? t("trick.lead.queen_breaks") : unbroken();
}

/** @type {GameKit["lesson"]} */
function lesson(options, seats) {
  const passing = seats % 2 ? "lesson.pass.rotate.odd" : "lesson.pass.rotate";
  const [n, missing] = [Number(options.pass_count), leftOut(seats)];
  return [
    [
      "12s 1h 13s →",
      t("lesson.hearts.1", { n: hearts.handSize(options, seats) }),
      missing.length > 0 && t("lesson.left_out", { cards: cardNames(missing, PACK) }),
      t(n ? passing : "lesson.pass.none", { n }),
    ],
    [`${firstLead(seats)} 9c 1c 5d`, whoLeads(seats), t("lesson.follow")],
    [
      "7h +1 12s +13",
      t("lesson.hearts.2"),
      t("error.bad_discard"),
      !options.queen_breaks && unbroken(),
    ],
    ["1h 2h … 13h 12s", t("lesson.hearts.3")],
  ];
}

/** @type {GameKit} */
export const hearts = {
  ...trickTaking({
    pack: () => PACK,
    trickPoints: 0,
    lowestWins: true,
    penalties: (pack) => [...wholeDeck(pack).filter((card) => suitOf(card) === "h"), QUEEN],
    prize: (options) => (options.jack_of_diamonds ? JACK : undefined),
    whyNot,
  }),
  leftOut,
  cover: "1h 12s 13h",
  lesson,
  houseRules: { jack_of_diamonds: `${JACK} −10`, queen_breaks: `${QUEEN} → 5h` },
};
