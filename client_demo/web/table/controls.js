// The prompt, and the button that plays the move on show.
import { classes, html } from "../html.js";
import { useElapsed } from "../parts/timing.js";
import { t } from "../words.js";
import { ignoreHeldKey } from "./keyboard.js";
import { cardsOf, keyOf } from "./selection.js";

/** A move that has had no answer for this long is said to be on its way. */
const LATE_MS = 1000;
const RETURNED_MS = 6000;

/**
 * @typedef {object} Props
 * @property {Stage} stage
 * @property {Move | null} move The move on show.
 * @property {boolean} ready Whether the button does anything.
 * @property {string} label
 * @property {string} prompt
 * @property {Child} [choices] Other moves to choose from.
 * @property {import("./prompting.js").Notice | null} notice
 * @property {(gesture: import("./gestures.js").Gesture) => void} act
 */

/**
 * Why the last move came back, while its cards are in the hand and no other has been chosen.
 * @param {Stage} stage
 * @param {Move | null} shown
 */
function useReturned({ returned, view }, shown) {
  const old = useElapsed(returned, RETURNED_MS);
  if (!returned || old || (shown && keyOf(shown) !== keyOf(returned.move))) return null;
  return view.hand.includes(cardsOf(returned.move)[0]) ? returned : null;
}

/**
 * A refusal lies over the prompt, so that it moves nothing.
 * @param {Props} props
 */
export function Controls({ stage, move, ready, label, prompt, choices, notice, act }) {
  const { replay, advice, sent } = stage;
  const late = useElapsed(sent, LATE_MS) && sent;
  const returned = useReturned(stage, move);
  const objection = notice ?? returned;
  const refusal =
    objection &&
    html`
      <p class="refusal" role="alert" key=${objection}>${objection.text}</p>
    `;
  const words =
    advice?.reason && keyOf(advice.move) === keyOf(move)
      ? html`
          <${Hint} key=${stage.turn} stage=${stage} advice=${advice} />
        `
      : late
        ? html`
            <p class="late" role="status">${t("move.late")}</p>
          `
        : html`
            <p class=${classes({ optional: choices })}>${prompt}</p>
          `;
  const button = html`
    <button
      class="button primary commit"
      aria-disabled=${!ready}
      onClick=${(/** @type {Event} */ { timeStamp: at }) => act({ kind: "button", at })}
      onKeyDown=${ignoreHeldKey}
    >
      ${label}
    </button>
  `;
  return html`
    <div class="prompt">${replay?.prompt ?? [words, choices, refusal]}</div>
    <div class="action">
      ${replay?.action ?? (stage.seat !== null && !stage.view.sheet && button)}
    </div>
  `;
}

/** @param {{stage: Stage, advice: Advice}} props */
const Hint = ({ stage, advice: { move, reason, facts } }) =>
  facts?.length && stage.Reason
    ? html`
        <${stage.Reason} stage=${stage} move=${move} facts=${facts} />
      `
    : html`
        <p class="advice">${t(`reason.${reason}`)}</p>
      `;
