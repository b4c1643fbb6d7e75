// What has just happened in the room that deserves a passing notice.
import { titleOf } from "../../games/catalogue.js";
import { t } from "../../words.js";
import { isHosted, nameIn, seatName } from "./roster.js";

/**
 * @param {State} before
 * @param {State} state
 * @returns {string | undefined}
 */
export function newsOf(before, state) {
  const { room } = state;
  const told = state.events.map((event) => noticeOf(event, state)).filter(Boolean);
  if (titleOf(room) !== titleOf(before.room) && !state.is_host)
    told.push(t("news.game", { game: titleOf(room) }));
  if (!state.events.some((event) => event.type === "removed"))
    told.push(...departures(before, state));
  if (before.room.rated && room.unrated === "left_early") told.push(t("unrated.left_early"));
  if (state.is_host && !before.is_host && isHosted(room)) told.push(t("news.host"));
  return told.join(" ") || undefined;
}

/**
 * Who has just given up a seat in the match.
 * @param {State} before
 * @param {State} state
 */
function departures(before, { room }) {
  if (room.phase !== "playing" || room.match !== before.room.match) return [];
  const left = [...room.seats.keys()].filter(
    (seat) => room.seats[seat]?.bot && before.room.seats[seat]?.person && seat !== before.seat,
  );
  const told = left.map((seat) => t("news.left", { name: seatName(before.room, seat) }));
  return told.length && room.rated ? [...told, t("news.still_rated")] : told;
}

/**
 * @param {TableEvent} event
 * @param {State} state
 */
function noticeOf(event, { room, person: you }) {
  switch (event.type) {
    case "last_deal":
      return room.rated ? "" : t("told.last_deal"); // A rated match has a banner for it.
    case "timed_out":
      return t("told.timed_out", { name: seatName(room, event.seat) });
    case "removed":
      return t("news.removed", { name: event.name || t("someone") });
    case "seat_given":
      return event.person === you
        ? t("news.seated.you")
        : t("news.seated", { name: nameIn(room, event.person, event.name) });
    case "declined":
      return event.person === you ? t("news.declined") : "";
    default:
      return "";
  }
}
