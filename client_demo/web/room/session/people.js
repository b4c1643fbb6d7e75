// Who a room's people are. Every name on screen is looked up here as it is drawn, so that a person
// has one name and one number, and a change reaches everything that mentions them.
import { nameOf, namesOf } from "../../words.js";

/** @typedef {{people?: PersonInfo[], absent?: PersonInfo[]}} Peopled */

/**
 * Those who are seated or watching.
 * @param {Peopled} room
 */
export const peopleOf = (room) => room.people ?? [];

/**
 * At a slow table nobody is away, but they may be elsewhere.
 * @param {PersonInfo | SeatInfo} who
 */
export const isConnected = (who) => !who.away && !who.elsewhere;

/** @param {Peopled} room */
export const presentIn = (room) => peopleOf(room).filter(isConnected);

/** @param {Peopled} room */
const everyoneIn = (room) => [...peopleOf(room), ...(room.absent ?? [])];

/**
 * Whoever has that id, or had it before they changed browser.
 * @param {Peopled} room
 * @param {string | null | undefined} person
 */
export function findPerson(room, person) {
  if (!person) return undefined;
  const everyone = everyoneIn(room);
  return (
    everyone.find((who) => who.person === person) ??
    everyone.find((who) => who.formerly?.includes(person))
  );
}

/**
 * @param {Peopled} room
 * @param {string | null | undefined} person
 */
export const nameIn = (room, person) => nameOf(findPerson(room, person) ?? { name: "" });

/**
 * @param {RoomInfo} room
 * @param {number} seat
 */
export const seatName = (room, seat) => namesOf(room.seats)[seat];

/**
 * A row of a result or of the standings, under the name that its person has now.
 * @template {{person?: string | null, name: string, alike?: number | null}} Row
 * @param {Peopled} room
 * @param {Row} row
 * @returns {Row}
 */
export function asKnownNow(room, row) {
  const who = findPerson(room, row.person);
  return who ? { ...row, person: who.person, name: who.name, alike: who.alike } : row;
}

/** @param {RoomInfo} room */
export const resultOf = (room) => (room.result ?? []).map((row) => asKnownNow(room, row));

/**
 * The seat in which this person ended the match. Seats may have changed hands since.
 * @param {State} state
 */
export function seatInResult({ room, person }) {
  const seat = resultOf(room).findIndex((each) => each.person === person);
  return seat < 0 ? null : seat;
}

/**
 * It changes whenever something that was fetched with names in it should be fetched again.
 * @param {Peopled} room
 */
export const namesKey = (room) =>
  everyoneIn(room)
    .map(({ person, name, alike }) => JSON.stringify([person, name, alike]))
    .sort()
    .join();

/**
 * Those whom someone on another browser may be.
 * @param {Peopled & {kind?: RoomInfo["kind"]}} room
 */
export const claimable = (room) =>
  room.kind === "private"
    ? [...peopleOf(room).filter((who) => !isConnected(who)), ...(room.absent ?? [])]
    : [];

/**
 * @param {string} one
 * @param {string} other
 */
export const sameName = (one, other) =>
  one.trim().localeCompare(other.trim(), undefined, { sensitivity: "base" }) === 0;
