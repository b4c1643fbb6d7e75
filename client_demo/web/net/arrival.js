// What shortens the way from an invite to a chair.
import { given } from "../given.js";
import { at } from "../router.js";
import { guest } from "./api.js";

const SUBPROTOCOLS = ["sobremesa.v1.msgpack", "sobremesa.v1.omit-same-room"];
/** The server waits ten seconds for a hello, and the hello needs some of them to get there. */
const SPARE_MS = 7000;
/** After this the room that came with the page is too old to show. */
const INVITE_MS = 30_000;

/**
 * The room that came with the page, to show until the server has said who this browser is there.
 * Someone who may be a member gets nothing, or a form would flash by on their way in.
 * @param {string} code
 */
export function invitationTo(code) {
  const [room, { token, name }] = [given.invite, guest.peek()];
  if (room?.code !== code || performance.now() > INVITE_MS) return undefined;
  const mayBelong = token && (!name || room.people?.some((who) => who.name === name));
  return mayBelong ? undefined : room;
}

/** @param {string} code */
export const socketPath = (code) => at(`/ws/v1/${code}`);

/** @type {{code: string, socket: WebSocket, until: number} | null} */
let spare = null;

/** @param {string} code */
const spareFor = (code) =>
  spare?.code === code &&
  performance.now() < spare.until &&
  spare.socket.readyState <= WebSocket.OPEN
    ? spare.socket
    : null;

/**
 * A socket to that room, which has not said hello. It may be open already.
 * @param {string} code
 */
export function socketTo(code) {
  const ready = spareFor(code);
  if (!ready) spare?.socket.close();
  spare = null;
  const url = location.origin.replace("http", "ws") + socketPath(code);
  return ready ?? new WebSocket(url, SUBPROTOCOLS);
}

/**
 * Opens a socket while a name is being typed. The room learns nothing of it before its hello.
 * @param {string} code
 */
export function connectAhead(code) {
  if (!spareFor(code))
    spare = { code, socket: socketTo(code), until: performance.now() + SPARE_MS };
}
