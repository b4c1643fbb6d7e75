// A player's captured cards, face down, with a card turned crosswise for each sweep.
import { CardBack } from "../../cards/face.js";
import { classes, html } from "../../html.js";
import { t } from "../../words.js";
import { sweepsScore } from "./fanfare.js";

const MOST_CROSSWISE = 3;

/** @param {{stage: Stage<CaptureView>, seat: number}} props */
export function Pile({ stage: { view, game, options }, seat }) {
  const cards = view.captured[seat];
  const sweeps = sweepsScore(options) ? view.sweeps[seat] : 0;
  const crosswise = Math.min(sweeps, MOST_CROSSWISE);
  const label = [t("tally.cards", { n: cards }), sweeps && `${t(`line.sweeps.${game}`)}: ${sweeps}`]
    .filter(Boolean)
    .join(". ");
  return html`
    <span class="pile" role="img" aria-label=${label} title=${label}>
      ${Array.from(
        { length: crosswise },
        (_, n) => html`
          <b class="crosswise" style=${{ "--under": crosswise - 1 - n }}>
            ${n === crosswise - 1 && (sweeps > 1 ? `×${sweeps}` : "★")}
          </b>
        `,
      )}
      <span class=${classes({ packet: true, empty: !cards })} style=${{ "--cards": cards }}>
        ${
          cards > 0 &&
          html`
            <${CardBack} />
            <b>${cards}</b>
          `
        }
      </span>
    </span>
  `;
}
