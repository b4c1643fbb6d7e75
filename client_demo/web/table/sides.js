/**
 * The seats of each side.
 * @param {{seats: unknown[], options: Options}} table
 */
export function sidesOf({ seats, options }) {
  const count = options.teams ? 2 : seats.length;
  return Array.from({ length: count }, (_, side) =>
    [...seats.keys()].filter((seat) => seat % count === side),
  );
}
