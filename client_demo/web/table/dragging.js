// Dragging a card: to the table, or sideways to another place in the hand.
import { useLayoutEffect, useRef } from "preact/hooks";

/** A finger that moves less than this is tapping. */
const SLIP = 12;

/**
 * @typedef {object} Handlers
 * @property {(gesture: import("./gestures.js").Gesture) => void} act
 * @property {(card: Card, x: number, y: number) => void} shift It was moved that far in the hand.
 */

/**
 * The table card at a point: null on bare cloth, and undefined off the table.
 * @param {number} x
 * @param {number} y
 */
function targetAt(x, y) {
  const under = document.elementsFromPoint(x, y);
  if (!under.some((each) => each.matches(".felt, .aids, .plate:not(.near)"))) return undefined;
  return (
    under.find((each) => each.hasAttribute("data-target"))?.getAttribute("data-target") ?? null
  );
}

/** @param {Element | null} screen */
const scrolls = (screen) => screen !== null && screen.scrollHeight > screen.clientHeight + 1;

/**
 * Handlers for the element that holds the hand.
 * @param {Handlers} handlers
 * @param {unknown[]} moment When any of this changes, a card in the air goes back to the hand.
 */
export function useDragging(handlers, moment) {
  const drag = useRef({ handlers, abandon() {}, moved: false, mayScroll: false }).current;
  drag.handlers = handlers;
  useLayoutEffect(() => () => drag.abandon(), moment);

  /** @param {PointerEvent} down */
  function onPointerDown(down) {
    const element = /** @type {Element} */ (down.target).closest("button");
    if (!down.isPrimary || down.button) return;
    drag.abandon();
    drag.moved = false;
    drag.mayScroll = !element || scrolls(element.closest(".table-screen"));
    if (!element) return;
    const card = element.dataset.card ?? "";
    const listening = new AbortController();
    const offsetOf = (/** @type {PointerEvent} */ event) => [
      event.clientX - down.clientX,
      event.clientY - down.clientY,
    ];
    const lifted = element.getBoundingClientRect();
    const hand = /** @type {Element} */ (down.currentTarget).getBoundingClientRect();
    let sideways = false;
    /** @type {Card | null | undefined} */
    let over;

    /**
     * A card that slides along the hand may overshoot by its width, even onto the cloth.
     * @param {PointerEvent} event
     */
    const isSliding = ({ clientX: x, clientY: y }) =>
      sideways &&
      y >= hand.top &&
      y <= hand.bottom &&
      x >= hand.left - lifted.width &&
      x <= hand.right + lifted.width;

    /**
     * People aim with the finger or with the card, so bare cloth is where both miss.
     * @param {PointerEvent} event
     */
    function targetOf(event) {
      const pointedAt = targetAt(event.clientX, event.clientY);
      if (pointedAt !== null) return pointedAt;
      if (isSliding(event)) return undefined;
      const [x, y] = offsetOf(event);
      return targetAt(lifted.x + lifted.width / 2 + x, lifted.y + lifted.height / 2 + y) ?? null;
    }

    const putBack = () => {
      drag.abandon = () => {};
      listening.abort();
      element.style.translate = "";
      element.removeAttribute("data-carried");
    };
    drag.abandon = () => {
      putBack();
      if (over !== undefined) drag.handlers.act({ kind: "withdraw" });
    };

    /**
     * @param {"pointermove" | "pointerup" | "pointercancel"} type
     * @param {(event: PointerEvent) => void} handle
     */
    const on = (type, handle) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
        signal: listening.signal,
      });

    on("pointermove", (event) => {
      const [x, y] = offsetOf(event);
      if (!drag.moved && Math.hypot(x, y) < SLIP) return;
      if (!drag.moved) sideways = Math.abs(x) > Math.abs(y);
      drag.moved = true;
      element.setAttribute("data-carried", "");
      element.style.translate = `${x}px ${y}px`;
      const target = targetOf(event);
      if (target === over) return;
      over = target;
      drag.handlers.act(over === undefined ? { kind: "withdraw" } : { kind: "carry", card, over });
    });
    on("pointerup", (event) => {
      if (over !== undefined) {
        drag.abandon = putBack;
        listening.abort();
        drag.handlers.act({ kind: "drop", card, over });
        // The table is drawn first, so that a card that is played travels on from where it is.
        return void requestAnimationFrame(() => drag.abandon === putBack && putBack());
      }
      putBack();
      const [x, y] = offsetOf(event);
      if (isSliding(event)) drag.handlers.shift(card, x, y);
    });
    on("pointercancel", () => drag.abandon());
    addEventListener("keydown", ({ key }) => key === "Escape" && drag.abandon(), {
      signal: listening.signal,
      capture: true,
    });
  }

  /**
   * Where there is something to scroll to, a swipe is left to the browser, which ends the drag.
   * @param {TouchEvent} event
   */
  const onTouchMove = (event) => !drag.mayScroll && event.cancelable && event.preventDefault();

  /**
   * The click that ends a drag is no tap. One made by a key has no `detail`.
   * @param {MouseEvent} event
   */
  const onClickCapture = (event) => drag.moved && event.detail > 0 && event.stopPropagation();

  return { onPointerDown, onTouchMove, onClickCapture };
}
