// The table as it was, while what a player has missed is played out.
import { Cappotto, SheetTable } from "../../board/sheet.js";
import { KITS } from "../../games/catalogue.js";
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { t } from "../../words.js";
import { commentOn } from "../session/news.js";

/** @typedef {import("../session/catch-up.js").CatchUp} CatchUp */

/**
 * It is a replay with no legal move, so nothing can be played or prepared on it.
 * @param {Stage} live
 * @param {import("../session/catch-up.js").Step} step
 * @param {CatchUp} catchUp
 * @returns {Stage}
 */
export function recapStage(live, { view, events }, catchUp) {
  const { max_deals } = live.view;
  const stage = {
    ...live,
    ...{ view: { ...view, max_deals }, events, turn: -1, legal: [], stars: [], play() {} },
    ...{ advice: null, sent: null, returned: null },
  };
  const told = events
    .map((event) => KITS[live.game].tell(event, stage))
    .filter(Boolean)
    .join(" ");
  const caption = told || events.map((event) => commentOn(event, stage)).find(Boolean);
  const prompt = html`
    <p class="recap" aria-live="polite">${caption}</p>
  `;
  const action = html`
    <button class="button skip" onClick=${() => catchUp.skip()}>${t("recap.skip")}</button>
  `;
  return { ...stage, replay: { prompt, action } };
}

/** @param {{stage: Stage, catchUp: CatchUp}} props */
export function MissedSheet({ stage, catchUp }) {
  const { sheet, deal } = stage.view;
  if (!sheet || !catchUp.atSheet.value) return null;
  const close = () => catchUp.sheetRead(deal);
  const footer = html`
    <button class="button primary" onClick=${close}>${t("continue")}</button>
  `;
  return html`
    <${Dialog} title=${t("sheet")} kind="scores" onClose=${close} footer=${footer}>
      <h3 class="centred">${t("deal", { n: deal + 1 })}</h3>
      <${Cappotto} stage=${stage} sheet=${sheet} />
      <${SheetTable} stage=${stage} sheet=${sheet} />
    <//>
  `;
}
