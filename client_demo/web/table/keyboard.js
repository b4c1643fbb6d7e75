// Playing from the keyboard.
import { useEffect, useRef } from "preact/hooks";

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true));
addEventListener("pointerdown", () => (byKeyboard = false));

/**
 * A key that is held down must not go on to play the card that it has just chosen.
 * @param {KeyboardEvent} event
 */
export function ignoreHeldKey(event) {
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
}

/** @param {string} area */
const buttonsIn = (area) =>
  [...document.querySelectorAll(`${area} button`)].filter((each) => each instanceof HTMLElement);

/** @param {KeyboardEvent} event */
export const stepOf = ({ key }) => ({ ArrowLeft: -1, ArrowRight: 1 })[key] ?? 0;

/**
 * Left and right go along the cards. Up goes to the table, and down to the hand.
 * @param {KeyboardEvent} event
 */
export function steer(event) {
  ignoreHeldKey(event);
  if (event.shiftKey) return;
  const card = /** @type {HTMLElement} */ (event.currentTarget);
  const row = buttonsIn(card.closest(".hand") ? ".hand" : ".felt");
  const entry = (/** @type {string} */ area) =>
    buttonsIn(area).find((each) => each.matches(".raised")) ?? buttonsIn(area)[0];
  const next = {
    ArrowLeft: row[row.indexOf(card) - 1],
    ArrowRight: row[row.indexOf(card) + 1],
    ArrowUp: entry(".felt"),
    ArrowDown: entry(".hand"),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** @param {() => void} action For Escape, unless that closes a dialog. */
export function useEscape(action) {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    const press = (/** @type {KeyboardEvent} */ { key }) =>
      key === "Escape" && !document.querySelector("dialog[open]") && latest.current();
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/**
 * The card just played took the keyboard's place with it, so each turn starts from the hand.
 * @param {boolean} asked
 * @param {number} turn
 */
export function useFocusOnTurn(asked, turn) {
  useEffect(() => {
    const focused = document.activeElement;
    if (!asked || !byKeyboard || !focused?.matches("body, main, .commit")) return;
    buttonsIn(".hand")
      .find((card) => !card.matches(".faded"))
      ?.focus();
  }, [asked, turn]);
}
