// Who plays with whom. Partners never sit next to each other, so the sides take turns.

/** @typedef {{seats: unknown[], options: Options}} Seating */

/** @param {Seating} table */
const countSides = ({ seats, options }) =>
  options.teams ? Number(options.sides ?? 2) : seats.length;

/**
 * The seats of each side.
 * @param {Seating} table
 */
export function sidesOf(table) {
  const count = countSides(table);
  return Array.from({ length: count }, (_, side) =>
    [...table.seats.keys()].filter((seat) => seat % count === side),
  );
}

/**
 * The class that gives a seat its side's colour and shape. The viewer's own side is `side-0`.
 * @param {Seating} table
 * @param {number | null} viewer
 * @param {number} seat
 */
export const sideClass = (table, viewer, seat) =>
  table.options.teams
    ? `side-${(seat - (viewer ?? 0) + table.seats.length) % countSides(table)}`
    : "";
