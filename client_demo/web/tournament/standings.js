// The standings, and the organiser's rulings that bear on them.
import { classes, html } from "../html.js";
import { language, t } from "../words.js";
import { nameIn, namesIn } from "./people.js";

/** @type {(n: number, how?: Intl.NumberFormatOptions) => string} */
const number = (n, how) =>
  n.toLocaleString(language(), { maximumFractionDigits: 1, ...how }).replace("-", "−");

/** @param {number} n */
export const percentage = (n) => number(n / 100, { style: "percent" });

/** @param {{tournament: TournamentInfo, plain?: boolean}} props `plain` marks nobody as "you". */
export function Standings({ tournament, plain }) {
  const { by_percentage: compared, person } = tournament;
  /** @param {StandingInfo} line */
  const tieBreaks = ({ wins, opponents, difference }) =>
    [
      compared && t("tournament.by.wins", { figure: number(wins) }),
      t("tournament.by.opponents", { figure: number(opponents) }),
      t("tournament.by.difference", { figure: number(difference, { signDisplay: "exceptZero" }) }),
    ]
      .filter(Boolean)
      .flatMap((each, n, all) => [
        html`
          <span>${each}${n + 1 < all.length && " ·"}</span>
        `,
        " ",
      ]);
  return html`
    <section class="panel">
      <h2>
        ${t(tournament.phase === "finished" ? "tournament.standings.final" : "tournament.standings")}
      </h2>
      <ol class="tournament-standings">
        ${tournament.standings.map(
          (line) => html`
            <li class=${classes({ you: !plain && person && line.people.includes(person) })}>
              <span class="rank">${line.rank}</span>
              <span class="who">
                ${namesIn(tournament, line.people)}
                <small>${tieBreaks(line)}</small>
              </span>
              <b>${compared ? percentage(line.score) : number(line.score)}</b>
            </li>
          `,
        )}
      </ol>
      <p class="aside">${t(compared ? "tournament.order.duplicate" : "tournament.order")}</p>
      ${
        tournament.duplicate &&
        !compared &&
        html`
          <p class="aside">${t("tournament.one_table")}</p>
        `
      }
    </section>
  `;
}

/** @param {{tournament: TournamentInfo}} props */
export function Rulings({ tournament }) {
  if (!tournament.rulings.length) return null;
  /** @param {RulingInfo} ruling */
  function said({ kind, by, round, table, person }) {
    const place = [
      round && t("tournament.round", { n: round }),
      table && t("tournament.table", { n: table }),
    ];
    const names = { by: nameIn(tournament, by), name: nameIn(tournament, person) };
    return html`
      <li>
        ${t(`tournament.ruled.${kind}`, names)}
        <small>${place.filter(Boolean).join(" · ")}</small>
      </li>
    `;
  }
  return html`
    <details class="panel">
      <summary>${t("tournament.rulings", { n: tournament.rulings.length })}</summary>
      <ol class="stack">
        ${tournament.rulings.map(said).reverse()}
      </ol>
    </details>
  `;
}
