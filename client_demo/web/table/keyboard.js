// Playing from the keyboard.
import { useEffect } from "preact/hooks";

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

/**
 * Left and right go along the cards. Up goes to the table, and down to the hand.
 * @param {KeyboardEvent} event
 */
export function steer(event) {
  ignoreHeldKey(event);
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

/**
 * The card just played took the keyboard's place with it, so each turn starts from the hand.
 * @param {boolean} asked
 * @param {number} turn
 */
export function useFocusOnTurn(asked, turn) {
  useEffect(() => {
    const focused = document.activeElement;
    if (!asked || !byKeyboard || (focused !== document.body && !focused?.matches(".commit")))
      return;
    buttonsIn(".hand")
      .find((card) => !card.matches(".faded"))
      ?.focus();
  }, [asked, turn]);
}
