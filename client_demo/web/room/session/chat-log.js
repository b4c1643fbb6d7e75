// What has been said in a room, and what this browser has read or muted there.
import { signal } from "@preact/signals";
import { chatShown, remembered } from "../../preferences.js";
import { findPerson } from "./people.js";

const LINES_KEPT = 300;
const ROOMS_REMEMBERED = 30;

/**
 * A line of chat or a reaction. `at` is in Unix seconds, and is by this device's own clock for
 * one that was heard `live`.
 * @typedef {{id: string, person: string, text?: string, reaction?: string, at?: number | null,
 *   live?: boolean}} Remark
 */
/** @typedef {{code: string, muted: string[], lastRead: string}} RoomNotes */

const notes = remembered("chat-notes", /** @type {RoomNotes[]} */ ([]));

export class ChatLog {
  /** It is kept here so that it outlasts the dialog. */
  draft = signal("");

  #remarks = signal(/** @type {Remark[]} */ ([]));
  #room = signal(/** @type {import("./people.js").Peopled} */ ({}));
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
  hear({ room, chat, events }) {
    /** @type {Remark[]} */
    let remarks = chat ?? this.#remarks.peek();
    /** @type {Remark[]} */
    const heard = [];
    for (const event of events) {
      if (event.type === "forgotten") remarks = remarks.filter((r) => r.person !== event.person);
      if (event.type !== "chat" && event.type !== "reaction") continue;
      const id = event.type === "chat" ? event.id : `reaction ${this.#reactions++}`;
      if (remarks.some((remark) => remark.id === id)) continue;
      const remark = { ...event, id, at: Date.now() / 1000, live: true };
      remarks = [...remarks, remark].slice(-LINES_KEPT);
      heard.push(remark);
    }
    this.#remarks.value = remarks;
    this.#room.value = room;
    return this.#audible(heard);
  }

  shown() {
    return this.#audible(this.#remarks.value);
  }

  /**
   * Muted or not, since someone who has been blocked can still be reported.
   * @param {string} person
   */
  linesBy(person) {
    return this.#attributed(this.#lines()).filter((line) => line.person === person);
  }

  /** @param {string | null | undefined} reader */
  unread(reader) {
    const lines = this.#lines();
    const since = lines.slice(1 + lines.findIndex((line) => line.id === this.#notes().lastRead));
    return this.#audible(since).filter((line) => line.person !== reader).length;
  }

  markRead() {
    const lastRead = this.#lines().at(-1)?.id;
    if (lastRead && lastRead !== this.#notes().lastRead) this.#note({ lastRead });
  }

  muted() {
    const room = this.#room.value;
    return this.#notes().muted.map((person) => findPerson(room, person)?.person ?? person);
  }

  /** @param {string} person */
  toggleMute(person) {
    const others = this.muted().filter((each) => each !== person);
    this.#note({ muted: this.muted().includes(person) ? others : [...others, person] });
  }

  unmuteAll() {
    this.#note({ muted: [] });
  }

  /**
   * Each under the id that its author has now. Those of anyone who is no longer known are left out.
   * @param {Remark[]} remarks
   */
  #attributed(remarks) {
    return remarks.flatMap((remark) => {
      const author = findPerson(this.#room.value, remark.person);
      return author ? [{ ...remark, person: author.person }] : [];
    });
  }

  /** @param {Remark[]} remarks */
  #audible(remarks) {
    const muted = this.muted();
    return chatShown.value
      ? this.#attributed(remarks).filter((r) => !muted.includes(r.person))
      : [];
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
