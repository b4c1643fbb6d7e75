// What push messages need from a page that is at a table.
import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { fullAddress, place } from "../router.js";
import { mayOffer, PushOffer } from "./offer.js";

/** The player sees their move land before they are asked anything. */
const OFFER_AFTER_MS = 900;

/** @typedef {import("../net/room-socket.js").RoomSocket} RoomSocket */

/** @param {{socket: RoomSocket, code: string}} props */
export function PushAtTable({ socket, code }) {
  const [reason, setReason] = useState(/** @type {import("./offer.js").Reason | null} */ (null));
  useEffect(() => reportLooking(socket), [socket]);
  useEffect(() => clearMessagesWhileInView(code), [code]);
  useEffect(() => {
    let [before, timer] = [socket.state.peek(), 0];
    const stop = socket.state.subscribe((state) => {
      const plain = before && state && reasonToAsk(before, state);
      if (plain && mayOffer()) timer = setTimeout(() => setReason(plain), OFFER_AFTER_MS);
      before = state;
    });
    return () => (stop(), clearTimeout(timer));
  }, [socket]);
  return (
    reason &&
    html`
      <${PushOffer} reason=${reason} room=${code} onClose=${() => setReason(null)} />
    `
  );
}

/**
 * The player has just left the turn with someone who is not here, by a move, a deal or a switch to
 * slow play, or has answered a plan.
 * @param {State} before
 * @param {State} state
 */
function reasonToAsk(before, state) {
  const { room, legal, view } = state;
  const hasChanged = before.legal.length || !before.view || !before.room.slow;
  const waits = state.seat !== null && !legal.length && view && !view.sheet;
  if (hasChanged && waits && room.slow && room.seats.some((seat) => seat?.elsewhere)) return "turn";
  return hasAnswered(state) && !hasAnswered(before) ? "evening" : null;
}

/** @param {State} state */
const hasAnswered = ({ room: { plan }, person }) =>
  plan && [...plan.coming, ...plan.not_coming].includes(person ?? "");

/**
 * The server sends no message to someone who is looking. Returns how to stop.
 * @param {RoomSocket} socket
 */
function reportLooking(socket) {
  const { pathname } = place.peek();
  const look = (/** @type {boolean} */ on) => socket.send({ type: "look", on }).catch(() => {});
  const follow = () => look(!document.hidden);
  document.addEventListener("visibilitychange", follow);
  const stops = [
    () => document.removeEventListener("visibilitychange", follow),
    // A new connection counts as in view, even if it was made by a hidden page.
    socket.troubled.subscribe((troubled) => !troubled && document.hidden && look(false)),
    // A hidden tab on another device would keep the player here, and looking, after they have gone.
    place.subscribe((now) => {
      const room = socket.state.peek()?.room;
      if (now.pathname !== pathname && (room?.slow || room?.name)) look(false);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/**
 * Returns how to stop.
 * @param {string} code
 */
function clearMessagesWhileInView(code) {
  async function clear() {
    if (document.hidden) return;
    const worker = await navigator.serviceWorker?.getRegistration();
    for (const shown of (await worker?.getNotifications?.()) ?? [])
      if (shown.data?.url === fullAddress(`/r/${code}`)) shown.close();
  }
  const tryToClear = () => clear().catch(console.warn);
  tryToClear();
  document.addEventListener("visibilitychange", tryToClear);
  return () => document.removeEventListener("visibilitychange", tryToClear);
}
