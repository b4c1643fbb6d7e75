// The ways into a room, and what to do on arrival.
import { signal } from "@preact/signals";
import { act, guest, Refusal, takeName } from "../net/api.js";
import { go } from "../router.js";

/** @typedef {import("../net/room-socket.js").Command} Command */

const CODE_IN_LINK = /\/r\/([a-z0-9-]+)/i;
const CODE_IN_SENTENCE = /\b([A-Z0-9]{3}[ -]?){2}[A-Z0-9]{3}\b/;

const typedName = signal(/** @type {string | null} */ (null));

/** For a name field. What is typed follows the player from page to page until it is saved. */
export const nameField = () => ({
  value: typedName.value ?? guest.value.name,
  onInput: (/** @type {string} */ name) => (typedName.value = name),
});

export async function saveName(name = nameField().value) {
  await takeName(name);
  typedName.value = null;
}

/**
 * By room code, the commands that the tap which led there has already asked for.
 * @type {Map<string, Command[]>}
 */
export const pendingCommands = new Map();

/**
 * @param {string} code
 * @param {Command[]} commands
 */
export function enter(code, commands) {
  pendingCommands.set(code, commands);
  go(`/r/${code}`);
}

/**
 * @param {object} room
 * @param {Command[]} [commands]
 */
export async function host(room, commands = []) {
  enter((await act("POST", "/rooms", room)).code, commands);
}

/**
 * @param {GameInfo} game
 * @param {string} level
 * @param {Preset} [preset]
 */
export function playBots(game, level, preset = game.presets[0]) {
  const [seats] = preset.seats?.length ? preset.seats : game.seats;
  const bots = Array.from({ length: seats - 1 }, (_, n) => ({
    type: "add_bot",
    seat: n + 1,
    level,
  }));
  return host({ game: game.id, seats, options: preset.options }, [...bots, { type: "start" }]);
}

/** @param {string} game */
export async function playDaily(game) {
  enter((await act("POST", `/daily?game=${game}`)).code, []);
}

/**
 * A code in any case, with spaces or dashes; or a message with the link or the code in it.
 * @param {string} typed
 */
export function enterTyped(typed) {
  const found = typed.match(CODE_IN_LINK)?.[1] ?? typed.match(CODE_IN_SENTENCE)?.[0] ?? typed;
  const code = found.replace(/[^a-z0-9]/gi, "");
  if (!code) throw new Refusal("unknown_room");
  go(`/r/${code.toUpperCase()}`);
}
