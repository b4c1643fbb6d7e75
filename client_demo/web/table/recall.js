// The last trick or capture: small in a corner of the table, and whole when it is tapped.
import { useState } from "preact/hooks";
import { cardLabel, Face, Minis } from "../cards/face.js";
import { html } from "../html.js";
import { Dialog } from "../parts/dialog.js";

const MOST_MINIS = 4;

/** @typedef {{card: Card, name?: string, marks?: string[]}} Recalled */
/** @typedef {{title: string, summary: string, cards: Recalled[]}} Memory */

/**
 * Give it a key for each deal, so that it starts each one closed.
 * @param {Memory & {pack: Pack}} props
 */
export function Recall({ title, summary, cards, pack }) {
  // Play goes on behind the dialog, which keeps what it was opened for.
  const [open, setOpen] = useState(/** @type {Memory | null} */ (null));
  const first = cards.slice(0, cards.length > MOST_MINIS ? MOST_MINIS - 1 : MOST_MINIS);
  return html`
    <button class="memory" title=${summary} onClick=${() => setOpen({ title, summary, cards })}>
      <small>${title}</small>
      <span>
        <${Minis} cards=${first.map(({ card }) => card)} pack=${pack} />
        ${
          first.length < cards.length &&
          html`
            <b>+${cards.length - first.length}</b>
          `
        }
      </span>
      <span class="unseen">${summary}</span>
    </button>
    ${
      open &&
      html`
        <${Dialog} title=${open.title} kind="baize" onClose=${() => setOpen(null)}>
          <ol class="recalled">
            ${open.cards.map(
              ({ card, name, marks = [] }) => html`
                <li>
                  <span role="img" aria-label=${cardLabel(card, pack)}>
                    <${Face} card=${card} pack=${pack} />
                  </span>
                  ${
                    name &&
                    html`
                      <bdi translate=${false} title=${name}>${name}</bdi>
                    `
                  }
                  ${marks.map(
                    (mark) => html`
                      <b>${mark}</b>
                    `,
                  )}
                </li>
              `,
            )}
          </ol>
          <p class="centred">${open.summary}</p>
        <//>
      `
    }
  `;
}
