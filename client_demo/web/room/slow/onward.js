// After a move at a slow table: the page may be closed, and another table may be waiting.
import { html } from "../../html.js";
import { getOwn } from "../../net/api.js";
import { useLoad } from "../../parts/loading.js";
import { useElapsed, useEvery } from "../../parts/timing.js";
import { at } from "../../router.js";
import { waitsForYou } from "../../site/tables.js";
import { t } from "../../words.js";

/** Someone who is connected and takes this long has probably put their phone down. */
const LULL_MS = 30_000;
const REFRESH_MS = 30_000;

/**
 * Whether this player's turn is likely to be a long time coming. While those who are to move are
 * here and playing, it is not, and the table is like a live one.
 * @param {State} state
 */
export function useLongWait({ room, view, seat, legal, foregone }) {
  const lull = useElapsed(`${view?.to_move} ${view?.hand_sizes}`, LULL_MS);
  if (!room.slow || !view || view.sheet || seat === null || legal.length || foregone) return false;
  const people = (/** @type {number[]} */ seats) =>
    seats.map((each) => room.seats[each]).filter((who) => who?.person && !who.stand_in);
  const toMove = people(view.to_move);
  const awaited = toMove.length ? toMove : people([...room.seats.keys()]);
  return lull || awaited.some((who) => who?.elsewhere);
}

/**
 * To the next table that waits for this player or, if none does, home.
 * @param {{room: RoomInfo}} props
 */
export function Onward({ room }) {
  /** @type {ReturnType<typeof useLoad<Listings | null>>} */
  const { data, error, refresh } = useLoad("/me/tables", getOwn);
  useEvery(() => document.hidden || refresh(), REFRESH_MS);
  // A link that changed under a finger would lead somewhere that was not meant.
  if (data === undefined && !error) return null;
  const next = data?.rooms.find((each) => each.code !== room.code && waitsForYou(each));
  return next
    ? html`
        <a class="button primary" href=${at(`/r/${next.code}`)}>${t("slow.next_table")}</a>
      `
    : html`
        <a class="button" href=${at("/")}>${t("home")}</a>
      `;
}
