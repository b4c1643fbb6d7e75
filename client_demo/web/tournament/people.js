// Who is who in a tournament.
import { listed, namesOf, t } from "../words.js";

/** @type {WeakMap<TournamentInfo, Map<string, string>>} */
const known = new WeakMap();

/**
 * @param {TournamentInfo} tournament
 * @param {string | null} person Null for a bot.
 */
export function nameIn(tournament, person) {
  if (person === null) return t("tournament.bot");
  if (!known.has(tournament)) {
    const names = namesOf(tournament.people);
    known.set(tournament, new Map(tournament.people.map((each, n) => [each.person, names[n]])));
  }
  return known.get(tournament)?.get(person) ?? t("someone");
}

/**
 * @param {TournamentInfo} tournament
 * @param {(string | null)[]} people
 */
export const namesIn = (tournament, people) =>
  listed(people.map((person) => nameIn(tournament, person)));

/** @param {TournamentInfo} tournament */
export const yourself = ({ people, person }) => people.find((each) => each.person === person);

/** @param {TournamentInfo} tournament */
export const entered = ({ people }) => people.filter(({ status }) => status === "entered");

/**
 * @param {TournamentInfo} tournament
 * @param {EntrantInfo} entrant
 */
export const partnersOf = (tournament, { person, entry }) =>
  entered(tournament)
    .filter((each) => each.entry === entry && each.person !== person)
    .map((each) => each.person);

/**
 * A table's sides, each with its first seat.
 * @param {TournamentInfo} tournament
 * @param {TableInfo} table
 */
export const sidesAt = (tournament, table) =>
  [...new Set(tournament.sides)].map((side) => {
    const people = table.people.filter((_, seat) => tournament.sides[seat] === side);
    const names = people.some(Boolean) || people.length === 1 ? namesIn(tournament, people) : "";
    return { seat: tournament.sides.indexOf(side), people, names: names || t("tournament.bots") };
  });

/**
 * The number of your table in this round, while it has no result. Otherwise 0.
 * @param {TournamentInfo} tournament
 */
export const yourTable = ({ rounds, person, room }) =>
  room
    ? 1 + (rounds.at(-1) ?? []).findIndex((at) => !at.over && at.people.includes(person ?? ""))
    : 0;

/** @param {TournamentInfo} tournament */
export const hasRoundsToCome = ({ phase, round, planned_rounds }) =>
  phase !== "finished" && round < planned_rounds;
