// The score sheet after each deal, and the result after the last.
import { useEffect, useState } from "preact/hooks";
import { Cappotto, Proof, SheetTable } from "../../board/sheet.js";
import { isPractice, reviewPath } from "../../coach/parts.js";
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { IconButton } from "../../parts/icons.js";
import { useLoad } from "../../parts/loading.js";
import { useElapsed } from "../../parts/timing.js";
import { at } from "../../router.js";
import { Pending } from "../../site/page.js";
import { namesOf, t } from "../../words.js";
import { Result } from "../finishing/result.js";
import { RequestBanner } from "../seating/requests.js";
import { resultOf } from "../session/people.js";
import { aloneWithBots } from "../session/roster.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/** Time to see the last card played before the sheet covers it. */
const LAST_CARD_MS = 1500;

/**
 * The sheet, which opens by itself, and the button that brings it back.
 * @param {Here} here
 */
export function useScores(here) {
  const { session, state } = here;
  const { room } = state;
  const view = /** @type {View} */ (state.view);
  const latest = view.sheet ? view.deal : view.deal - 1;
  const [open, setOpen] = useState(false);
  const [presented, setPresented] = useState(-1);
  // It waits for any other dialog to be closed, such as a line of chat being typed.
  const behind = session.catchUp.behind.value;
  const free = !session.dialog.value && !behind;
  // A sheet that opened while the page was hidden has its place in the recap.
  useEffect(() => {
    if (!behind) return;
    setOpen(false);
    setPresented(-1);
  }, [behind]);
  const due = useElapsed(latest, LAST_CARD_MS) && Boolean(view.sheet) && free;
  useEffect(() => {
    if (due && presented < latest) present();
  }, [due, latest]);
  // A slow reader may keep it open into the next deal, unless their clock would be running.
  useEffect(() => {
    if (!view.sheet && room.turn_seconds && !room.slow) setOpen(false);
  }, [view.deal]);
  if (latest < 0 || behind || isPractice(room)) return {};

  function present() {
    setPresented(latest);
    setOpen(true);
  }

  function close() {
    setOpen(false);
    session.catchUp.sheetRead(latest);
    if (view.sheet && room.phase === "playing" && state.seat !== null)
      session.ask({ type: "ready" });
  }

  const sheets = html`
    <${Sheets} key=${latest} ...${here} latest=${latest} />
  `;
  const Sheet = room.phase === "finished" ? Result : BetweenDeals;
  return {
    button: html`
      <${IconButton} name="trophy" label=${t("sheet")} onClick=${present} />
    `,
    dialog:
      open &&
      free &&
      html`
        <${Sheet} ...${here} onClose=${close}>${sheets}<//>
      `,
  };
}

/** @param {Here & {onClose(): void, children: Child}} props */
function BetweenDeals({ session, state, onClose, children }) {
  const footer = html`
    <button class="button primary" onClick=${onClose}>
      ${t(state.legal.length ? "sheet.your_turn" : "continue")}
    </button>
  `;
  return html`
    <${Dialog} title=${t("sheet")} kind="scores" onClose=${onClose} footer=${footer}>
      <${RequestBanner} session=${session} state=${state} />
      ${children}
    <//>
  `;
}

/**
 * Every finished deal of the match. Those that this browser did not see come from the server.
 * @param {Here & {latest: number}} props
 */
function Sheets({ session, state, latest }) {
  const [deal, setDeal] = useState(latest);
  const { room } = state;
  const reviewable = aloneWithBots(state) && !room.daily && room.phase === "playing";
  const names = namesOf(room.result?.length ? resultOf(room) : room.seats);
  const seen = session.scored.value;
  const missed = Object.keys(seen).length <= latest;
  /** @type {ReturnType<typeof useLoad<DealSheets>>} */
  const stored = useLoad(missed ? `/rooms/${session.code}/sheets` : null);
  const found = stored.data?.sheets.find((each) => each.deal === deal);
  const view = /** @type {View} */ (state.view);
  const scored =
    seen[deal] ??
    (found && {
      stage: session.stageOf(state, { ...view, deal, totals: found.totals }),
      sheet: found.sheet,
      verdict: null,
    });
  const step = (
    /** @type {string} */ name,
    /** @type {string} */ label,
    /** @type {number} */ to,
  ) =>
    latest > 0 &&
    html`
      <${IconButton}
        name=${name}
        label=${label}
        aria-disabled=${to < 0 || to > latest}
        onClick=${() => setDeal(Math.max(0, Math.min(latest, to)))}
      />
    `;
  return html`
    <div class="stepper deals">
      ${step("back", t("previous"), deal - 1)}
      <h3 aria-live="polite">${t("deal", { n: deal + 1 })}</h3>
      ${step("next", t("next"), deal + 1)}
      ${
        reviewable &&
        html`
          <a class="button quiet" href=${at(reviewPath(room, deal))}>${t("coach.review_deal")}</a>
        `
      }
    </div>
    ${
      scored
        ? html`
            ${
              room.phase !== "finished" &&
              html`
                <${Cappotto} ...${scored} stage=${{ ...scored.stage, names }} />
              `
            }
            <${SheetTable} ...${scored} stage=${{ ...scored.stage, names }} />
            <${Proof} verdict=${scored.verdict} />
          `
        : html`
            <${Pending} ...${stored} />
          `
    }
  `;
}
