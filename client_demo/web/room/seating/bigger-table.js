// When more people are here than there are chairs, one tap gives the host a table for them all.
import { gameOf, games, KITS, titleOf } from "../../games/catalogue.js";
import { html } from "../../html.js";
import { botLevel } from "../../preferences.js";
import { lastRulesOf } from "../../site/last-rules.js";
import { optionsOf, setupOf } from "../../site/presets.js";
import { t } from "../../words.js";
import { peopleOf } from "../session/people.js";
import { canManage, isCrowded, seatsToGive, watchersOf } from "../session/roster.js";

/** @typedef {import("../session/room-session.js").Here} Here */
/** @typedef {{game: string, seats: number, options: Options}} Table */

/**
 * Someone who has only stepped out keeps their chair.
 * @param {RoomInfo} room
 */
const headCount = (room) =>
  peopleOf(room).filter((who) => !who.away || (who.seat !== null && !who.gone)).length;

/**
 * The smallest table that seats everyone: at this game by its present rules if it has one, or else
 * at a game of the same family.
 * @param {RoomInfo} room
 * @returns {Table | undefined}
 */
function tableForAll(room) {
  const needed = headCount(room);
  const isRelated = (/** @type {GameInfo} */ { id }) => KITS[id].family === KITS[room.game].family;
  const game = [gameOf(room.game), ...games.filter(isRelated)].find((each) =>
    each.seats.some((n) => n >= needed),
  );
  if (!game) return undefined;
  const seats = Math.min(...game.seats.filter((n) => n >= needed));
  const known =
    game.id === room.game ? { seats: room.seats.length, options: room.options } : lastRulesOf(game);
  const setup = setupOf(game, known?.seats ?? seats, known?.options ?? {});
  return { game: game.id, seats, options: optionsOf(game, { ...setup, seats }) };
}

/** @param {Here} here */
export function BiggerTable({ session, state }) {
  const { room } = state;
  const offered = canManage(state) && room.phase !== "playing" && isCrowded(room);
  const table = offered && tableForAll(room);
  if (!table) return null;
  const notes = [
    t("bigger.table", { game: titleOf(table), n: table.seats }),
    table.seats > headCount(room) && t("bigger.bot"),
  ];
  return html`
    <button class="button bigger-table" onClick=${() => seatEveryone(session, room, table)}>
      ${t("bigger")}
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </button>
  `;
}

/**
 * The server seats the queue. Those who only watch, and then bots, get the chairs that are left.
 * @param {Here["session"]} session
 * @param {RoomInfo} before
 * @param {Table} table
 */
async function seatEveryone(session, before, table) {
  const answer = await session.ask({
    type: "set_rules",
    ...table,
    turn_seconds: before.turn_seconds,
  });
  if (answer?.type !== "ack") return;
  const room = await roomAt(session, answer.version);
  const empty = [...room.seats.keys()].filter((seat) => !room.seats[seat]);
  const free = [...empty, ...seatsToGive(room)];
  const standing = watchersOf(room)
    .filter((who) => !who.away)
    .slice(0, free.length);
  standing.forEach(({ person }, n) => session.ask({ type: "give_seat", seat: free[n], person }));
  for (const seat of empty.slice(standing.length))
    session.ask({ type: "add_bot", seat, level: botLevel.value });
}

/**
 * A command's answer may come before the state that it brought about.
 * @param {Here["session"]} session
 * @param {number} version
 * @returns {Promise<RoomInfo>}
 */
const roomAt = (session, version) =>
  new Promise((resolve) => {
    const stop = session.socket.state.subscribe((state) => {
      if (!state || state.version < version) return;
      queueMicrotask(() => stop());
      resolve(state.room);
    });
  });
