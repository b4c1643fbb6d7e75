// The coach's summary of a match: accuracy, the luck of the cards, and the costliest moments.
import { useEffect, useRef, useState } from "preact/hooks";
import { KITS } from "../games/catalogue.js";
import { html } from "../html.js";
import { act, isRefusal } from "../net/api.js";
import { useLoad } from "../parts/loading.js";
import { Select } from "../parts/fields.js";
import { useEvery } from "../parts/timing.js";
import { at } from "../router.js";
import { language, namesOf, t } from "../words.js";
import { inPoints } from "./facts.js";
import { CoachFailed, Mistake } from "./notes.js";
import { dealPath, TryAgain } from "./practice.js";

const WHEN_BUSY_MS = 6000;

/** @param {{summary: Summary}} props */
export function MatchCoach({ summary }) {
  const [seat, setSeat] = useState(summary.seat ?? -1);
  const seats = namesOf(summary.players).map((label, value) => ({ value, label }));
  return html`
    <section class="panel match-coach">
      <h2>${t("coach")}</h2>
      ${
        typeof summary.seat !== "number" &&
        html`
          <${Select}
            label=${t("review.seat")}
            value=${seat}
            choices=${[{ value: -1, label: "–" }, ...seats]}
            onChange=${setSeat}
          />
        `
      }
      ${
        seat >= 0 &&
        html`
          <${Studying} key=${seat} summary=${summary} seat=${seat} />
        `
      }
    </section>
  `;
}

/**
 * The server studies one deal for each request, so this asks until it has done.
 * @param {{summary: Summary, seat: number}} props
 */
function Studying({ summary, seat }) {
  /** @type {ReturnType<typeof useLoad<Coaching>>} */
  const { data, error, reload } = useLoad(
    `/matches/${summary.match}/coaching?seat=${seat}`,
    (path) => act("GET", path),
  );
  const progress = useRef({ studied: 0, deals: summary.points.length });
  if (data) progress.current = data;
  useEffect(() => {
    if (data && !data.assessment) reload();
  }, [data]);
  const busy = isRefusal(error, "rate_limited");
  useEvery(reload, busy ? WHEN_BUSY_MS : null);
  if (error && !busy)
    return html`
      <${CoachFailed} error=${error} reload=${reload} />
    `;
  const { studied, deals } = progress.current;
  if (!data?.assessment)
    return html`
      <label class="studying">
        ${t("coach.studying", { n: studied + 1, of: deals })}
        <progress value=${studied} max=${deals} />
      </label>
    `;
  return html`
    ${
      deals < summary.points.length &&
      html`
        <p class="aside">${t("coach.last_deals", { n: deals })}</p>
      `
    }
    <${Figures} ...${data.assessment} />
    <${Moments} summary=${summary} seat=${seat} moments=${data.assessment.moments} />
  `;
}

/** @param {number} amount */
const withSign = (amount) =>
  amount
    .toLocaleString(language(), { signDisplay: "exceptZero", maximumFractionDigits: 1 })
    .replace("-", "−");

/** @param {Assessment} assessment */
function Figures({ decisions, accurate, cost, lead, luck, luck_margin: margin }) {
  const share = decisions ? accurate / decisions : 1;
  const cards = Math.abs(luck) <= margin ? "even" : luck > 0 ? "good" : "bad";
  // Rounded first, so that the parts add up as they are shown.
  const [whole, part] = [lead, luck].map((each) => Math.round(10 * each) / 10);
  const figures = { lead: withSign(whole), luck: withSign(part), rest: withSign(whole - part) };
  return html`
    <dl class="assessment">
      <dt>
        ${t("coach.accuracy")}
        <strong>${share.toLocaleString(language(), { style: "percent" })}</strong>
      </dt>
      <dd>
        ${t("coach.accurate", { count: accurate, of: decisions })}
        ${cost > 0 && ` ${t("coach.lost", { points: inPoints(cost) })}`}
      </dd>
      <dt>
        ${t("coach.luck")}
        <strong>${figures.luck}</strong>
      </dt>
      <dd>${t(`luck.${cards}`)} ${t("luck.split", figures)}</dd>
    </dl>
    <details>
      <summary>${t("coach.method")}</summary>
      <p class="aside">${t("luck.method", { points: inPoints(margin) })}</p>
    </details>
  `;
}

/** @param {{summary: Summary, seat: number, moments: Moment[]}} props */
function Moments({ summary, seat, moments }) {
  const { match, game, options, players } = summary;
  const setting = { game, pack: KITS[game].pack(options), names: namesOf(players) };
  return html`
    <h3>${t(moments.length ? "coach.moments" : "coach.flawless")}</h3>
    ${moments.map(
      ({ deal, frame, ...moment }) => html`
        <${Mistake} ...${moment} title=${t("deal", { n: deal + 1 })} setting=${setting}>
          <a class="button" href=${at(`/m/${match}?deal=${deal + 1}&seat=${seat}&move=${frame}`)}>
            ${t("coach.see")}
          </a>
          <${TryAgain}
            path=${dealPath({ match, deal })}
            seat=${seat}
            frame=${frame}
            better=${moment.better}
          />
        <//>
      `,
    )}
  `;
}
