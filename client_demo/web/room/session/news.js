// What has just happened in the room that deserves a passing notice.
import { eveningName, listed, signed, t } from "../../words.js";
import { takeBackNews } from "../playing/take-back.js";
import { findPerson, nameIn, seatName } from "./people.js";
import { answersTheDoor, isHosted, undoable } from "./roster.js";
import { changeOfRules } from "./rules-in-brief.js";

/**
 * @param {State} before
 * @param {State} state
 * @returns {string} Empty if there is none.
 */
export function newsOf(before, state) {
  // Most states bring only cards, and share their room with the one before.
  const changed = state.room !== before.room;
  return [
    ...state.events.map((event) => noticeOf(event, state)),
    ...(changed && !state.is_host ? changesOfTable(before.room, state.room) : []),
    changed && changeOfPace(before.room, state.room),
    ...(changed ? [...departures(before, state), ...recognitions(before.room, state)] : []),
    state.is_host && !before.is_host && isHosted(state.room) && t("news.host"),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Who has just asked this person to be let in, in words.
 * @param {RoomInfo} before
 * @param {State} state
 */
export function newKnock(before, state) {
  const known = (before.knocks ?? []).map(({ person }) => person);
  const knock = state.room.knocks?.find(({ person }) => !known.includes(person));
  return knock && answersTheDoor(state) ? t("knock.asks", { name: knock.name }) : "";
}

/**
 * @param {RoomInfo} before
 * @param {RoomInfo} room
 */
const changesOfTable = (before, room) => [
  changeOfRules(before, room),
  changeOfPlan(before, room),
  room.link && room.link !== before.link && t("news.link"),
  room.rotation !== before.rotation && t(`rotation.${room.rotation ?? "none"}.how`),
  room.locked !== before.locked && t(room.locked ? "news.locked" : "news.unlocked"),
];

/**
 * @param {RoomInfo} before
 * @param {RoomInfo} room
 */
const changeOfPace = (before, { slow }) =>
  slow !== before.slow && t(slow ? "news.slow" : "news.live");

/**
 * An evening that has begun ends by itself, which is no news.
 * @param {RoomInfo} before
 * @param {RoomInfo} room
 */
function changeOfPlan({ plan: old }, { plan }) {
  if (plan?.at === old?.at) return "";
  if (plan) return `${t("labelled", { label: t("plan"), text: eveningName(plan.at) })}.`;
  return old && 1000 * old.at > Date.now() ? t("news.plan_cleared") : "";
}

/**
 * Who has just gone from the match, or given up a seat in it.
 * @param {State} before
 * @param {State} state
 */
function departures(before, { room, events }) {
  if (room.phase !== "playing" || room.match !== before.room.match) return [];
  // Each of these has words of its own.
  if (room.decided || events.some((event) => event.type === "removed")) return [];
  return before.room.seats.map((was, seat) => {
    if (!was?.person || seat === before.seat) return "";
    const [now, name] = [room.seats[seat], seatName(before.room, seat)];
    if (room.slow && now?.stand_in && !was.stand_in) return t("news.stand_in", { name });
    if (!now?.bot) return now?.gone && !was.gone && !room.rated ? t("news.gone", { name }) : "";
    const left = t("news.left", { name });
    return room.rated ? `${left} ${t("news.still_rated")}` : left;
  });
}

/**
 * Who has just been agreed to be someone else, or is no longer.
 * @param {RoomInfo} before
 * @param {State} state
 */
function recognitions(before, state) {
  const { room } = state;
  const [earlier, now] = [before.recognised ?? [], room.recognised ?? []];
  /** @type {(some: RecognitionInfo[], others: RecognitionInfo[]) => RecognitionInfo[]} */
  const except = (some, others) =>
    some.filter(({ claimed }) => !others.some((each) => each.claimed === claimed));
  const isThemselves = (/** @type {string} */ person) =>
    findPerson(room, person)?.person === person;
  const agreed = except(now, earlier).map((recognition) => {
    const name = nameIn(room, recognition.person);
    if (recognition.person === state.person) return t("news.recognised.you", { name });
    const mayUndo = undoable(state).includes(recognition);
    return t(mayUndo ? "news.recognised.undo" : "news.recognised", { name });
  });
  // A claim also leaves the list when a later one is built on it.
  const undone = except(earlier, now)
    .filter(({ person, claimed }) => isThemselves(person) && isThemselves(claimed))
    .map(({ claimed }) => t("news.unrecognised", { name: nameIn(room, claimed) }));
  return [...agreed, ...undone];
}

/**
 * @param {TableEvent} event
 * @param {State} state
 */
function noticeOf(event, state) {
  const { room, person: you } = state;
  switch (event.type) {
    case "last_deal":
      return room.decided ? "" : t("told.last_deal"); // That has a banner of its own.
    case "timed_out":
      return t("told.timed_out", { name: seatName(room, event.seat) });
    case "removed":
      return t("news.removed", { name: event.name || t("someone") });
    case "seat_given":
      return event.person === you
        ? t("news.seated.you")
        : t("news.seated", { name: nameIn(room, event.person) });
    case "called":
      return event.person === you
        ? t("news.called.you")
        : t("news.called", { name: nameIn(room, event.person) });
    case "taken_back":
    case "take_back_refused":
      return takeBackNews(event, state);
    case "declined":
      return event.person === you ? t("news.declined") : "";
    default:
      return "";
  }
}

/**
 * An event that every game has, in words.
 * @param {TableEvent} event
 * @param {Stage} stage
 */
export function commentOn(event, { names }) {
  if (event.type === "dealt")
    return t("told.dealt", { n: event.deal + 1, name: names[event.dealer] });
  if (event.type !== "scored") return null;
  const points = listed(event.points.map((n, seat) => `${names[seat]} ${signed(n)}`));
  return t("labelled", { label: t("deal.over"), text: points });
}
