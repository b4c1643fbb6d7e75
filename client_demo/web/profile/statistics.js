import { gameOf, offer } from "../games/catalogue.js";
import { html } from "../html.js";
import { getOwn } from "../net/api.js";
import { useLoad } from "../parts/loading.js";
import { StillNeeded } from "../parts/provisional.js";
import { Pending } from "../site/page.js";
import { figure, t } from "../words.js";
import { AccuracyChart } from "./accuracy-chart.js";

/** @param {{me: Me}} props */
export function Statistics({ me }) {
  const games = Object.keys(me.games);
  /** @type {ReturnType<typeof useLoad<OwnProgress | null>>} */
  const progress = useLoad(games.length ? "/me/progress" : null, getOwn);
  return html`
    ${games.map(
      (game) => html`
        <${InGame} key=${game} me=${me} game=${game} ...${progress.data?.games[game]} />
      `,
    )}
    ${
      Boolean(progress.error) &&
      html`
        <${Pending} ...${progress} />
      `
    }
  `;
}

/** @param {{me: Me, game: string} & Partial<GameProgress>} props */
function InGame({ me, game, records = [], reviewed = [] }) {
  const { played, won, best_solo, rating } = me.games[game];
  const provisional = me.provisional?.[game];
  /** @type {[string, number | null][]} */
  const facts = [
    [t("me.played"), played],
    [t("me.won"), won],
    [t("me.best"), best_solo],
    [t(provisional ? "rating.provisional" : "rating"), rating],
  ];
  return html`
    <section class="panel">
      <h2>${gameOf(game).title}</h2>
      <dl class="statistics">
        ${facts.map(
          ([label, value]) =>
            value !== null &&
            html`
              <div>
                <dt>${label}</dt>
                <dd>${figure(value)}</dd>
              </div>
            `,
        )}
      </dl>
      <${StillNeeded} provisional=${me.unlisted || offer.privateOnly ? undefined : provisional} />
      ${
        records.length > 0 &&
        html`
          <${Records} records=${records} />
        `
      }
      ${
        reviewed.length > 0 &&
        html`
          <${AccuracyChart} matches=${reviewed} />
        `
      }
    </section>
  `;
}

/** @param {{records: LevelRecord[]}} props */
function Records({ records }) {
  const columns = /** @type {const} */ (["won", "drawn", "lost"]).filter(
    (column) => column !== "drawn" || records.some((record) => record.drawn),
  );
  return html`
    <table class="figures standings records">
      <thead>
        <tr>
          <th scope="col">${t("record.against")}</th>
          ${columns.map(
            (column) => html`
              <th scope="col">${t(`record.${column}`)}</th>
            `,
          )}
        </tr>
      </thead>
      <tbody>
        ${records.map(
          (record) => html`
            <tr>
              <th scope="row">${t(`level.${record.level}`)}</th>
              ${columns.map(
                (column) => html`
                  <td>${record[column]}</td>
                `,
              )}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
