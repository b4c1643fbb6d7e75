// Where a rematch stands: who would play it, and whom it waits for.
import { listed, nameOf, t } from "../../words.js";
import { waitingForHost } from "../seating/absent-host.js";
import { watcherStatus } from "../seating/queue.js";
import { findPerson, nameIn, peopleOf } from "../session/people.js";

/** @param {PersonInfo[]} people */
export const named = (people) => ({ names: listed(people.map(nameOf)), n: people.length });

/**
 * Those who stay must ask for it; those who come in have already queued.
 * @param {RoomInfo} room
 */
export function rematchOf(room) {
  const players = (room.next_seats ?? []).flatMap((person) => findPerson(room, person) ?? []);
  const hasAsked = (/** @type {PersonInfo} */ who) => room.seats[who.seat ?? -1]?.ready;
  const seated = peopleOf(room).filter((who) => who.seat !== null);
  // Those whose chair nobody else is about to take.
  const missing = seated.filter(
    ({ person, seat, away }) => away && (room.next_seats?.[seat ?? -1] ?? person) === person,
  );
  const gone = missing.filter((who) => who.gone);
  const present = players.filter((who) => who.seat !== null && !who.away);
  // Somebody seated has to ask, even if every one of them is giving up their chair.
  const live = present.length ? present : seated.filter((who) => !who.away);
  // At a slow table everyone gets to see the result, except those whom a bot is playing for.
  const askers = room.slow ? seated.filter((who) => !room.seats[who.seat ?? -1]?.stand_in) : live;
  const asked = askers.filter(hasAsked);
  return {
    players,
    gone,
    steppedOut: missing.filter((who) => !who.gone),
    asked,
    awaited:
      room.slow || present.length || !asked.length ? askers.filter((who) => !hasAsked(who)) : [],
    /** Among strangers no bot stands in for someone who has gone, or for everyone. */
    stalled: room.kind !== "private" && (gone.length > 0 || !seated.length),
  };
}

/** @param {RoomInfo} room */
export const sameLineUp = (room) =>
  room.seats.every((who, seat) => (who?.person ?? null) === room.next_seats?.[seat]);

/**
 * Whether anyone who played the match is missing or has given up their seat.
 * @param {RoomInfo} room
 */
export const hasLostPlayers = (room) =>
  room.seats.some((who, seat) => who?.away || (who?.bot && !room.result?.[seat]?.bot)) ||
  room.unrated === "left_early";

/**
 * What the next match is waiting for, in a sentence.
 * @param {State} state
 */
export function rematchStatus(state) {
  const { room, person: you } = state;
  const { players, asked, awaited, gone, steppedOut, stalled } = rematchOf(room);
  const isYou = (/** @type {PersonInfo} */ who) => who.person === you;
  if (room.kind === "daily") return "";
  if (room.held && !state.is_host)
    return t("rematch.held", { name: nameIn(room, room.host_person) });
  if (stalled) return gone.length ? t("rematch.gone", named(gone)) : "";
  if (steppedOut.length && room.kind !== "private")
    return t("rematch.stepped_out", named(steppedOut));
  if (awaited.some(isYou)) return asked.length ? t("rematch.asked", named(asked)) : "";
  let waiting = awaited.length ? t("rematch.awaited", named(awaited)) : "";
  if (awaited.some((who) => who.elsewhere)) waiting += ` ${t("slow.may_close")}`;
  if (!awaited.length && !asked.length && !state.is_host) waiting = waitingForHost(state);
  if (players.some(isYou))
    return state.seat === null ? `${t("rematch.you_play")} ${waiting}`.trim() : waiting;
  return `${state.seat === null ? watcherStatus(state) : t("rematch.you_rest")} ${waiting}`.trim();
}
