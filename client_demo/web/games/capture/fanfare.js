// Why the table is bare: a sweep, or the leftovers going to whoever captured last.
import { useRef } from "preact/hooks";
import { Minis } from "../../cards/face.js";
import { html } from "../../html.js";
import { t } from "../../words.js";

/** @param {Options} options */
export const sweepsScore = (options) => options.sweeps !== false;

/**
 * The event that ended the deal, if this page saw it. The view alone does not tell a sweep with
 * the last card from an earlier one that was followed by leftovers.
 * @param {import("./table.js").CaptureStage} stage
 */
function useFinalEvent({ view, events }) {
  const seen = useRef(/** @type {TableEvent | undefined} */ (undefined));
  const latest = events.filter((event) => "take" in event).at(-1);
  seen.current = view.sheet ? (latest ?? seen.current) : undefined;
  return seen.current;
}

/** @param {{stage: import("./table.js").CaptureStage}} props */
export function Fanfare({ stage }) {
  const { view, game, names, pack, options } = stage;
  const final = useFinalEvent(stage);
  if (final?.type === "leftovers") {
    return html`
      <p class="fanfare leftovers">
        ${t("capture.leftovers", { name: names[final.seat] })}
        <${Minis} cards=${final.take} pack=${pack} />
      </p>
    `;
  }
  const last = view.last_capture;
  const bare = !view.table.length && !("builds" in view && view.builds.length);
  if (!last?.sweeps || !sweepsScore(options) || !bare || (view.sheet && !final)) return null;
  return html`
    <p class="fanfare" key=${last.take[0]}>
      <strong>${t(`sweep.${game}`)}${last.sweeps > 1 && ` ×${last.sweeps}`}</strong>
      ${
        last.card
          ? html`
              <bdi translate=${false}>${names[last.seat]}</bdi>
            `
          : t("capture.opened", { name: names[last.seat], n: 15 * last.sweeps })
      }
    </p>
  `;
}
