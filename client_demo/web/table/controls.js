// The prompt, and the button that plays the move on show.
import { keyOf } from "./selection.js";
import { classes, html } from "../html.js";
import { t } from "../words.js";
import { ignoreHeldKey } from "./keyboard.js";

/**
 * `choices` are other moves to choose from. On a small screen they take the place of the `prompt`,
 * but never that of a hint or a refusal.
 * @param {{stage: Stage, move: Move | null, label: string, prompt: string, choices?: Child,
 *   notice: import("./turn.js").Notice | null}} props
 */
export function Controls({ stage, move, label, prompt, choices, notice }) {
  const { replay, advice } = stage;
  const advised = advice && keyOf(advice.move) === keyOf(move);
  const words = notice
    ? html`
        <p class="refusal" role="alert" key=${notice}>${notice.text}</p>
      `
    : advised
      ? html`
          <${Hint} key=${stage.turn} stage=${stage} advice=${advice} />
        `
      : html`
          <p class=${classes({ optional: choices })}>${prompt}</p>
        `;
  const button = html`
    <button
      class="button primary commit"
      aria-disabled=${!move}
      onClick=${() => move && stage.play(move)}
      onKeyDown=${ignoreHeldKey}
    >
      ${label}
    </button>
  `;
  return html`
    <div class="prompt">${replay?.prompt ?? [words, choices]}</div>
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
