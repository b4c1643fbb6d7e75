// Plays out what has happened at a slow table since this browser last showed it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { signal } from "@preact/signals";
import { own } from "../../net/api.js";
import { lastSeen, noteSeen } from "../../site/last-seen.js";

/** Of anything earlier, only the score sheets are shown. */
const MOST_STEPS = 12;
const WHOLE_RECAP_MS = 12_000;
const LONGEST_STEP_MS = 2000;
const OPENING_MS = 900;
/** The table matters more than its recap, so it does not wait for ever. */
const PATIENCE_MS = 8000;

/** @typedef {{view: View, events: TableEvent[]}} Step */

/**
 * A recap's views do not know that the last deal was called, so what that changes is left out.
 * @param {View} view
 */
function positionOf(view) {
  const text = JSON.stringify({ ...view, max_deals: null, winners: null });
  return bytesToHex(sha256(utf8ToBytes(text)).slice(0, 8));
}

/** @param {State} state */
const hasRecaps = ({ room, seat, view }) => Boolean(room.slow && view) && seat !== null;

export class CatchUp {
  /** True from when the page is found to be behind until it shows the table as it is. */
  behind = signal(false);
  /** What is on screen meanwhile. It is null while a page that has shown nothing yet waits. */
  step = signal(/** @type {Step | null} */ (null));
  /** Whether the recap has stopped for that step's score sheet. */
  atSheet = signal(false);

  /** Whether every state since the last recap has been on screen. */
  #following = false;
  /** @type {State | null} */
  #state = null;
  /** @type {View | null} */
  #shown = null;
  /** @type {Step[]} */
  #remaining = [];
  /** @type {object | null} It tells the request in flight from one that is no longer wanted. */
  #request = null;
  #movedMeanwhile = false;
  #stepMs = 0;
  #timer = 0;

  /** Returns how to stop. */
  begin() {
    const changed = () => (document.hidden ? this.lookAway() : this.#review());
    document.addEventListener("visibilitychange", changed);
    return () => {
      document.removeEventListener("visibilitychange", changed);
      this.#stop();
    };
  }

  /** States may go unseen from now on. */
  lookAway() {
    this.#following = false;
    if (document.hidden) this.#stop();
  }

  /** @param {State} state */
  hear(state) {
    const before = this.#state;
    this.#state = state;
    if (state.room.match !== before?.room.match || state.seat !== before.seat || !state.room.slow) {
      this.#stop();
      this.#shown = null;
    }
    if (!this.behind.peek()) this.#review();
    else if (before?.view && state.view && positionOf(before.view) !== positionOf(state.view))
      this.#movedMeanwhile = true;
  }

  /** Goes on to the next score sheet that was missed, or else to the present. */
  skip() {
    const step = this.step.peek();
    const steps = step && this.#request === null ? [step, ...this.#remaining] : [];
    this.#remaining = steps.filter((each) => this.#hasUnreadSheet(each));
    this.#movedMeanwhile = false;
    this.#stepMs = 0;
    this.#advance();
  }

  /** @param {number} deal */
  sheetRead(deal) {
    if (this.#state?.room.slow) noteSeen(this.#state.room, { sheet: deal });
    if (this.atSheet.peek()) this.#advance();
  }

  #review() {
    const state = this.#state;
    if (!state || document.hidden || this.behind.peek()) return;
    if (state.view && hasRecaps(state)) {
      const missed = !this.#following && lastSeen(state.room).position !== positionOf(state.view);
      if (missed) return void this.#fetch(state.room);
      this.#see(state.room, state.view);
    }
    this.#following = true;
  }

  /**
   * @param {RoomInfo} room
   * @param {View} view
   */
  #see(room, view) {
    this.#shown = view;
    noteSeen(room, { position: positionOf(view), over: view.winners.length > 0 });
  }

  /** @param {RoomInfo} room */
  async #fetch(room) {
    const request = (this.#request = {});
    this.#movedMeanwhile = false;
    this.step.value = this.#shown && { view: this.#shown, events: [] };
    this.behind.value = true;
    this.#timer = setTimeout(() => this.skip(), PATIENCE_MS);
    /** @type {{match: string | null, steps: Step[]} | null} */
    const recap = await own("GET", `/rooms/${room.code}/recap`).catch(() => null);
    if (request !== this.#request) return;
    this.#request = null;
    this.#play(room, recap?.match === room.match ? recap.steps : []);
  }

  /**
   * @param {RoomInfo} room
   * @param {Step[]} steps
   */
  #play(room, steps) {
    const { position } = lastSeen(room);
    const seen = steps.map(({ view }) => positionOf(view)).lastIndexOf(position);
    const [first, ...rest] = steps
      .slice(Math.max(0, seen))
      .filter((step, n, all) => n >= all.length - MOST_STEPS - 1 || this.#hasUnreadSheet(step));
    if (!rest.length) return this.#finish();
    this.#remaining = rest;
    this.#stepMs = Math.min(LONGEST_STEP_MS, WHOLE_RECAP_MS / rest.length);
    this.#show({ view: first.view, events: [] }, OPENING_MS);
  }

  /**
   * The sheet that the table itself is showing is left to the table.
   * @param {Step} step
   */
  #hasUnreadSheet({ view }) {
    const { room, view: now } = /** @type {State} */ (this.#state);
    const current = now?.sheet && now.deal === view.deal;
    return Boolean(view.sheet) && view.deal > lastSeen(room).sheet && !current;
  }

  #advance() {
    const next = this.#remaining.shift();
    if (next) this.#show(next, this.#stepMs);
    else this.#finish();
  }

  /**
   * @param {Step} step
   * @param {number} ms
   */
  #show(step, ms) {
    clearTimeout(this.#timer);
    this.step.value = step;
    this.atSheet.value = false;
    this.#see(/** @type {State} */ (this.#state).room, step.view);
    this.#timer = setTimeout(() => {
      if (this.#hasUnreadSheet(step)) this.atSheet.value = true;
      else this.#advance();
    }, ms);
  }

  /** Moves that were made during the recap get one of their own. */
  #finish() {
    this.#following = !this.#movedMeanwhile;
    this.#stop();
    this.#review();
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#request = null;
    this.#remaining = [];
    this.behind.value = this.atSheet.value = false;
    this.step.value = null;
  }
}
