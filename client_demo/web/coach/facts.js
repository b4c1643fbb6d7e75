// The coach's facts, put into words.
import { cardName, courtOf, rankOf, suitName } from "../cards/deck.js";
import { KITS } from "../games/catalogue.js";
import { canSay, language, listed, t } from "../words.js";

const LARGEST_TOTAL_SAID = 20;
/** What worked in every imagined deal may still fail in the real one. */
const NEVER_CERTAIN = 0.99;

/** @typedef {{game: string, pack: Pack, names: string[]}} Setting */

/**
 * To two figures, which is all that an estimate deserves.
 * @param {number} amount
 */
export function inPoints(amount) {
  const n = Math.abs(amount) < 10 ? Number(amount.toPrecision(2)) : Math.round(amount);
  return t("coach.points", { n, points: n.toLocaleString(language()) });
}

/**
 * A card's name with its article, which in most languages depends on the rank.
 * @param {Card} card
 * @param {Pack} pack
 */
export function theCard(card, pack) {
  const key = `the.${card === pack.uomoNero ? "uomo_nero" : (courtOf(card, pack) ?? rankOf(card))}`;
  return t(canSay(key) ? key : "the.card", { card: cardName(card, pack) });
}

/**
 * @param {Card[]} cards
 * @param {Pack} pack
 */
function ranksOf(cards, pack) {
  const names = cards.map((card) => {
    const named = rankOf(card) === 1 ? "ace" : courtOf(card, pack);
    return named ? t(`rank.${named}`) : `${rankOf(card)}`;
  });
  return new Intl.ListFormat(language(), { type: "disjunction" }).format(new Set(names));
}

/**
 * Whether its odds come from the search. All others are counted.
 * @param {Fact} fact
 */
export const isEstimate = ({ kind }) => kind.endsWith("_all");

/** @param {number} chance */
function odds(chance) {
  const n = Math.round(10 * chance);
  if (chance === 1) return t("odds.certain");
  return t(n === 0 ? "odds.rarely" : n === 10 ? "odds.nearly_always" : "odds.in_ten", { n });
}

/**
 * The ending of the key of a fact that is said in more ways than one, and the number that it counts.
 * @param {Fact} fact
 * @param {Setting} setting
 * @returns {[string, number]}
 */
function form({ kind, cards = [], count, value, chance }, { game }) {
  if (kind.endsWith("_risk")) return [chance === 0 ? ".none" : "", 0];
  if (kind === "takes") return [cards.length ? ".suit" : "", cards.length];
  if (kind === "last_capture") return ["", cards.length];
  if (kind === "plays_for_all" || kind === "all_in_reach")
    return [canSay(`fact.${kind}.${game}`) ? `.${game}` : "", count ?? 0];
  if (kind === "ducks") return [value ? "" : ".none", value ?? 0];
  if (kind === "wins_trick") {
    const gain = (KITS[game].lowestWins ? -1 : 1) * (value ?? 0);
    return [gain > 0 ? "" : gain ? ".costly" : ".none", Math.abs(gain)];
  }
  return [count === 0 ? ".none" : "", count ?? value ?? 0];
}

/**
 * @param {Fact} fact
 * @param {Setting} setting
 */
export function worded(fact, setting) {
  const { kind, cards = [], count, value, seat, chance, points } = fact;
  const { game, pack, names } = setting;
  const [ending, n] = form(fact, setting);
  const named = cards.map((card) => theCard(card, pack));
  const text = t(`fact.${kind}${ending}`, {
    n,
    count: count ?? 0,
    value: value ?? 0,
    cards: listed(named),
    ranks: ranksOf(cards, pack),
    suit: cards.length ? t(`suit.${suitName(cards[0], pack)}`) : "",
    name: names[seat ?? 0],
    first: named[0] ?? "",
    second: named[1] ?? "",
    feat: t(canSay(`coach.feat.${game}`) ? `coach.feat.${game}` : "coach.feat"),
    odds: odds(isEstimate(fact) ? Math.min(chance ?? 0, NEVER_CERTAIN) : (chance ?? 0)),
    points: inPoints(points ?? value ?? 0),
  });
  const sentence = text[0].toUpperCase() + text.slice(1);
  const leaves =
    (kind.includes("sweep") || kind === "nothing_to_take") && value && value <= LARGEST_TOTAL_SAID;
  return leaves ? `${t("fact.leaves", { value })} ${sentence}` : sentence;
}
