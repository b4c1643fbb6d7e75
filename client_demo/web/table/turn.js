// What every game needs to take a turn: the choice being made, the prompt and the button.
import { html } from "../html.js";
import { useState } from "../vendor/preact.js";
import { listed, t } from "../words.js";

/** @param {Move} move */
const nameOf = (move) => `${move.card} ${[...(move.take ?? move.pass ?? [])].sort()}`;

/**
 * The move being put together. It lasts for one turn, and a hint replaces it.
 * @param {Stage} stage
 * @returns {[Move | null, (move: Move) => void]}
 */
export function useChoice({ turn, advice, legal }) {
  const [made, setMade] = useState({ turn: -1, advice, move: /** @type {Move | null} */ (null) });
  const move = made.turn === turn && made.advice === advice ? made.move : advice?.move;
  const current =
    move && legal.length ? (legal.find((m) => nameOf(m) === nameOf(move)) ?? move) : null;
  return [current, (chosen) => setMade({ turn, advice, move: chosen })];
}

/** @param {Stage} stage */
export function whoseTurn({ view, names, seat }) {
  if (view.winners.length) return t("match.over");
  if (view.sheet) return t("deal.over");
  const others = view.to_move.filter((each) => each !== seat).map((each) => names[each]);
  return others.length ? t("turn.waiting", { name: listed(others) }) : "…";
}

/** @param {{stage: Stage, move: Move | null, label: string, children: Child}} props */
export function Controls({ stage, move, label, children }) {
  const { replay, advice } = stage;
  const advised = advice && move && nameOf(advice.move) === nameOf(move);
  const prompt = advised
    ? html`
        <p class="advice">${t(`reason.${advice.reason}`)}</p>
      `
    : children;
  const button = html`
    <button
      class="button primary commit"
      aria-disabled=${!move}
      onClick=${() => move && stage.play(move)}
    >
      ${label}
    </button>
  `;
  return html`
    <div class="prompt">${replay?.prompt ?? prompt}</div>
    <div class="action">
      ${replay?.action ?? (stage.seat !== null && !stage.view.sheet && button)}
    </div>
  `;
}
