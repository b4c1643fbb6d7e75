// Which deck the player sees. Its pictures are fetched when a card of it is first shown.
import { signal } from "@preact/signals";
import { remembered } from "../preferences.js";
import { language } from "../words.js";

/**
 * @typedef {object} Deck
 * @property {(suit: string, rank: number) => import("./drawing.js").Art} picture
 * @property {import("./drawing.js").Art} villain The picture of the card that everyone avoids.
 */

export const DECKS = ["auto", "spanish", "neapolitan", "large"];
export const CORNERS = ["value", "printed"];

export const deckChoice = remembered("deck", "auto");
export const corners = remembered("corners", "value");

/** @type {Record<string, () => Promise<Deck>>} */
const LOADERS = {
  spanish: () => import("./decks/spanish/deck.js"),
  neapolitan: () => import("./decks/neapolitan/deck.js"),
  french: () => import("./decks/french/deck.js"),
};

/** @type {Map<string, {value: Deck | "loading" | "plain"}>} */
const fetched = new Map();

/** The Latin deck of the player's language. */
export const usualDeck = () => (language() === "it" ? "neapolitan" : "spanish");

/** @param {Pack} pack */
export function deckName(pack) {
  const choice = deckChoice.value;
  if (choice === "large") return choice;
  if (pack.french) return "french";
  return choice === "spanish" || choice === "neapolitan" ? choice : usualDeck();
}

/**
 * A deck's pictures. Large print is "plain", and so is a deck that could not be fetched.
 * @param {string} name
 */
export function deckNamed(name) {
  if (!(name in LOADERS)) return "plain";
  let deck = fetched.get(name);
  if (!deck) {
    const fresh = signal(/** @type {Deck | "loading" | "plain"} */ ("loading"));
    LOADERS[name]().then(
      (pictures) => (fresh.value = pictures),
      () => (fresh.value = "plain"),
    );
    fetched.set(name, (deck = fresh));
  }
  return deck.value;
}
