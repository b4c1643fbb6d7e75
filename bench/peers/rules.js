// The game that the peers serve: Peppa Tencia's tricks and points, without the pass.

export const SEATS = 4;

const suitOf = (card) => card.slice(-1);
const strengthOf = (card) => (parseInt(card) + 8) % 10;
const costOf = (card) =>
  ({ "8e": 31, "1c": 15 })[card] ?? (suitOf(card) === "c" ? parseInt(card) : 0);

export const DECK = [..."oceb"].flatMap((suit) =>
  Array.from({ length: 10 }, (_, rank) => `${rank + 1}${suit}`),
);

export const handsFrom = (deck) =>
  [0, 1, 2, 3].map((seat) => deck.slice(10 * seat, 10 * seat + 10));

export function playable(hand, trick) {
  const following = trick.length ? hand.filter((card) => suitOf(card) === suitOf(trick[0])) : [];
  return following.length ? following : hand;
}

/** For a full trick, whose last card `last` played. */
export function outcome(trick, last) {
  const led = trick.filter((card) => suitOf(card) === suitOf(trick[0]));
  const best = led.reduce((one, other) => (strengthOf(other) > strengthOf(one) ? other : one));
  const points = 10 - trick.reduce((sum, card) => sum + costOf(card), 0);
  return { winner: (last + 1 + trick.indexOf(best)) % SEATS, points };
}
