// How a kept table's people did in the daily challenges, today and yesterday.
import { gameOf } from "../../games/catalogue.js";
import { classes, html } from "../../html.js";
import { useLoad } from "../../parts/loading.js";
import { useEvery, useOnReturn } from "../../parts/timing.js";
import { figure, nameOf, t } from "../../words.js";
import { useFreshRecord } from "../finishing/tally.js";
import { AwayLink } from "../session/buttons.js";
import { asKnownNow } from "../session/people.js";

const REFRESH_MS = 60_000;
const DAYS = /** @type {const} */ (["yesterday", "today"]);

/** @param {{state: State, kind?: string}} props */
export function DailiesAtTable({ state, kind = "" }) {
  const { room } = state;
  /** @type {ReturnType<typeof useLoad<TableDailies>>} */
  const loaded = useLoad(room.name ? `/rooms/${room.code}/daily` : null);
  useFreshRecord(room, loaded);
  useEvery(() => document.hidden || loaded.refresh(), room.name ? REFRESH_MS : null);
  useOnReturn(loaded.refresh);
  const games = Object.entries(loaded.data?.games ?? {});
  if (!games.length) return null;
  const Heading = kind === "panel" ? "h2" : "h3";
  return html`
    <section class="table-dailies ${kind}">
      <${Heading}>${t("daily")}<//>
      ${games.map(
        ([game, rows]) => html`
          <${Scores} key=${game} state=${state} game=${game} rows=${rows} />
        `,
      )}
    </section>
  `;
}

/** @param {{state: State, game: string, rows: DailyScores[]}} props */
function Scores({ state: { room, person: you }, game, rows }) {
  const days = DAYS.filter((day) => day === "today" || rows.some((row) => row[day] !== null));
  const played = rows.some((row) => row.person === you && row.today !== null);
  return html`
    <table class="figures standings">
      <thead>
        <tr>
          <th scope="col">${gameOf(game).title}</th>
          ${days.map(
            (day) => html`
              <th scope="col">${t(`dailies.${day}`)}</th>
            `,
          )}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr key=${row.person} class=${classes({ you: row.person === you })}>
              <th scope="row"><bdi translate=${false}>${nameOf(asKnownNow(room, row))}</bdi></th>
              ${days.map(
                (day) => html`
                  <td>${row[day] === null ? "–" : figure(row[day])}</td>
                `,
              )}
            </tr>
          `,
        )}
      </tbody>
    </table>
    ${
      !played &&
      html`
        <${AwayLink} room=${room} path="/daily?game=${game}" kind="button quiet">
          ${t("daily.play")}
        <//>
      `
    }
  `;
}
