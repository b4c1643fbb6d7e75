// Facts about cards. A card is its rank, then its suit letter: `7o`.
import { canSay, listed, t } from "../words.js";
import { corners } from "./choice.js";

/** @param {Card} card */
export const rankOf = (card) => parseInt(card);

/** @param {Card} card */
export const suitOf = (card) => card.slice(-1);

/**
 * The suit's name, which unlike its letter is not shared between the two decks.
 * @param {Card} card
 * @param {Pack} pack
 */
export function suitName(card, pack) {
  /** @type {Record<string, string>} */
  const names = pack.french
    ? { h: "hearts", d: "diamonds", s: "spades", c: "trefoils" }
    : { o: "coins", c: "cups", e: "swords", b: "clubs" };
  return names[suitOf(card)];
}

/**
 * In the order that a shuffle starts from.
 * @param {Pack} pack
 */
export const wholeDeck = (pack) =>
  [...(pack.french ? "hdsc" : "oceb")].flatMap((suit) =>
    Array.from({ length: pack.french ? 13 : 10 }, (_, index) => `${index + 1}${suit}`),
  );

/**
 * @param {Card} card
 * @param {Pack} pack
 * @returns {string | undefined}
 */
export const courtOf = (card, pack) =>
  (pack.french ? ["jack", "queen", "king"] : ["sota", "caballo", "rey"])[
    rankOf(card) - (pack.french ? 11 : 8)
  ];

/**
 * What the corner shows.
 * @param {Card} card
 * @param {Pack} pack
 */
export function indexOf(card, pack) {
  const [rank, court] = [rankOf(card), courtOf(card, pack)];
  if (rank === 1 && (pack.aceHigh || pack.french)) return "A";
  if (court && pack.french) return t(`index.${court}`);
  // A Spanish deck numbers its figures as if it still had its eights and nines.
  return `${court && corners.value === "printed" ? rank + 2 : rank}`;
}

/**
 * @param {Card} card
 * @param {Pack} pack
 */
export function cardName(card, pack) {
  if (card === pack.uomoNero) return t("uomo_nero");
  const named = rankOf(card) === 1 ? "ace" : courtOf(card, pack);
  const rank = named ? t(`rank.${named}`) : rankOf(card);
  const suit = suitName(card, pack);
  return t(canSay(`card.${suit}`) ? `card.${suit}` : "card", { rank, suit: t(`suit.${suit}`) });
}

/**
 * @param {Card[]} cards
 * @param {Pack} pack
 */
export const cardNames = (cards, pack) => listed(cards.map((card) => cardName(card, pack)));

/**
 * By suit, with the colours alternating, and from weak to strong.
 * @param {Card[]} cards
 * @param {Pack} pack
 */
export function sorted(cards, pack) {
  const place = (/** @type {Card} */ card) =>
    20 * (pack.french ? "dchs" : "obce").indexOf(suitOf(card)) +
    (pack.aceHigh && rankOf(card) === 1 ? 14 : rankOf(card));
  return [...cards].sort((one, other) => place(one) - place(other));
}
