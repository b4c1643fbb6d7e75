// The table as a whole screen, for live play and replays alike.
import { KITS } from "../games/catalogue.js";
import { classes, html } from "../html.js";
import { Plates } from "./plates.js";

/** @param {{stage: Stage, bar: Child, children?: Child} & import("./plates.js").Extras} props */
export function Surface({ stage, bar, children, ...extras }) {
  const { Board, Tally } = KITS[stage.game];
  const kinds = { replay: stage.replay, "your-turn": stage.legal.length && !stage.replay };
  return html`
    <main class="table-screen ${stage.game} ${classes(kinds)}">
      <div class="bar">${bar}</div>
      <${Plates} stage=${stage} Tally=${Tally} ...${extras} />
      <${Board} stage=${stage} />
      ${children}
    </main>
  `;
}
