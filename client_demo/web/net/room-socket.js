// One socket to a room, kept alive. It reconnects, and resends what was not answered.
// A socket that is late may only be slow, so a second is opened, and the first to answer is kept.
import { decode, encode } from "@msgpack/msgpack";
import { bytesToHex } from "@noble/hashes/utils.js";
import { signal } from "@preact/signals";
import { at } from "../router.js";
import { Refusal } from "./api.js";
import { socketPath, socketTo } from "./arrival.js";
import { holdUpgradeWhile, lookForUpgrade } from "./upgrade.js";

const QUIET_MS = 8000;
/** With the most sockets that an address may have, this stays within its rate of messages. */
const QUIET_SEATED_MS = 2000;
const LEAST_PATIENCE_MS = 700;
const ANSWER_MS = 4000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const RESEND_MS = 700;
const FAILURES_BEFORE_PROBE = 2;
const UPGRADE_REQUIRED = 426;
const TEMPORARY = ["unavailable", "rate_limited"];

/** @typedef {{type: string} & Record<string, unknown>} Command */
/**
 * @typedef {{command: Command, resolve(answer: Answer): void, reject(why: Refusal): void}} Asked
 */

/** Setting it replaces what it was set to before. */
class Timer {
  #id = 0;

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  set(ms, action) {
    this.clear();
    this.#id = setTimeout(action, ms);
  }

  clear() {
    clearTimeout(this.#id);
    this.#id = 0;
  }

  isSet() {
    return this.#id !== 0;
  }
}

export class RoomSocket {
  state = signal(/** @type {State | null} */ (null));
  /** True while moves cannot get through. */
  troubled = signal(false);
  /** Why the server will not have us back. */
  ended = signal(/** @type {Refusal | null} */ (null));
  /**
   * Why sockets do not open although HTTP works: a proxy drops the upgrade, or refuses the path.
   */
  blocked = signal(/** @type {"upgrade" | "proxy" | null} */ (null));

  #code;
  #token;
  /**
   * The socket in use, whose hello has been answered.
   * @type {WebSocket | null}
   */
  #socket = null;
  /**
   * The socket that will take its place, if it gets a state first.
   * @type {WebSocket | null}
   */
  #attempt = null;
  /**
   * When the socket in use was first written to since it was last heard.
   * @type {number | null}
   */
  #askedAt = null;
  #roundTrip = 0;
  /** Attempts in a row that did not open. */
  #failures = 0;
  /** @type {"upgrade" | "proxy" | null} */
  #suspected = null;
  #pause = FIRST_PAUSE_MS;
  #heartbeat = new Timer();
  /** It runs for as long as another socket is wanted: an attempt's deadline, or a pause. */
  #retry = new Timer();
  #closing = new AbortController();
  /** @type {Map<string, Asked>} */
  #unanswered = new Map();

  /**
   * @param {string} code
   * @param {string} token
   */
  constructor(code, token) {
    this.#code = code;
    this.#token = token;
  }

  open() {
    const wake = () => document.hidden || (this.#retry.isSet() ? this.#connect() : this.#ping());
    const listening = { signal: this.#closing.signal };
    document.addEventListener("visibilitychange", wake, listening);
    for (const name of ["online", "pageshow"]) addEventListener(name, wake, listening);
    // A reload in mid-match would lose a half-chosen move, and what was seen of the shuffle.
    const inUse = () => this.waiting() || this.state.peek()?.room.phase === "playing";
    this.#closing.signal.addEventListener("abort", holdUpgradeWhile(inUse));
    this.#connect();
  }

  close() {
    this.#closing.abort();
    this.#stopConnecting();
    this.#drop();
  }

  /**
   * Settles once the server has answered, however many connections that takes.
   * @param {Command} command
   * @returns {Promise<Answer>}
   */
  send(command) {
    // Unlike randomUUID, this is there on plain HTTP too.
    const id = bytesToHex(crypto.getRandomValues(new Uint8Array(8)));
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { command: { ...command, id }, resolve, reject });
      this.#resend(id);
    });
  }

  /** Whether any command is still to be answered. */
  waiting() {
    return this.#unanswered.size > 0;
  }

  /** @param {string} id */
  #resend(id) {
    const waiting = this.#unanswered.get(id);
    if (waiting) this.#write(waiting.command);
  }

  /**
   * Everything written is answered, so silence after it means a dead socket or a slow one.
   * @param {Command} message
   */
  #write(message) {
    if (!this.#socket) return;
    this.#socket.send(encode(message));
    if (this.#askedAt !== null) return;
    this.#askedAt = performance.now();
    // A hint takes thought, which another socket would only begin again.
    const thinking = [...this.#unanswered.values()].some(({ command }) => command.type === "hint");
    const usual = Math.max(2 * this.#roundTrip, LEAST_PATIENCE_MS);
    const patience = thinking ? ANSWER_MS : Math.min(usual, ANSWER_MS);
    this.#heartbeat.set(patience, () => {
      this.#heartbeat.set(ANSWER_MS - patience, () => (this.troubled.value = true));
      this.#connect();
    });
  }

  #ping() {
    this.#write({ type: "ping" });
  }

  #connect() {
    if (this.#attempt) return;
    const attempt = (this.#attempt = socketTo(this.#code));
    let helloAt = 0;
    /** @type {string[]} */
    let sent = [];
    this.#failures++;
    attempt.binaryType = "arraybuffer";
    const greet = () => {
      if (this.#attempt !== attempt) return;
      this.#failures = 0;
      this.blocked.value = this.#suspected = null;
      helloAt = performance.now();
      attempt.send(encode({ type: "hello", token: this.#token }));
      // The server reads in order, so commands need not wait a round trip for the first state.
      if (!this.#socket) {
        sent = [...this.#unanswered.keys()];
        for (const { command } of this.#unanswered.values()) attempt.send(encode(command));
      }
      this.#retry.set(ANSWER_MS, () => this.#tryLater());
    };
    attempt.onmessage = ({ data }) => {
      const reply = /** @type {Reply} */ (decode(data));
      if (reply.type === "error") this.#refused(reply);
      if (reply.type !== "state") return;
      this.#roundTrip = performance.now() - helloAt;
      this.#takeOver(attempt, reply, sent);
    };
    attempt.onclose = () => this.#tryLater();
    this.#retry.set(QUIET_MS, () => this.#tryLater());
    // Commands that are given together with `open` are then in time to follow the hello.
    if (attempt.readyState === WebSocket.OPEN) queueMicrotask(greet);
    else attempt.onopen = greet;
  }

  /**
   * A new connection's state is believed even if it is older: the store may have lost writes.
   * @param {WebSocket} socket
   * @param {State} state
   * @param {string[]} sent The commands that followed its hello.
   */
  #takeOver(socket, state, sent) {
    if (this.state.peek()) lookForUpgrade();
    // Whoever follows the game closely must know that states may have been missed.
    if (this.#socket) this.troubled.value = true;
    this.#drop();
    [this.#socket, this.#attempt] = [socket, null];
    socket.onmessage = ({ data }) => this.#receive(/** @type {Reply} */ (decode(data)));
    socket.onclose = () => this.#lost();
    const unanswered = [...this.#unanswered.keys()].filter((id) => !sent.includes(id));
    this.#receive(state);
    for (const id of unanswered) this.#resend(id);
  }

  #drop() {
    this.#heartbeat.clear();
    discard(this.#socket);
    this.#socket = this.#askedAt = null;
  }

  #stopConnecting() {
    this.#retry.clear();
    discard(this.#attempt);
    this.#attempt = null;
  }

  #lost() {
    this.#drop();
    this.troubled.value = true;
    if (!this.#retry.isSet()) this.#tryLater();
  }

  #tryLater() {
    this.#stopConnecting();
    if (!this.#socket) this.troubled.value = true;
    if (this.#failures >= FAILURES_BEFORE_PROBE) this.#diagnose();
    this.#retry.set(this.#pause * (0.5 + Math.random() / 2), () => this.#connect());
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
  }

  /** A server that has just restarted also answers a probe, so it takes two to name a cause. */
  async #diagnose() {
    const cause = await probe(socketPath(this.#code));
    if (!this.#failures) return;
    this.blocked.value = cause === this.#suspected ? cause : null;
    this.#suspected = cause;
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "state") reply.room ??= /** @type {State} */ (this.state.peek()).room;
    this.#noteAlive(reply);
    if (reply.type === "state") this.#show(reply);
    else if (reply.type === "error") this.#refused(reply);
    else if (reply.type === "ack" || reply.type === "hint") this.#take(reply.id)?.resolve(reply);
    else if (!this.waiting()) this.troubled.value = false;
  }

  /**
   * The socket in use has spoken, so no other is needed.
   * @param {Reply} reply
   */
  #noteAlive(reply) {
    this.#stopConnecting();
    this.#failures = 0;
    this.#pause = FIRST_PAUSE_MS;
    this.blocked.value = this.#suspected = null;
    if (this.#askedAt !== null && (reply.type === "pong" || reply.type === "ack"))
      this.#roundTrip = performance.now() - this.#askedAt;
    this.#askedAt = null;
    const state = reply.type === "state" ? reply : this.state.peek();
    // Outside a match too, since one may begin on another node and wait for this player.
    const seated = state && state.seat !== null && !document.hidden;
    this.#heartbeat.set(seated ? QUIET_SEATED_MS : QUIET_MS, () => this.#ping());
  }

  /** @param {State} state */
  #show(state) {
    this.state.value = state;
    this.troubled.value = false;
  }

  /** @param {Extract<Reply, {type: "error"}>} error */
  #refused({ id, code }) {
    if (id !== null && code === "unavailable") {
      this.troubled.value = true;
      setTimeout(() => this.#resend(id), RESEND_MS);
    } else if (id !== null) {
      this.#take(id)?.reject(new Refusal(code));
    } else if (!TEMPORARY.includes(code)) {
      this.close();
      this.ended.value = new Refusal(code);
    }
  }

  /** @param {string} id */
  #take(id) {
    const waiting = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    this.troubled.value = false;
    return waiting;
  }
}

/** @param {WebSocket | null} socket */
function discard(socket) {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

/**
 * What a plain request says about a socket that does not open. Null if nothing answers at all.
 * @param {string} path
 */
async function probe(path) {
  const statusOf = async (/** @type {string} */ url) =>
    (await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) })).status;
  try {
    if ((await statusOf(path)) === UPGRADE_REQUIRED) return "upgrade";
    return (await statusOf(at("/api/v1/games"))) === 200 ? "proxy" : null;
  } catch {
    return null;
  }
}
