// Rooms, as a list of links.
import { gameOf, titleOf } from "../games/catalogue.js";
import { ending } from "../games/options.js";
import { classes, html } from "../html.js";
import { at } from "../router.js";
import { dayName, eveningName, listed, nameOf, namesOf, t, timeName } from "../words.js";
import { hasSeenTheEnd } from "./last-seen.js";

/** @typedef {{title: string, notes: string[], status: string, lit: boolean}} Row */

/** @param {Listing} room */
const hasUnseenResult = ({ code, slow, phase, seats, seat }) =>
  Boolean(slow) &&
  phase === "finished" &&
  seat !== null &&
  !seats[seat]?.ready &&
  !hasSeenTheEnd(code);

/**
 * Whether other people are waiting for this player. Bots at a live table do not mind.
 * @param {Listing} room
 */
export const waitsForYou = (room) =>
  hasUnseenResult(room) ||
  (room.your_turn && (Boolean(room.slow) || room.seats.filter((who) => who?.person).length > 1));

/**
 * Whether it is a slow match in which this player has nothing to do for now.
 * @param {Listing} room
 */
export const waitsForOthers = ({ slow, phase, seat, your_turn }) =>
  Boolean(slow) && phase === "playing" && seat !== null && !your_turn;

/** @param {PlanInfo} plan */
const planNote = ({ at: start, coming }) =>
  [eveningName(start), coming.length && t("plan.count", { n: coming.length })]
    .filter(Boolean)
    .join(" · ");

/**
 * @param {Listing} room
 * @param {string} day
 * @returns {Row}
 */
function dailyRow({ game, closes, closed }, day) {
  const open = !closed;
  const deadline = closes
    ? t(open ? "daily.until" : "daily.ended", { time: timeName(closes) })
    : "";
  return {
    title: t("daily"),
    notes: [`${gameOf(game).title} · ${dayName(day)}`, deadline],
    status: t(open ? "table.resume" : "table.closed"),
    lit: open,
  };
}

/**
 * @param {Listing} room
 * @param {boolean} [leading]
 * @returns {Row}
 */
function tableRow(room, leading) {
  const title = titleOf(room);
  const others = (room.people ?? []).filter(
    (who) => !who.away && !who.elsewhere && who.person !== room.person,
  );
  const there = others.length ? t("table.here", { names: listed(others.map(nameOf)) }) : "";
  const seated = listed(namesOf(room.seats).filter(Boolean));
  const notes = room.name
    ? [there || (room.slow && seated) || t("invite.nobody"), title]
    : [(room.person && there) || seated, ending(room.options, room.game)];
  if (room.kind === "tournament") notes[1] = t("tournament.title");
  if (room.slow) notes[1] += ` · ${t("slow")}`;
  return {
    title: room.name ?? title,
    notes: room.plan ? [...notes, planNote(room.plan)] : notes,
    status: statusOf(room, leading),
    lit:
      room.your_turn ||
      hasUnseenResult(room) ||
      Boolean(room.name && there && !waitsForOthers(room)),
  };
}

/**
 * @param {Listing} room
 * @param {boolean} [leading] The status is then a button's label.
 */
function statusOf(room, leading) {
  const free = room.seats.filter((seat) => !seat).length;
  if (room.your_turn) return t("turn.yours");
  if (hasUnseenResult(room)) return t("slow.result");
  if (waitsForOthers(room)) return t("slow.their_turn");
  if (room.name && room.phase !== "playing") return t("join");
  if (leading) return t("table.resume");
  if (room.phase === "lobby" && free) return t("chairs.free", { n: free });
  return t(room.person ? `phase.${room.phase}` : "watch");
}

/** @param {{room: Listing, leading?: boolean}} props */
function Table({ room, leading }) {
  const { title, notes, status, lit } = room.daily
    ? dailyRow(room, room.daily)
    : tableRow(room, leading);
  return html`
    <li>
      <a href=${at(`/r/${room.code}`)}>
        <span class="who">
          <bdi translate=${false}>${title}</bdi>
          ${notes.map(
            (note) => html`
              <small>${note}</small>
            `,
          )}
        </span>
        <span class=${classes({ pill: true, lit, primary: leading })}>${status}</span>
      </a>
    </li>
  `;
}

/** @param {{rooms: Listing[], leading?: boolean}} props Whether the first is the page's next step. */
export const Tables = ({ rooms, leading }) => html`
  <ul class="rows">
    ${rooms.map(
      (room, place) => html`
        <${Table} key=${room.code} room=${room} leading=${leading && !place} />
      `,
    )}
  </ul>
`;
