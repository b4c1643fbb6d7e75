// Who is in a room, and what each of them could do next. These read a state and change nothing.
import { nameOf, namesOf } from "../../words.js";

/** @typedef {{people?: PersonInfo[], seats: (SeatInfo | null)[]}} Peopled */

/** @param {Peopled} room */
export const peopleOf = (room) => room.people ?? [];

/**
 * @param {Peopled} room
 * @param {string | null | undefined} person
 */
export const findPerson = (room, person) => peopleOf(room).find((each) => each.person === person);

/**
 * @param {Peopled} room
 * @param {string | null | undefined} person
 * @param {string} [lastKnown] For someone who has left the room.
 */
export const nameIn = (room, person, lastKnown = "") =>
  nameOf(findPerson(room, person) ?? { name: lastKnown });

/**
 * Empty while the host is away.
 * @param {RoomInfo} room
 */
export function hostName(room) {
  const host = findPerson(room, room.host_person);
  return host && !host.away ? nameOf(host) : "";
}

/**
 * From 1, or 0 for someone who has not asked for a seat.
 * @param {RoomInfo} room
 * @param {string | null | undefined} person
 */
export const placeInQueue = (room, person) =>
  1 + (room.queue ?? []).findIndex((request) => request.person === person);

/**
 * Those in the queue come first.
 * @param {RoomInfo} room
 */
export function watchersOf(room) {
  const order = (/** @type {PersonInfo} */ { person }) =>
    placeInQueue(room, person) || Number.MAX_SAFE_INTEGER;
  const watchers = peopleOf(room).filter((each) => each.seat === null);
  return watchers.sort((a, b) => order(a) - order(b));
}

/** @param {RoomInfo} room */
export const isCrowded = (room) =>
  room.kind !== "quick" && peopleOf(room).filter((each) => !each.away).length > room.seats.length;

/** @param {State} state */
export const aloneWithBots = ({ room, seat }) =>
  seat !== null && room.seats.every((who, other) => who?.bot || other === seat);

/** @param {State} state */
export function rivalsHaveLeft({ room, seat }) {
  if (seat === null) return false;
  const sides = room.options.teams ? 2 : room.seats.length;
  return room.seats.every((who, other) => who?.bot || other % sides === seat % sides);
}

/**
 * Whether the room's host may arrange seats and remove people just now.
 * @param {RoomInfo} room
 */
export const isHosted = (room) =>
  (room.kind === "private" || room.kind === "public") && !(room.rated && room.phase === "playing");

/** @param {State} state */
export const canManage = (state) => Boolean(state.is_host) && isHosted(state.room);

/** @param {State} state */
export const canKeep = ({ room, is_host: hosting }) => Boolean(hosting) && room.kind === "private";

/**
 * The seats that the host can give to a watcher: the bots' first, then those of people away.
 * @param {RoomInfo} room
 */
export function seatsToGive(room) {
  if (!isHosted(room)) return [];
  const seats = [...room.seats.keys()];
  return [
    ...seats.filter((seat) => room.seats[seat]?.bot),
    ...seats.filter((seat) => !room.seats[seat]?.bot && room.seats[seat]?.away),
  ];
}

/**
 * Between matches, the host of a private table may also give the seat of someone who is here.
 * @param {RoomInfo} room
 */
export const seatsToDisplace = ({ kind, phase, seats }) =>
  kind === "private" && phase !== "playing"
    ? [...seats.keys()].filter((seat) => seats[seat]?.person && !seats[seat].away)
    : [];

/**
 * @param {RoomInfo} room
 * @param {number} seat
 */
export const seatName = (room, seat) => namesOf(room.seats)[seat];

/**
 * Whether someone may be this person on another browser.
 * @param {{kind?: RoomInfo["kind"]}} room
 * @param {PersonInfo} who
 */
export const isClaimable = (room, who) =>
  room.kind === "private" && who.seat !== null && Boolean(who.away);

/**
 * @param {string} one
 * @param {string} other
 */
export const sameName = (one, other) =>
  one.trim().localeCompare(other.trim(), undefined, { sensitivity: "base" }) === 0;

/**
 * The seat in which this person ended the match. Seats may have changed hands since.
 * @param {State} state
 */
export function seatInResult({ room, person }) {
  const seat = (room.result ?? []).findIndex((each) => each.person === person);
  return seat < 0 ? null : seat;
}

/**
 * Where a rematch stands. Those who stay must ask for it; those who come in have already queued.
 * @param {RoomInfo} room
 */
export function rematchOf(room) {
  const players = (room.next_seats ?? []).flatMap((person) => findPerson(room, person) ?? []);
  const hasAsked = (/** @type {PersonInfo} */ who) => room.seats[who.seat ?? -1]?.ready;
  const staying = players.filter((who) => who.seat !== null);
  const gone = peopleOf(room).filter(
    ({ person, seat, away }) => away && (room.next_seats?.[seat ?? -1] ?? person) === person,
  );
  const present = staying.filter((who) => !who.away);
  // Somebody seated has to ask, even if every one of them is giving up their chair.
  const askers = present.length
    ? present
    : peopleOf(room).filter((who) => who.seat !== null && !who.away);
  const asked = askers.filter(hasAsked);
  return {
    players,
    gone,
    asked,
    awaited: present.length || !asked.length ? askers.filter((who) => !hasAsked(who)) : [],
    /** Among strangers no bot stands in for someone who has gone. */
    stalled: room.kind !== "private" && gone.length > 0,
  };
}
