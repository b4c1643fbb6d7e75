// The daily challenge.
import { useState } from "preact/hooks";
import { games } from "../games/catalogue.js";
import { html, onSubmit } from "../html.js";
import { getOwn, guest, takeName } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { DailyScore, loadStanding } from "../site/daily-score.js";
import { NameField } from "../parts/fields.js";
import { GameTabs } from "../parts/game-tabs.js";
import { IconButton } from "../parts/icons.js";
import { Leaderboard } from "../site/leaderboard.js";
import { Page, Pending } from "../site/page.js";
import { useEvery, useOnReturn } from "../parts/timing.js";
import { playDaily } from "../site/entering.js";
import { asked, at, go } from "../router.js";
import { dayName, figure, t, timeName } from "../words.js";

const DAY_MS = 86_400_000;
const REFRESH_MS = 60_000;

/**
 * Days are counted in UTC, so that everyone has the same one.
 * @param {string} day
 * @param {number} days
 */
const dayAfter = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toJSON().slice(0, 10);

/** @typedef {import("../site/daily-score.js").DailyStanding & {rooms: Listing[]}} Today */

/**
 * @param {string} game
 * @returns {Promise<Today>}
 */
async function loadToday(game) {
  const [standing, own] = await Promise.all([loadStanding(game), getOwn("/me/rooms")]);
  return { ...standing, rooms: own?.rooms ?? [] };
}

export function Daily() {
  const among = games.filter((each) => each.daily);
  const game = among.find((each) => each.id === asked("game")) ?? among[0];
  const found = useLoad(game.id, loadToday);
  // The day may turn while the page is open, or while the phone sleeps.
  useEvery(found.refresh, REFRESH_MS);
  useOnReturn(found.refresh);
  return html`
    <${Page} title=${t("daily")} kind="narrow">
      <${GameTabs} among=${among} game=${game} />
      ${
        found.data
          ? html`
              <${Challenge} game=${game.id} ...${found.data} />
            `
          : html`
              <${Pending} ...${found} />
            `
      }
    <//>
  `;
}

/** @param {Today & {game: string}} props */
function Challenge({ game, board, record, rooms }) {
  const today = board?.date ?? record?.today ?? dayAfter(new Date().toJSON(), 0);
  const begun = rooms.filter(
    (room) => room.daily && room.game === game && room.phase !== "finished",
  );
  const todays = begun.find((room) => room.daily === today);
  const earlier = begun.filter((room) => room !== todays);
  const panel = (/** @type {Listing} */ room) => html`
    <section class="panel"><${Unfinished} room=${room} /></section>
  `;
  return html`
    ${earlier.filter((room) => !room.closed).map(panel)}
    <section class="panel">
      <p>${t(`daily.how.${game}`)}</p>
      ${
        !todays &&
        html`
          <p class="aside">${t("daily.ends", { time: timeName(dayAfter(today, 1)) })}</p>
        `
      }
      ${
        record?.days.some((day) => day.date === today)
          ? html`
              <${DailyScore} game=${game} date=${today} board=${board} record=${record} />
            `
          : todays
            ? html`
                <${Unfinished} room=${todays} />
              `
            : html`
                <${Attempt} game=${game} streak=${record?.streak} />
              `
      }
    </section>
    ${earlier.filter((room) => room.closed).map(panel)}
    ${
      board &&
      html`
        <${DayBoard} game=${game} today=${today} />
      `
    }
    ${
      record?.days.length
        ? html`
            <${OwnDays} game=${game} days=${record.days} />
          `
        : null
    }
  `;
}

/** @param {{room: Listing}} props */
const Unfinished = ({ room: { code, daily, closes, closed } }) => html`
  <p class="centred">
    <strong>${t("daily.begun", { day: dayName(daily ?? "") })}</strong>
    <small>
      ${closed ? t("daily.over") : t("daily.deadline", { time: timeName(closes ?? "") })}
    </small>
  </p>
  <a class="button ${closed ? "" : "primary"}" href=${at(`/r/${code}`)}>
    ${t(closed ? "daily.finish_anyway" : "daily.go_on")}
  </a>
`;

/**
 * The day in the link, if it is a real day and has begun.
 * @param {string} today
 */
function askedDay(today) {
  const day = asked("date") ?? "";
  return new Date(day).toJSON()?.slice(0, 10) === day && day < today ? day : today;
}

/** @param {{game: string, today: string}} props */
function DayBoard({ game, today }) {
  const day = askedDay(today);
  const step = (/** @type {number} */ days) =>
    go(`/daily?game=${game}&date=${dayAfter(day, days)}`, { replace: true });
  return html`
    <section class="panel">
      <div class="stepper">
        <${IconButton} name="back" label=${t("daily.earlier")} onClick=${() => step(-1)} />
        <h2>${dayName(day)}</h2>
        <${IconButton}
          name="next"
          label=${t("daily.later")}
          disabled=${day === today}
          onClick=${() => step(1)}
        />
      </div>
      <${Leaderboard} path="/daily/leaderboard?game=${game}&date=${day}" unit=${t("board.score")} />
    </section>
  `;
}

/** @param {{game: string, days: DayPlayed[]}} props */
const OwnDays = ({ game, days }) => html`
  <section class="panel">
    <h2>${t("daily.yours")}</h2>
    <ul class="rows">
      ${days.map(
        (day) => html`
          <li>
            <a href=${day.rank ? at(`/daily?game=${game}&date=${day.date}`) : null}>
              <span class="who">
                ${dayName(day.date)}
                <small>${day.rank && `${t("board.rank")} ${day.rank}`}</small>
              </span>
              <span class="pill">${figure(day.score)}</span>
            </a>
          </li>
        `,
      )}
    </ul>
  </section>
`;

/** @param {{game: string, streak?: number}} props */
function Attempt({ game, streak }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const name = draft ?? guest.value.name;
  const play = useAction(async () => {
    await takeName(name);
    await playDaily(game);
  });
  return html`
    <form class="unboxed" onSubmit=${onSubmit(play)}>
      <${NameField} value=${name} onInput=${setDraft} />
      <button class="button primary">${t("daily.play")}</button>
      ${
        streak
          ? html`
              <p class="aside centred">${t("daily.streak", { n: streak })}</p>
            `
          : null
      }
    </form>
  `;
}
