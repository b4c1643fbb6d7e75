import htm from "htm";
import { h } from "preact";

/** Markup. Whatever is put into it is text or an attribute's value, never markup itself. */
export const html = htm.bind(h);

/** @param {Record<string, unknown>} wanted */
export const classes = (wanted) =>
  Object.keys(wanted)
    .filter((name) => wanted[name])
    .join(" ");

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/** @param {() => unknown} action */
export const onSubmit = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};
