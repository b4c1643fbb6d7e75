// What has been said in a room, and what this browser has read or muted there.
import { chatShown, remembered } from "../../preferences.js";
import { signal } from "../../vendor/preact.js";

const LINES_KEPT = 100;
const ROOMS_REMEMBERED = 30;

/**
 * A line of chat or a reaction. `at` is when it was heard, for those that were heard live.
 * @typedef {{id: string, person: string, name: string, text?: string, reaction?: string,
 *   at?: number}} Remark
 */
/** @typedef {{code: string, muted: string[], lastRead: string}} RoomNotes */

const notes = remembered("chat-notes", /** @type {RoomNotes[]} */ ([]));

export class ChatLog {
  /** It is kept here so that it outlasts the dialog. */
  draft = signal("");

  #remarks = signal(/** @type {Remark[]} */ ([]));
  #reactions = 0;
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  /**
   * Takes in a state, and returns the remarks that are new and not muted.
   * @param {State} state
   */
  hear({ chat, events }) {
    /** @type {Remark[]} */
    let remarks = chat ?? this.#remarks.peek();
    /** @type {Remark[]} */
    const heard = [];
    for (const event of events) {
      if (event.type === "forgotten") remarks = remarks.filter((r) => r.person !== event.person);
      if (event.type !== "chat" && event.type !== "reaction") continue;
      const id = event.type === "chat" ? event.id : `reaction ${this.#reactions++}`;
      if (remarks.some((remark) => remark.id === id)) continue;
      const remark = { ...event, id, at: performance.now() };
      remarks = [...remarks, remark].slice(-LINES_KEPT);
      heard.push(remark);
    }
    this.#remarks.value = remarks;
    return heard.filter((remark) => this.shown().includes(remark));
  }

  shown() {
    const { muted } = this.#notes();
    return chatShown.value ? this.#remarks.value.filter((r) => !muted.includes(r.person)) : [];
  }

  /** @param {string | null | undefined} reader */
  unread(reader) {
    const lines = this.#lines();
    const since = lines.slice(1 + lines.findIndex((line) => line.id === this.#notes().lastRead));
    const shown = this.shown();
    return since.filter((line) => line.person !== reader && shown.includes(line)).length;
  }

  markRead() {
    const lastRead = this.#lines().at(-1)?.id;
    if (lastRead && lastRead !== this.#notes().lastRead) this.#note({ lastRead });
  }

  muted() {
    return this.#notes().muted;
  }

  /** @param {string} person */
  toggleMute(person) {
    const others = this.muted().filter((each) => each !== person);
    this.#note({ muted: this.muted().includes(person) ? others : [...others, person] });
  }

  unmuteAll() {
    this.#note({ muted: [] });
  }

  #lines() {
    return this.#remarks.value.filter((remark) => remark.text);
  }

  /** @returns {RoomNotes} */
  #notes() {
    const code = this.#code;
    return notes.value.find((each) => each.code === code) ?? { code, muted: [], lastRead: "" };
  }

  /** @param {Partial<RoomNotes>} change */
  #note(change) {
    const others = notes.value.filter((each) => each.code !== this.#code);
    notes.value = [{ ...this.#notes(), ...change }, ...others].slice(0, ROOMS_REMEMBERED);
  }
}
