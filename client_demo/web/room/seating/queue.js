// A watcher's side of the table: why they have no seat, and their way to one.
import { html } from "../../html.js";
import { t } from "../../words.js";
import { CommandButton } from "../session/buttons.js";
import { findPerson } from "../session/people.js";
import {
  chairKeptFor,
  hostName,
  judgesOf,
  placeInQueue,
  seatsToGive,
  takesNewcomers,
} from "../session/roster.js";

/**
 * Why this person is watching, if they did not choose to, and what they are waiting for.
 * @param {State} state
 */
export function watcherStatus(state) {
  if (state.seat !== null) return "";
  const why = state.watching && t(`watching.${state.watching}`);
  return [why, queueStatus(state)].filter(Boolean).join(" ");
}

/** @param {State} state */
function queueStatus({ room, person }) {
  if (chairKeptFor(room, person) !== null) return t("queue.kept");
  const n = placeInQueue(room, person);
  if (!n) return "";
  if (room.phase === "playing" && seatsToGive(room).length)
    return hostName(room) ? t("queue.asked", { name: hostName(room) }) : t("start.no_host");
  return n === 1 ? t("queue.first") : t("queue.place", { n });
}

/**
 * Back to one's own chair, into a free one, into the queue, or out of it.
 * @param {import("../session/room-session.js").Here & {kind?: string}} props
 */
export function SeatButton({ session, state, kind = "primary" }) {
  const { room, person: you } = state;
  const claim = room.claims?.find(({ person }) => person === you);
  // With nobody here to agree, that seat may be a long time coming.
  const reclaiming =
    claim && findPerson(room, claim.claimed)?.seat != null && judgesOf(room, claim).length > 0;
  const kept = chairKeptFor(room, you);
  /** @type {(command: object, label: string, style?: string) => Child} */
  const button = (command, label, style = kind) => html`
    <${CommandButton} session=${session} kind=${style} command=${command}>${label}<//>
  `;
  if (kept !== null) return button({ type: "sit", seat: kept }, t("chair.back"));
  if (state.seat !== null || !takesNewcomers(room) || reclaiming) return null;
  if (placeInQueue(room, you)) return button({ type: "withdraw" }, t("queue.leave"), "leave-queue");
  const free = room.phase === "lobby" && room.seats.includes(null);
  return button({ type: "ask_seat" }, t(free ? "sit" : "queue.join"));
}
