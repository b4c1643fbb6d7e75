// What a player's own move does to the table before the server has spoken. Only what follows from
// the move itself is shown: never a new card, a score or whose turn is next.

/**
 * @param {Card[]} cards
 * @param {Card[]} gone
 */
export const without = (cards, gone) => cards.filter((card) => !gone.includes(card));

/**
 * @template {View} V
 * @param {V} view
 * @param {number} seat
 * @param {Card[]} cards They leave the hand.
 * @returns {V}
 */
export const afterLeaving = (view, seat, cards) => ({
  ...view,
  hand: without(view.hand, cards),
  hand_sizes: view.hand_sizes.map((size, each) => (each === seat ? size - cards.length : size)),
  to_move: view.to_move.filter((each) => each !== seat),
});
