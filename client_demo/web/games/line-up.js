// The sides at a table, in words.
import { sidesOf } from "../table/sides.js";
import { listed, t } from "../words.js";

/**
 * Empty where each plays alone.
 * @param {import("../table/sides.js").Seating} table
 * @param {number} seat
 */
export function sideName(table, seat) {
  if (!table.options.teams) return "";
  const sides = sidesOf(table);
  const n = 1 + sides.findIndex((side) => side.includes(seat));
  return t(sides[0].length === 2 ? "team" : "team.of_three", { n });
}

/**
 * Those names, which are by seat, as a list or as one side against another.
 * @param {{options: Options}} table
 * @param {string[]} names
 */
export function lineUpOf({ options }, names) {
  if (!options.teams) return listed(names);
  return sidesOf({ seats: names, options })
    .map((side) => listed(side.map((seat) => names[seat])))
    .reduce((one, other) => t("pairs", { one, other }));
}
