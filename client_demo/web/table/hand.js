// The player's own cards, in a fan.
import { heldOrder, moveCard } from "../cards/order.js";
import { classes, html } from "../html.js";
import { t } from "../words.js";
import { closeFan, fan, LONGEST_SHORT_HAND, nearest } from "./arrangement.js";
import { CardButton } from "./card-button.js";
import { useDragging } from "./dragging.js";
import { stepOf, useEscape, useFocusOnTurn } from "./keyboard.js";
import { useBox } from "./measuring.js";

/**
 * `order` is the one that suits the game.
 * @param {{stage: Stage, looks: import("./card-button.js").Look[], order: "suit" | "rank",
 *   act(gesture: import("./gestures.js").Gesture): void}} props
 */
export function Hand({ stage, looks, order, act }) {
  const [ref, box] = useBox();
  const asked = stage.legal.length > 0 && !stage.replay;
  const held = heldOrder(stage, order);
  const cards = [...looks].sort((a, b) => held.indexOf(a.card) - held.indexOf(b.card));
  const barred = cards.map((look) => Boolean(look.barred));
  // A long hand has no room to part, and its cards must stay put while a pass is picked.
  const chosen = cards.length > LONGEST_SHORT_HAND ? -1 : cards.findIndex((look) => look.raised);
  const { width, rise, spots } = stage.replay?.hands
    ? closeFan(cards.length, box)
    : fan(barred, box, chosen);

  /** @type {import("./dragging.js").Handlers["shift"]} */
  function shift(card, x, y) {
    const from = spots[held.indexOf(card)];
    moveCard(stage, held, card, nearest(spots, from.x + x, from.y + y));
  }

  /** @param {KeyboardEvent} event */
  function shiftByKey(event) {
    const button = /** @type {HTMLElement} */ (event.target);
    const { card } = button.dataset;
    if (!card || !event.shiftKey || !stepOf(event)) return;
    moveCard(stage, held, card, held.indexOf(card) + stepOf(event));
    // A button that is moved in the page loses the focus.
    requestAnimationFrame(() => button.focus());
  }

  const moment = [stage.turn, asked, stage.advice, `${stage.view.hand}`];
  const dragging = useDragging({ act, shift }, moment);
  useFocusOnTurn(asked, stage.turn);
  useEscape(() => act({ kind: "escape" }));
  return html`
    <section
      ref=${ref}
      class=${classes({ hand: true, asked })}
      style=${{ "--width": `${width}px`, "--rise": `${rise}px` }}
      aria-label=${t("hand")}
      inert=${Boolean(stage.replay)}
      onKeyDown=${shiftByKey}
      ...${dragging}
    >
      ${
        box.width > 0 &&
        cards.map((look, n) => {
          const { x, y, tilt, row } = spots[n];
          return html`
            <${CardButton}
              key=${look.card}
              pack=${stage.pack}
              place="hand"
              style=${{ left: `${x}px`, top: `${y}px`, "--tilt": `${tilt}deg`, "--row": row }}
              home=${!stage.replay && n === barred.indexOf(false)}
              act=${act}
              ...${look}
            />
          `;
        })
      }
    </section>
  `;
}
