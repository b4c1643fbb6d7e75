// The operator's strings. They are kept apart from the players', which every visitor downloads.
import { signal } from "@preact/signals";
import { fetchStrings, fill } from "../words.js";

const strings = signal(/** @type {Record<string, string>} */ ({}));

export const hasWords = () => "title" in strings.value;

/** @param {string} language */
export async function loadAdminWords(language) {
  strings.value = await fetchStrings(`admin/locales/${language}.json`);
  return language;
}

/**
 * Like `t`.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const say = (key, values = {}) => fill(strings.value[key], values);
