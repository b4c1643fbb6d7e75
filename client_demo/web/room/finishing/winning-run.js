// When a player has won often enough against one level to be offered the next.

export const RUN = 3;

/**
 * Whether `summary` ends a run of wins against its level, in its game. The wins that led to one
 * offer do not lead to another, so whoever plays on is left alone for as long again.
 * @param {Summary} summary
 * @param {Summary[]} history Latest first.
 * @param {string} [offeredAt] The match after which the offer was last made.
 */
export function endsARun({ match, game, against }, history, offeredAt) {
  const run = history
    .filter((each) => each.game === game && each.against === against)
    .slice(0, RUN);
  return (
    run.length === RUN &&
    run[0].match === match &&
    run.every((each) => each.outcome === "won") &&
    run.slice(1).every((each) => each.match !== offeredAt)
  );
}
