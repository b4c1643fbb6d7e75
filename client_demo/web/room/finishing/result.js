// The end of a match: how it went for each player, and what comes next.
import { Cappotto } from "../../board/sheet.js";
import { lineUpOf } from "../../games/line-up.js";
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { useLoad } from "../../parts/loading.js";
import { headline, Outcomes } from "../../parts/outcome.js";
import { useEvery } from "../../parts/timing.js";
import { DailyResult } from "../../site/daily-score.js";
import { Chart } from "../../table/chart.js";
import { namesOf, t, timeName } from "../../words.js";
import { BiggerTable } from "../seating/bigger-table.js";
import { RequestBanner } from "../seating/requests.js";
import { DialogButton } from "../session/buttons.js";
import { resultOf, seatInResult } from "../session/people.js";
import { LastRemark } from "../talking/remarks.js";
import { NextLevel } from "./next-level.js";
import { NextMatch, NextStep } from "./next-match.js";
import { Tally } from "./tally.js";

/** @typedef {import("../session/room-session.js").Here} Here */

const RETRY_MS = 2000;
const LONG_AGO_MS = 3_600_000;

/** @param {Here & {onClose(): void, children: Child}} props The children are the score sheets. */
export function Result({ onClose, children, ...here }) {
  const { session, state } = here;
  const { room } = state;
  const view = /** @type {View} */ (state.view);
  /** @type {ReturnType<typeof useLoad<Summary>>} */
  const { data: summary, error, reload } = useLoad(`/matches/${room.match}/summary`);
  useEvery(reload, error ? RETRY_MS : null);
  const players = resultOf(room).map((each, n) => ({
    ...each,
    rating_change: summary?.players[n].rating_change,
  }));
  const you = seatInResult(state);
  const lastDeal = session.scored.value[view.deal];
  const footer = html`
    <${NextStep} ...${here} />
    <${DialogButton} session=${session} page="after" kind="more">${t("result.more")}<//>
  `;
  return html`
    <${Dialog}
      title=${headline(players, you)}
      kind="scores final ${you !== null && players[you].outcome === "won" ? "won" : ""}"
      onClose=${onClose}
      footer=${footer}
    >
      <${RequestBanner} ...${here} />
      <${LastRemark} ...${here} unreadOnly />
      ${
        lastDeal &&
        html`
          <${Cappotto} ...${lastDeal} stage=${{ ...lastDeal.stage, names: namesOf(players) }} />
        `
      }
      <${Outcomes} players=${players} totals=${view.totals} winners=${view.winners} you=${you} />
      ${
        room.options.teams &&
        html`
          <p class="aside centred">${lineUpOf(room, namesOf(players))}</p>
        `
      }
      ${
        summary &&
        Date.now() - Date.parse(summary.finished) > LONG_AGO_MS &&
        html`
          <p class="aside centred">${t("result.when", { time: timeName(summary.finished) })}</p>
        `
      }
      <${NextLevel} ...${here} summary=${summary} />
      <${SoloScore} score=${room.solo_score} />
      ${
        room.daily
          ? you !== null &&
            html`
              <${DailyResult} game=${room.game} date=${room.daily} />
            `
          : html`
              <${NextMatch} ...${here} />
              <${BiggerTable} ...${here} />
            `
      }
      ${
        !session.frame &&
        html`
          <${Tally} ...${here} />
        `
      }
      ${children}
      ${
        summary &&
        html`
          <${Chart} summary=${{ ...summary, players }} />
        `
      }
    <//>
  `;
}

/** @param {{score?: number}} props */
const SoloScore = ({ score }) =>
  score !== undefined &&
  html`
    <p class="solo">
      <span>
        ${t("solo")}
        <small>${t("solo.why")}</small>
      </span>
      <strong>${score}</strong>
    </p>
  `;
