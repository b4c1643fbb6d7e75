// What each of a room's people could do next. These read a state and change nothing.
import { nameOf } from "../../words.js";
import { findPerson, peopleOf, presentIn } from "./people.js";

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

/**
 * Whether people come and go here, and may ask for a seat.
 * @param {{kind?: RoomInfo["kind"]}} room
 */
export const takesNewcomers = ({ kind }) => kind === "private" || kind === "public";

/** @param {RoomInfo} room */
export const isCrowded = (room) =>
  takesNewcomers(room) && presentIn(room).length > room.seats.length;

/** @param {State} state */
export const aloneWithBots = ({ room, seat }) =>
  seat !== null && room.seats.every((who, other) => who?.bot || other === seat);

/** @param {RoomInfo} room */
export const isRatedPlay = (room) => Boolean(room.rated) && room.phase === "playing";

/**
 * Whether the room's host may arrange seats and remove people just now.
 * @param {RoomInfo} room
 */
export const isHosted = (room) => takesNewcomers(room) && !isRatedPlay(room);

/** @param {State} state */
export const canManage = (state) => Boolean(state.is_host) && isHosted(state.room);

/**
 * Only a private table can be kept or locked.
 * @param {State} state
 */
export const hostsFriends = ({ room, is_host: hosting }) =>
  Boolean(hosting) && room.kind === "private";

/**
 * The seat that a bot is keeping for that person, or null.
 * @param {RoomInfo} room
 * @param {string | null | undefined} person
 */
export function chairKeptFor(room, person) {
  const seat = room.seats.findIndex((who) => who?.kept_for && who.kept_for === person);
  const seated = room.seats.some((who) => who?.person === person);
  return seat < 0 || seated || isRatedPlay(room) ? null : seat;
}

/**
 * The seats that the host can give to a watcher: the bots' first, then those of people who have
 * gone. Someone who has only stepped out keeps theirs.
 * @param {RoomInfo} room
 */
export function seatsToGive(room) {
  if (!isHosted(room)) return [];
  const seats = [...room.seats.keys()];
  return [
    ...seats.filter((seat) => room.seats[seat]?.bot && !room.seats[seat].kept_for),
    ...seats.filter((seat) => room.seats[seat]?.kept_for),
    ...seats.filter((seat) => room.seats[seat]?.gone),
  ];
}

/**
 * Between matches, the host of a private table may also give anyone else's seat, but the owner's
 * only if it is their own.
 * @param {RoomInfo} room
 */
export function seatsToDisplace({ kind, phase, seats, owner, host_person: host }) {
  if (kind !== "private" || phase === "playing") return [];
  return [...seats.keys()].filter((seat) => {
    const who = seats[seat];
    return who?.person && !who.gone && (who.person !== owner || owner === host);
  });
}

/**
 * The host does or, failing them, whoever is seated: the knock may be the host's own.
 * @param {State} state
 */
export const answersTheDoor = ({ room, seat, is_host: hosting }) =>
  hosting || (seat !== null && !presentIn(room).some((who) => who.person === room.host_person));

/**
 * Who may agree to that claim: the host or, failing them, whoever else is seated and here. A host
 * with nobody to ask agrees to their own, unless it needs another.
 * @param {RoomInfo} room
 * @param {ClaimInfo} claim
 */
export function judgesOf(room, claim) {
  const present = presentIn(room);
  const host = present.filter((who) => who.person === room.host_person);
  if (host.length && room.host_person !== claim.person) return host;
  const seated = present.filter((who) => who.seat !== null && who.person !== claim.person);
  return seated.length || claim.needs_another ? seated : host;
}

/**
 * The agreed claims that this person may undo.
 * @param {State} state
 */
export const undoable = ({ room, person: you = null, is_host: hosting }) =>
  (room.recognised ?? []).filter(
    ({ person, claimed, agreed_by }) => hosting || [person, claimed, agreed_by].includes(you),
  );
