// Cards that can be tapped, and the player's own.
import { cardLabel, Face } from "../cards/face.js";
import { classes, html } from "../html.js";
import { useEffect, useMemo, useRef } from "../vendor/preact.js";
import { t } from "../words.js";

const ONE_ROW = 5;

/**
 * Where there is no room for one long row.
 * @param {number} cards
 */
export const perRow = (cards) => (cards > ONE_ROW ? Math.ceil(cards / 2) : cards);

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true));
addEventListener("pointerdown", () => (byKeyboard = false));

/**
 * @typedef {object} Look
 * @property {Card} card
 * @property {boolean} raised Chosen.
 * @property {boolean} [marked] Could be chosen.
 * @property {boolean} [faded]
 * @property {string} [barred] Why it cannot be played.
 * @property {string} [tag]
 */

/** @param {Look & {pack: Pack, place: string, onTap(card: Card): void}} props */
export function CardButton({ card, pack, place, onTap, raised, marked, faded, barred, tag }) {
  const label = cardLabel(card, pack);
  const face = useMemo(
    () => html`
      <${Face} card=${card} pack=${pack} />
    `,
    [label],
  );
  return html`
    <button
      class=${classes({ card: true, raised, marked, faded: faded || barred })}
      data-card=${card}
      data-place=${place}
      aria-pressed=${raised}
      title=${barred || null}
      onClick=${() => onTap(card)}
      onKeyDown=${stepAside}
    >
      ${face}
      <span class="unseen">
        ${[label, marked && t("capture.marked"), barred].filter(Boolean).join(". ")}
      </span>
      ${
        tag &&
        html`
          <span class="tag">${tag}</span>
        `
      }
    </button>
  `;
}

/** @param {KeyboardEvent} event */
function stepAside(event) {
  const { previousElementSibling, nextElementSibling } = /** @type {Element} */ (event.target);
  const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
  if (next instanceof HTMLElement) next.focus();
}

/** @param {{stage: Stage, cards: Look[], onTap(card: Card): void}} props */
export function Hand({ stage, cards, onTap }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const asked = stage.legal.length > 0 && !stage.replay;
  useEffect(() => {
    // The card just played took the keyboard's place with it.
    const focused = document.activeElement;
    if (!asked || !byKeyboard || (focused !== document.body && !focused?.matches(".commit")))
      return;
    row.current?.querySelector(/** @type {"button"} */ ("button:not(.faded)"))?.focus();
  }, [asked, stage.turn]);
  return html`
    <section
      class=${classes({ hand: true, asked, "two-rows": cards.length > ONE_ROW })}
      aria-label=${t("hand")}
      inert=${Boolean(stage.replay)}
    >
      <div
        ref=${row}
        style=${{ "--cards": cards.length || 1, "--per-row": perRow(cards.length) || 1 }}
      >
        ${cards.map(
          (look) => html`
            <${CardButton}
              key=${look.card}
              pack=${stage.pack}
              place="hand"
              onTap=${onTap}
              ...${look}
            />
          `,
        )}
      </div>
    </section>
  `;
}
