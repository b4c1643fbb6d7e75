// What a player's taps add up to. Nothing here knows a game's rules or the page: a selection only
// ever shows one of the legal moves, and that move is the only one that it can play.

/**
 * @typedef {object} Selection
 * @property {Card | null} card The card in hand that the player has chosen.
 * @property {Card[]} picked The table cards that the player has chosen, oldest first.
 * @property {Move | null} move The move on show, which uses all of those.
 * @property {boolean} [byChip] The player has chosen that very move from a list.
 */
/**
 * @typedef {object} Moves
 * @property {Move[]} legal
 * @property {Move[]} stars The best way to play each card that has several.
 * @property {Move} [taught] The move of the lesson on screen.
 * @property {(card: Card) => Card[]} [pileOf] The table cards that go wherever this one does.
 */

/** @type {Selection} */
export const NOTHING = { card: null, picked: [], move: null };

/** @param {Move | null} move */
export const tableCardsOf = (move) => move?.with ?? move?.take ?? [];

/** @param {Move} move */
export const isCapture = (move) => Boolean(move.take?.length);

/** @param {Move} move */
export const cardsOf = (move) => move.pass ?? [move.card ?? "", ...tableCardsOf(move)];

/**
 * Equal for equal moves, whatever the order of their cards.
 * @param {Move | null | undefined} move
 */
export const keyOf = (move) => (move ? `${[...cardsOf(move)].sort()} ${move.build ?? ""}` : "");

/**
 * @param {Move} move
 * @param {Card | null} card
 * @param {Card[]} picked
 */
export const fits = (move, card, picked) =>
  (!card || move.card === card) && picked.every((each) => tableCardsOf(move).includes(each));

/**
 * The move that a selection most likely means.
 * @param {Selection} selection
 * @param {Moves} moves
 * @param {Card} [dropped] A card that the player has just put back.
 */
function likeliest({ card, picked, move: shown }, { legal, stars, taught, pileOf }, dropped) {
  const exactly = pileOf ? picked.flatMap(pileOf).length : picked.length;
  const [shownKey, shownCards] = [keyOf(shown), tableCardsOf(shown)];
  const fitting = legal.filter((move) => fits(move, card, picked));
  const canCapture = fitting.some(isCapture);
  const merits = (/** @type {Move} */ move) => {
    const cards = tableCardsOf(move);
    return [
      // A lesson names a card, so that card alone must be enough to follow it.
      !picked.length && !dropped && keyOf(move) === keyOf(taught),
      // Passing up a capture is never taken for granted.
      cards.length > 0 || !canCapture,
      cards.length === exactly,
      !dropped || !cards.includes(dropped),
      keyOf(move) === shownKey,
      Boolean(move.build) && move.build === shown?.build && move.card === shown?.card,
      stars.includes(move),
      !move.build,
      cards.filter((each) => shownCards.includes(each)).length,
      cards.length,
    ].map(Number);
  };
  const ranked = fitting
    .map((move) => ({ move, merits: merits(move) }))
    .sort((a, b) => b.merits.map((merit, n) => merit - a.merits[n]).find(Boolean) ?? 0);
  return ranked[0]?.move ?? null;
}

/**
 * Keeps as many of the picked cards as can go together, the newest first.
 * @param {Selection} wanted
 * @param {Moves} moves
 * @returns {Selection}
 */
export function settle({ card, picked, move }, moves) {
  const kept = picked.reduceRight(
    (newer, older) =>
      moves.legal.some((each) => fits(each, card, [older, ...newer])) ? [older, ...newer] : newer,
    /** @type {Card[]} */ ([]),
  );
  return { card, picked: kept, move: likeliest({ card, picked: kept, move }, moves) };
}

/**
 * Shows a move, such as a hint, without taking any of its cards as chosen.
 * @param {Move} move
 * @returns {Selection}
 */
export const suggest = (move) => ({ ...NOTHING, move });

/**
 * Chooses a card in hand. One that has no legal move changes nothing.
 * @param {Selection} selection
 * @param {Card} card
 * @param {Moves} moves
 */
export function chooseCard(selection, card, moves) {
  if (selection.card === card || !moves.legal.some((move) => move.card === card)) return selection;
  return settle({ ...selection, card }, moves);
}

/**
 * Picks a table card, or puts it back. One that the chosen card cannot use changes nothing. A move
 * takes a pile whole, so any one of its cards can stand for it.
 * @param {Selection} selection
 * @param {Card} tapped
 * @param {Moves} moves
 * @returns {Selection}
 */
export function tapTable(selection, tapped, moves) {
  if (selection.picked.includes(tapped)) {
    const { card, picked, move } = selection;
    const rest = { card, picked: picked.filter((each) => each !== tapped), move };
    if (!rest.card && !rest.picked.length) return NOTHING;
    return { ...rest, move: likeliest(rest, moves, tapped) };
  }
  if (!moves.legal.some((move) => fits(move, selection.card, [tapped]))) return selection;
  return settle({ ...selection, picked: [...selection.picked, tapped] }, moves);
}

/**
 * Chooses a whole move from a list.
 * @param {Selection} selection
 * @param {Move} move
 * @returns {Selection}
 */
export const chooseMove = ({ picked }, move) => ({
  card: move.card ?? null,
  picked: picked.filter((each) => tableCardsOf(move).includes(each)),
  move,
  byChip: true,
});

/**
 * Every way to play the card on show, the starred first.
 * @param {Selection} selection
 * @param {Moves} moves
 */
export const waysOf = ({ move: shown }, { legal, stars }) =>
  legal
    .filter((move) => move.card === shown?.card)
    .sort((one, other) => +stars.includes(other) - +stars.includes(one));

/**
 * One move for each thing that the selection can do: lay the card down, capture, and then each
 * value of build.
 * @param {Selection} selection
 * @param {Moves} moves
 */
export function offersOf(selection, moves) {
  const ways = waysOf(selection, moves).filter((way) => fits(way, null, selection.picked));
  const purposeOf = (/** @type {Move} */ move) => move.build ?? (isCapture(move) ? 0 : -1);
  const purposes = [...new Set(ways.map(purposeOf))].sort((a, b) => a - b);
  return purposes.flatMap((purpose) => {
    if (selection.move && purposeOf(selection.move) === purpose) return selection.move;
    const legal = ways.filter((way) => purposeOf(way) === purpose);
    return likeliest(selection, { ...moves, legal }) ?? [];
  });
}

/**
 * Adds a card to a pass, or takes it out. One too many pushes out the oldest.
 * @param {Card[]} passed
 * @param {Card} card
 * @param {number} count
 */
export const togglePass = (passed, card, count) =>
  passed.includes(card) ? passed.filter((each) => each !== card) : [...passed, card].slice(-count);
