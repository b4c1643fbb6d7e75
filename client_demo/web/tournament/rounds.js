// A round's tables: who sits where, how far they have got, and how they ended.
import { useState } from "preact/hooks";
import { classes, html } from "../html.js";
import { Select } from "../parts/fields.js";
import { IconButton } from "../parts/icons.js";
import { useLoad } from "../parts/loading.js";
import { useEvery } from "../parts/timing.js";
import { at } from "../router.js";
import { figure, t } from "../words.js";
import { namesIn, sidesAt, yourself } from "./people.js";
import { TableDialog } from "./ruling.js";

/** @typedef {import("./following.js").Following} Following */

const PROGRESS_MS = 3000;

/**
 * How the tables that still play stand. It costs a read of each, so not every page asks.
 * @param {TournamentInfo} tournament
 * @param {boolean} wanted
 * @returns {TableProgress[]}
 */
export function useProgress({ code, phase, round }, wanted) {
  const asking = wanted && phase === "playing";
  const { data, refresh } = useLoad(asking ? `/tournaments/${code}/progress#${round}` : null);
  useEvery(() => document.hidden || refresh(), asking ? PROGRESS_MS : null);
  return data?.tables ?? [];
}

/** @param {Following} following */
export function Rounds(following) {
  const { tournament } = following;
  const [chosen, setChosen] = useState({ round: 0, during: 0 });
  const [ruledOn, setRuledOn] = useState(0);
  const round = chosen.during === tournament.round ? chosen.round : tournament.round;
  const tables = tournament.rounds[round - 1];
  const organises = Boolean(yourself(tournament)?.organiser);
  const progress = useProgress(tournament, organises && round === tournament.round);
  const choices = tournament.rounds.map((_, n) => ({
    value: n + 1,
    label: t("tournament.round", { n: n + 1 }),
  }));
  /** @type {(table: TableInfo, number: number) => Child} */
  const tools = (table, number) => html`
    ${
      table.room &&
      html`
        <a href=${at(`/r/${table.room}`)}>${t("watch")}</a>
      `
    }
    ${
      table.match &&
      (!tournament.duplicate || table.points) &&
      html`
        <a href=${at(`/m/${table.match}`)}>${t("review")}</a>
      `
    }
    ${
      organises &&
      html`
        <${IconButton}
          name="menu"
          label=${t("tournament.manage", { name: t("tournament.table", { n: number }) })}
          onClick=${() => setRuledOn(number)}
        />
      `
    }
  `;
  return html`
    <section class="panel">
      ${
        choices.length > 1
          ? html`
              <${Select}
                bare
                label=${t("tournament.rounds")}
                value=${round}
                choices=${choices}
                onChange=${(/** @type {number} */ n) => setChosen({ round: n, during: tournament.round })}
              />
            `
          : html`
              <h2>${choices[0].label}</h2>
            `
      }
      <${Tables} tournament=${tournament} round=${round} progress=${progress} tools=${tools} />
      ${
        tables.some((table) => table.points) &&
        html`
          <a class="button" href=${at(`/t/${tournament.code}?round=${round}`)}>
            ${t("tournament.compare")}
          </a>
        `
      }
    </section>
    ${
      tables[ruledOn - 1] &&
      html`
        <${TableDialog}
          ...${following}
          round=${round}
          number=${ruledOn}
          onClose=${() => setRuledOn(0)}
        />
      `
    }
  `;
}

/**
 * @param {{tournament: TournamentInfo, round: number, progress: TableProgress[],
 *   tools?(table: TableInfo, number: number): Child}} props
 */
export const Tables = ({ tournament, round, progress, tools }) => html`
  <ol class="round-tables">
    ${tournament.rounds[round - 1].map((table, n) => {
      const now = table.over ? undefined : progress.find((each) => each.table === n + 1);
      const yours = tools && tournament.person && table.people.includes(tournament.person);
      return html`
        <li class=${classes({ you: yours })}>
          <header>
            <h3>
              ${t("tournament.table", { n: n + 1 })}
              <small>${stateOf(table, now)}</small>
            </h3>
            ${tools?.(table, n + 1)}
          </header>
          ${sidesAt(tournament, table).map(
            ({ seat, names }) => html`
              <p>
                <span class="who">${names}</span>
                <b>
                  ${table.forfeited?.includes(seat) ? t("tournament.forfeited") : table.totals && figure(table.totals[seat])}
                </b>
              </p>
            `,
          )}
          ${
            now &&
            now.missing.length > 0 &&
            html`
              <p class="aside down">
                ${t("tournament.missing", { names: namesIn(tournament, now.missing) })}
              </p>
            `
          }
        </li>
      `;
    })}
  </ol>
`;

/**
 * @param {TableInfo} table
 * @param {TableProgress} [now]
 */
function stateOf(table, now) {
  const playing =
    now?.deal === null
      ? t("tournament.not_started")
      : now
        ? t("tournament.deal", { n: now.deal + 1 })
        : t("tournament.in_play");
  return [
    !table.over && playing,
    table.bye && t("tournament.bye"),
    table.corrected && t("tournament.corrected"),
  ]
    .filter(Boolean)
    .join(" · ");
}
