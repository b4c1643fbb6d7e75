// Checking a shuffle, as docs/fairness.md describes it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { wholeDeck } from "./deck.js";

const WORD_VALUES = 2 ** 32;

/**
 * @param {Uint8Array} seed
 * @returns {Generator<number, never>}
 */
function* wordsOf(seed) {
  const input = new Uint8Array([...seed, 0, 0, 0, 0]);
  for (let block = 0; ; block++) {
    new DataView(input.buffer).setUint32(seed.length, block);
    const digest = new DataView(sha256(input).buffer);
    for (let word = 0; word < 8; word++) yield digest.getUint32(4 * word);
  }
}

/**
 * @param {number} bound
 * @param {Generator<number, never>} words
 */
function below(bound, words) {
  for (;;) {
    const word = words.next().value;
    if (word < WORD_VALUES - (WORD_VALUES % bound)) return word % bound;
  }
}

/**
 * The deck that a seed gives; null if the seed is not the one that was committed to.
 * @param {{seed?: string | null, commitment?: string | null}} proof
 * @param {GameKit} kit
 * @param {Options} options
 * @param {number} seats
 */
export function provenDeck({ seed, commitment }, kit, options, seats) {
  if (!seed || !/^[0-9a-f]{64}$/.test(seed)) return null;
  if (bytesToHex(sha256(hexToBytes(seed))) !== commitment) return null;
  const words = wordsOf(hexToBytes(seed));
  const leftOut = kit.leftOut?.(seats) ?? [];
  for (;;) {
    const deck = wholeDeck(kit.pack(options)).filter((card) => !leftOut.includes(card));
    for (let last = deck.length - 1; last > 0; last--) {
      const other = below(last + 1, words);
      [deck[last], deck[other]] = [deck[other], deck[last]];
    }
    if (!kit.redeals?.(split(deck, kit, options, seats).table)) return deck;
  }
}

/**
 * The cards that start face up, and those that go to hands, in the order dealt.
 * @param {Card[]} deck
 * @param {GameKit} kit
 * @param {Options} options
 * @param {number} seats
 */
function split(deck, kit, options, seats) {
  const dealt = [...deck];
  const table = dealt.splice(kit.handSize(options, seats) * seats, kit.faceUp(options));
  return { table, dealt };
}

/** Notes what one player is shown, to hold each deal to the promise made before it. */
export class Witness {
  #deal = "";
  /** @type {string | null | undefined} */
  #promised;
  /** @type {string | null | undefined} */
  #promisedNext;
  /** @type {Set<Card>} */
  #held = new Set();
  /** @type {number | null} */
  #seat = null;

  /** @param {State} state */
  see({ room, view, seat }) {
    const deal = `${room.match} ${view?.deal}`;
    if (view && deal !== this.#deal) {
      this.#deal = deal;
      this.#promised = this.#promisedNext ?? room.commitment;
      this.#held.clear();
    }
    // Whoever is given another seat in mid-deal is shown another hand.
    if (seat !== this.#seat) this.#held.clear();
    this.#seat = seat;
    this.#promisedNext = room.next_commitment;
    const received = view && "received" in view ? view.received : [];
    for (const card of view?.hand ?? []) if (!received.includes(card)) this.#held.add(card);
  }

  /** After a gap, the next deal seen may not be the one that was promised. */
  lookAway() {
    this.#promisedNext = undefined;
  }

  /**
   * Null while the seed is secret.
   * @param {State} state
   * @param {GameKit} kit
   */
  verdict({ room, view, seat }, kit) {
    if (!room.seed || !view) return null;
    const seats = room.seats.length;
    const proof = { seed: room.seed, commitment: this.#promised };
    const deck = provenDeck(proof, kit, room.options, seats);
    if (!deck || seat === null) return deck !== null;
    const { dealt } = split(deck, kit, room.options, seats);
    const mine = dealt.filter((_, n) => (view.dealer + 1 + n) % seats === seat);
    return [...this.#held].every((card) => mine.includes(card));
  }
}
