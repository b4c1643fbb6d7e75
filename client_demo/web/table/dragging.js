// Dragging a card from the hand to the table.
import { useEffect, useRef } from "preact/hooks";

/** A finger that moves less than this is tapping. */
const SLIP = 12;

/**
 * @typedef {object} Carried
 * @property {(target: Card | null) => void} over The card is now above this table card, or none.
 * @property {() => boolean} drop It was let go over the table. True if that played it.
 */
/** @typedef {(card: Card) => Carried | null} Lift Null if the card cannot be played. */

/**
 * The table card under the pointer: null on bare cloth, and undefined off the table.
 * @param {PointerEvent} event
 */
function targetOf({ clientX, clientY }) {
  const under = document.elementsFromPoint(clientX, clientY);
  if (!under.some((each) => each.matches(".felt, .aids, .plate:not(.near)"))) return undefined;
  return (
    under.find((each) => each.hasAttribute("data-target"))?.getAttribute("data-target") ?? null
  );
}

/** @param {HTMLElement} element */
function putBack(element) {
  element.style.translate = "";
  element.removeAttribute("data-carried");
}

/**
 * Handlers for the element that holds the hand.
 * @param {Lift | undefined} lift
 * @param {boolean} asked
 * @param {string} moment When this changes, a card in the air goes back to the hand.
 */
export function useDragging(lift, asked, moment) {
  const drag = useRef({ finish() {}, moved: false }).current;
  useEffect(() => () => drag.finish(), [moment]);
  // Being asked again means that the move was refused.
  useEffect(() => void (asked && drag.finish()), [asked]);

  /** @param {PointerEvent} down */
  function onPointerDown(down) {
    const element = /** @type {Element} */ (down.target).closest("button");
    if (!down.isPrimary || down.button) return;
    drag.moved = false;
    if (!lift || !element) return;
    const listening = new AbortController();
    /** @type {Carried | null} */
    let carried = null;
    /** @type {Card | null} */
    let aimed = null;
    drag.finish();
    drag.finish = () => (listening.abort(), putBack(element));

    /**
     * @param {"pointermove" | "pointerup" | "pointercancel"} type
     * @param {(event: PointerEvent) => void} handle
     */
    const on = (type, handle) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
        signal: listening.signal,
      });

    on("pointermove", (event) => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!carried && Math.hypot(x, y) < SLIP) return;
      drag.moved = true;
      carried ??= lift(element.dataset.card ?? "");
      if (!carried) return drag.finish();
      element.setAttribute("data-carried", "");
      element.style.translate = `${x}px ${y}px`;
      const target = targetOf(event) ?? null;
      if (target !== aimed) carried.over((aimed = target));
    });
    on("pointerup", (event) => {
      // A card that has been played waits where it was dropped until the server answers.
      if (targetOf(event) !== undefined && carried?.drop()) listening.abort();
      else drag.finish();
    });
    on("pointercancel", () => drag.finish());
    addEventListener("keydown", ({ key }) => key === "Escape" && drag.finish(), {
      signal: listening.signal,
    });
  }

  /**
   * The click that ends a drag is no tap. One made by a key has no `detail`.
   * @param {MouseEvent} event
   */
  const onClickCapture = (event) => drag.moved && event.detail > 0 && event.stopPropagation();

  return { onPointerDown, onClickCapture };
}
