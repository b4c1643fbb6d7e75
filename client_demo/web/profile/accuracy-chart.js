// Accuracy, match by match. The points are too close for a finger to be sure of, so a tap picks the
// nearest and names it below, where it can be opened or stepped from.
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { IconButton } from "../parts/icons.js";
import { at } from "../router.js";
import { listed, percentage, t, timeName } from "../words.js";

/** @typedef {{matches: ReviewedMatch[], picked: number, onPick(n: number): void}} Choice */

/** The scale ends at a whole number of these parts. */
const PARTS = 5;
/** The room left at each side for a point's width, as a share of the whole. */
const MARGIN = 0.04;

/** @param {{matches: ReviewedMatch[]}} props Oldest first. */
export function AccuracyChart({ matches }) {
  const [picked, setPicked] = useState(matches.length - 1);
  const choice = { matches, picked, onPick: setPicked };
  return html`
    <figure class="accuracy">
      <figcaption>${t("accuracy.title")}</figcaption>
      ${
        matches.length > 1 &&
        html`
          <${Plot} ...${choice} />
        `
      }
      <${Picked} ...${choice} />
    </figure>
  `;
}

/** @param {Choice} props */
function Plot({ matches, picked, onPick }) {
  const last = matches.length - 1;
  const shares = matches.map((each) => each.accuracy);
  const low = Math.min(PARTS - 1, Math.floor(PARTS * Math.min(...shares))) / PARTS;
  const scale = [1, (1 + low) / 2, low];
  const across = (/** @type {number} */ n) => MARGIN + ((1 - 2 * MARGIN) * n) / last;
  const x = (/** @type {number} */ n) => `${100 * across(n)}%`;
  const y = (/** @type {number} */ share) => `${(100 * (1 - share)) / (1 - low)}%`;

  /** @param {MouseEvent} event */
  function pickNearest({ currentTarget, clientX }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const distances = matches.map((_, n) => Math.abs(left + width * across(n) - clientX));
    onPick(distances.indexOf(Math.min(...distances)));
  }

  return html`
    <div class="plot">
      <div class="scale" aria-hidden="true">
        ${scale.map(
          (share) => html`
            <span>${percentage(share)}</span>
          `,
        )}
      </div>
      <svg
        role="img"
        aria-label=${t("accuracy.described", { figures: listed(shares.map(percentage)) })}
        onClick=${pickNearest}
      >
        ${scale.map(
          (share) => html`
            <line class="rule" x2="100%" y1=${y(share)} y2=${y(share)} />
          `,
        )}
        ${shares.slice(1).map(
          (share, n) => html`
            <line x1=${x(n)} y1=${y(shares[n])} x2=${x(n + 1)} y2=${y(share)} />
          `,
        )}
        ${shares.map(
          (share, n) => html`
            <circle cx=${x(n)} cy=${y(share)} r="3" />
          `,
        )}
        <circle class="picked" cx=${x(picked)} cy=${y(shares[picked])} r="7" />
      </svg>
    </div>
  `;
}

/** @param {Choice} props */
function Picked({ matches, picked, onPick }) {
  const { match, accuracy, finished, against } = matches[picked];
  const step = (
    /** @type {string} */ icon,
    /** @type {string} */ label,
    /** @type {number} */ to,
  ) =>
    matches.length > 1 &&
    html`
      <${IconButton}
        name=${icon}
        label=${label}
        aria-disabled=${!matches[to]}
        onClick=${() => matches[to] && onPick(to)}
      />
    `;
  return html`
    <div class="stepper">
      ${step("back", t("accuracy.earlier"), picked - 1)}
      <a href=${at(`/m/${match}`)} aria-live="polite">
        <b>${percentage(accuracy)}</b>
        <small>${timeName(finished)}</small>
        <small>${against && t(`against.${against}`)}</small>
      </a>
      ${step("next", t("accuracy.later"), picked + 1)}
    </div>
  `;
}
