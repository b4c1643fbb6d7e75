// A card that can be tapped.
import { useMemo } from "preact/hooks";
import { cardLabel, Face } from "../cards/face.js";
import { classes, html } from "../html.js";
import { t } from "../words.js";
import { steer } from "./keyboard.js";

/**
 * @typedef {object} Look
 * @property {Card} card
 * @property {boolean} raised Part of the move on show.
 * @property {boolean} [picked] On the table, and chosen by the player rather than suggested.
 * @property {boolean} [marked] Could be chosen.
 * @property {boolean} [faded]
 * @property {string} [barred] Why it cannot be played.
 * @property {string} [tag]
 */

/**
 * A slant of a degree or two that is always the same for a card, as if a hand had put it down.
 * @param {Card} card
 */
export const slantOf = (card) => ((7 * parseInt(card) + card.charCodeAt(card.length - 1)) % 5) - 2;

/**
 * The button stays where it is and takes taps, while the `leaf` inside it turns and travels.
 * The focus returns to the `home` card from a dialog that nothing opened.
 * @param {Look & {pack: Pack, place: "hand" | "table", style: object, home?: boolean,
 *   act(gesture: import("./gestures.js").Gesture): void}} props
 */
export function CardButton({ card, pack, place, style, home, act, ...look }) {
  const { raised, picked, marked, faded, barred, tag } = look;
  const label = cardLabel(card, pack);
  const face = useMemo(
    () => html`
      <${Face} card=${card} pack=${pack} />
    `,
    [label],
  );
  const notes = [label, raised && !picked && marked && t("capture.suggested")];
  return html`
    <button
      class=${classes({ card: true, raised, picked, marked, faded: faded || barred })}
      style=${style}
      data-card=${card}
      data-place=${place}
      data-target=${place === "table" ? card : null}
      data-focus-home=${home ? "" : null}
      aria-pressed=${picked ?? raised}
      title=${barred || null}
      onClick=${(/** @type {Event} */ { timeStamp: at }) => act({ kind: place, card, at })}
      onKeyDown=${steer}
    >
      <span class="leaf">
        ${face}
        ${
          tag &&
          html`
            <span class="tag">${tag}</span>
          `
        }
      </span>
      <span class="unseen">
        ${[...notes, marked && !raised && t("capture.marked"), barred].filter(Boolean).join(". ")}
      </span>
    </button>
  `;
}
