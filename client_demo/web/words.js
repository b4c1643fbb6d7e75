// Everything that the client says, in the player's language.
import { signal } from "@preact/signals";
import { given } from "./given.js";
import { remembered } from "./preferences.js";
import { at } from "./router.js";

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", es: "Español", it: "Italiano", fr: "Français" };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

const chosen = remembered("language", "");
const loaded = signal({ language: "en", strings: /** @type {Record<string, string>} */ ({}) });

export const language = () => loaded.value.language;

/** The language as it is written where the player lives, for dates and lists. */
export const region = () =>
  navigator.languages.find((tag) => tag.startsWith(language())) ?? language();

/**
 * @param {string} name A file's plain name, such as `locales/en.json`.
 * @returns {Promise<Record<string, string>>}
 */
export async function fetchStrings(name) {
  let response = await fetch(at(`/static/${given.files[name]}`));
  // An upgrade takes the hashed name away. The plain one leads to the new file.
  if (response.status === 404) response = await fetch(at(`/static/${name}`));
  if (!response.ok) throw new Error(`${name} was answered with ${response.status}`);
  return response.json();
}

/** The page's own language comes last. The server chose it, and may have been told of more. */
const preferred = () =>
  [chosen.peek(), ...navigator.languages, document.documentElement.lang]
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

/** @param {string} [choice] Without one, the last choice, or else the browser's language. */
export async function loadLanguage(choice) {
  const code = choice ?? preferred();
  const strings = await fetchStrings(`locales/${code}.json`);
  document.documentElement.lang = code;
  if (choice) chosen.value = choice;
  loaded.value = { language: code, strings };
}

/** A language that is chosen in one tab is spoken in all of them. */
export function followLanguage() {
  chosen.subscribe((code) => {
    if (code && code !== document.documentElement.lang) loadLanguage().catch(console.warn);
  });
}

/** @param {string} key */
export const canSay = (key) => key in loaded.value.strings;

/**
 * A text, with its `{places}` filled. One written `singular|plural` goes by the value `n`.
 * @param {string} text
 * @param {Record<string, string | number>} [values]
 */
export function fill(text, values = {}) {
  const [one, other = one] = text.split("|");
  const single = other !== one && new Intl.PluralRules(language()).select(+values.n) === "one";
  return (single ? one : other).replace(/\{(\w+)\}/g, (_, name) => isolated(`${values[name]}`));
}

/**
 * The string of that key, filled.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values) {
  if (!canSay(key)) console.error(`no string for ${key}`);
  return fill(loaded.value.strings[key] ?? key, values);
}

/**
 * A right-to-left name must not reorder the sentence around it.
 * @param {string} text
 */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(region()).format(items.map(isolated));

/**
 * @param {string[]} names
 * @param {string[]} figures
 */
export const bySeat = (names, figures) =>
  names.map((name, seat) => `${isolated(name)} ${figures[seat]}`).join(" · ");

/** @param {number} n */
export const figure = (n) => `${n}`.replace("-", "−");

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${n}` : figure(n));

/** @param {number} share From 0 to 1. */
export const percentage = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {string} day As 2026-12-31. */
export const dayName = (day) =>
  new Date(day).toLocaleDateString(region(), { dateStyle: "long", timeZone: "UTC" });

/** @param {string} moment */
export const timeName = (moment) =>
  new Date(moment).toLocaleString(region(), { dateStyle: "medium", timeStyle: "short" });

/**
 * A day and an hour to come, in this device's time zone.
 * @param {number} start In Unix seconds.
 */
export const eveningName = (start) =>
  new Date(1000 * start).toLocaleString(region(), {
    ...{ weekday: "long", day: "numeric", month: "long" },
    ...{ hour: "numeric", minute: "2-digit" },
  });

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/**
 * In the largest unit that measures it exactly. Two minutes are still said in seconds.
 * @param {number} seconds
 * @param {"long" | "narrow"} [unitDisplay]
 */
export function durationName(seconds, unitDisplay = "long") {
  const exact = UNITS.find(([, each]) => seconds > 120 && seconds % each === 0);
  const [unit, length] = exact ?? ["second", 1];
  return (seconds / length).toLocaleString(region(), { style: "unit", unit, unitDisplay });
}

/** @typedef {{name: string, alike?: number | null}} Named */

/**
 * The server numbers those in a room whose names look the same.
 * @param {Named} person
 */
export function nameOf({ name, alike }) {
  const shown = name || t("someone");
  return alike ? `${isolated(shown)} (${alike})` : shown;
}

/**
 * Names by seat. Two that the server has not told apart get their seat's number.
 * @param {(Named | null)[]} seats
 */
export function namesOf(seats) {
  const names = seats.map((seat) => (seat ? nameOf(seat) : ""));
  const look = (/** @type {string} */ name) =>
    name.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();
  const shared = (/** @type {string} */ name) =>
    names.filter((other) => look(other) === look(name)).length > 1;
  return names.map((name, seat) =>
    name && shared(name) ? `${isolated(name)} (${seat + 1})` : name,
  );
}
