// How far this browser has followed each of its slow tables.
import { remembered } from "../preferences.js";

const TABLES_REMEMBERED = 50;

/**
 * `position` stands for the last view on screen, `sheet` is the last deal whose score was read, and
 * `over` says that the match had ended.
 * @typedef {{code: string, match: string | null, position: string, sheet: number, over: boolean}}
 *   LastSeen
 */

const tables = remembered("last-seen", /** @type {LastSeen[]} */ ([]));

/** @param {string} code */
export const hasSeenTheEnd = (code) =>
  tables.peek().some((each) => each.code === code && each.over);

/**
 * @param {RoomInfo} room
 * @returns {LastSeen}
 */
export function lastSeen({ code, match }) {
  const found = tables.peek().find((each) => each.code === code && each.match === match);
  return found ?? { code, match, position: "", sheet: -1, over: false };
}

/**
 * @param {RoomInfo} room
 * @param {Partial<LastSeen>} change
 */
export function noteSeen(room, change) {
  const others = tables.peek().filter(({ code }) => code !== room.code);
  tables.value = [{ ...lastSeen(room), ...change }, ...others].slice(0, TABLES_REMEMBERED);
}
