// A passing message for everyone, and running commentary for screen readers.
import { computed, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { html } from "../html.js";
import { explain } from "../net/api.js";
import { place } from "../router.js";

const SHOWN_MS = 4000;
const MS_A_LETTER = 70;
/** A notice this new when the page changes was meant for the page that comes next. */
const HANDOVER_MS = 500;
const LINES_KEPT = 8;

const notice = signal(/** @type {{text: string, since: number} | null} */ (null));
const commentary = signal(/** @type {{key: number, text: string}[]} */ ([]));
let lines = 0;

// This goes by when the address changes, since a slow phone may draw the next page much later.
computed(() => place.value.pathname).subscribe(() => {
  const shown = notice.peek();
  if (shown && performance.now() - shown.since > HANDOVER_MS) notice.value = null;
});

/** @param {string} text */
export function notify(text) {
  notice.value = { text, since: performance.now() };
}

/** @param {unknown} error */
export const complain = (error) => notify(explain(error));

/** @param {string} text */
export function announce(text) {
  commentary.value = [...commentary.peek(), { key: lines++, text }].slice(-LINES_KEPT);
}

export function Notices() {
  const shown = notice.value;
  const toast = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (!shown) return;
    toast.current?.showPopover?.(); // The only way to be seen above an open dialog.
    const ms = Math.max(SHOWN_MS, shown.text.length * MS_A_LETTER);
    const timer = setTimeout(() => (notice.value = null), ms);
    return () => clearTimeout(timer);
  }, [shown]);
  useEffect(() => () => void (commentary.value = []), [place.value.pathname]);
  return html`
    <div role="alert">
      ${
        shown &&
        html`
          <p class="toast" popover="manual" key=${shown} ref=${toast}>${shown.text}</p>
        `
      }
    </div>
    <div class="unseen" role="log" aria-live="polite">
      ${commentary.value.map(
        ({ key, text }) => html`
          <p key=${key}>${text}</p>
        `,
      )}
    </div>
  `;
}
