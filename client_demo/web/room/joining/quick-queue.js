// A place in the quick-match queue: a seat in a waiting room, which the server may change.
import { signal } from "@preact/signals";
import { gameOf } from "../../games/catalogue.js";
import { act, get, guest, Refusal } from "../../net/api.js";
import { RoomSocket } from "../../net/room-socket.js";
import { go } from "../../router.js";
import { pendingCommands } from "../../site/entering.js";
import { t } from "../../words.js";
import { alertIfHidden } from "../session/attention.js";
import { isPassing } from "./connection.js";

/** Asking again is how two waiting rooms come to be one. */
const ASK_AGAIN_MS = 4000;
const FAREWELL_MS = 2000;

export class QuickQueue {
  socket = signal(/** @type {RoomSocket | null} */ (null));
  /** Why the server will not queue this player. */
  refusal = signal(/** @type {Refusal | null} */ (null));
  /** On the clock of `performance.now()`. */
  botsOfferedAt = 0;

  #game;
  #code = "";
  #timer = 0;
  #over = false;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  /** Returns how to leave. */
  join() {
    this.#ask();
    return () => this.#leave();
  }

  async playBots() {
    await this.socket
      .peek()
      ?.send({ type: "start" })
      .catch((error) => {
        if (error.code !== "wrong_phase") throw error;
      });
  }

  async #ask() {
    try {
      const { code } = await act("POST", "/quick-match", { game: this.#game });
      if (code !== this.#code || this.socket.peek()?.ended.peek()) await this.#moveTo(code);
      this.refusal.value = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const passing = isPassing(error);
      if (!passing || !this.#code) this.refusal.value = error;
      if (!passing) return;
    }
    this.#askIn(ASK_AGAIN_MS);
  }

  /** @param {number} ms */
  #askIn(ms) {
    clearTimeout(this.#timer);
    if (!this.#over) this.#timer = setTimeout(() => this.#ask(), ms);
  }

  /** @param {string} code */
  async #moveTo(code) {
    // The answer may be a new room only because our match has just begun in the old one.
    /** @type {Listing | null} */
    const old = this.#code ? await get(`/rooms/${this.#code}`).catch(() => null) : null;
    if (old?.phase === "playing" && old.seat !== null) this.#begin();
    if (this.#over) return;
    this.socket.peek()?.close();
    const socket = new RoomSocket(code, guest.peek().token);
    socket.state.subscribe((state) => state && this.#hear(state));
    socket.open();
    this.#code = code;
    this.socket.value = socket;
  }

  /** @param {State} state */
  #hear({ room, seat, clock_ms: wait, watching }) {
    if (watching === "still_looking") {
      // Someone else has chosen to play the bots in this room, so we need another.
      this.socket.peek()?.close();
      return this.#askIn(0);
    }
    this.botsOfferedAt = performance.now() + (wait ?? 0);
    if (room.phase === "playing" && seat !== null) this.#begin();
  }

  #begin() {
    if (!this.#stop()) return;
    this.socket.peek()?.close();
    alertIfHidden(t("quick.found"), gameOf(this.#game).title);
    pendingCommands.set(this.#code, []);
    go(`/r/${this.#code}`, { replace: true });
  }

  #leave() {
    const socket = this.socket.peek();
    if (!this.#stop() || !socket) return;
    // If this does not get through, the server frees the seat soon after the socket closes.
    const close = () => socket.close();
    socket.send({ type: "leave" }).then(close, close);
    setTimeout(close, FAREWELL_MS);
  }

  /** False if the wait was already over. */
  #stop() {
    clearTimeout(this.#timer);
    const waiting = !this.#over;
    this.#over = true;
    return waiting;
  }
}
