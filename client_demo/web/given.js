// What the server put into the page, so that the first screen need not ask for it.

/**
 * @typedef {object} Given
 * @property {string} root The path that the whole app is served under. Usually empty.
 * @property {string} version The bundle's.
 * @property {Record<string, string>} files Hashed names, by plain ones.
 * @property {Record<string, unknown>} answers By path, what the API answers to anybody.
 * @property {Listing | null} invite The room that the page was opened at, as a stranger sees it.
 */

/** @type {Given} */
export const given = JSON.parse(document.getElementById("given")?.textContent ?? "");
