// What every table made of the same deal, once a duplicate round is over.
import { useState } from "preact/hooks";
import { classes, html } from "../html.js";
import { Select } from "../parts/fields.js";
import { asked, at } from "../router.js";
import { Page } from "../site/page.js";
import { figure, t } from "../words.js";
import { sidesAt } from "./people.js";
import { percentage } from "./standings.js";

/** @param {{tournament: TournamentInfo}} props */
export function Deals({ tournament }) {
  const { code, person, sides } = tournament;
  const round = Number(asked("round"));
  const tables = tournament.rounds[round - 1] ?? [];
  const [deal, setDeal] = useState(0);
  const count = Math.max(0, ...tables.map(({ points }) => points?.length ?? 0));
  const choices = Array.from({ length: count }, (_, n) => ({
    value: n,
    label: t("tournament.deal", { n: n + 1 }),
  }));
  // Each replay is seen from the chair that had the viewer's own cards.
  const seat = Math.max(0, ...tables.map(({ people }) => (person ? people.indexOf(person) : 0)));
  const played = tables.some(({ people }) => person && people.includes(person));

  /** @type {(table: TableInfo, place: number) => Child} */
  const row = (table, place) =>
    table.points?.[deal] &&
    html`
      <li class=${classes({ you: person && table.people.includes(person) })}>
        <header>
          <h3>${t("tournament.table", { n: place + 1 })}</h3>
          <a href=${at(`/m/${table.match}?deal=${deal + 1}&seat=${seat}`)}>
            ${t("tournament.step")}
          </a>
        </header>
        ${sidesAt(tournament, table).map((side) => {
          const share = table.percentages?.[deal][side.seat];
          const yourCards = played && sides[side.seat] === sides[seat];
          return html`
            <p>
              <span class="who">
                ${side.names}
                ${
                  yourCards &&
                  html`
                    <small>${t("tournament.your_cards")}</small>
                  `
                }
              </span>
              ${
                typeof share === "number" &&
                html`
                  <small>${percentage(share)}</small>
                `
              }
              <b>${figure(table.points?.[deal][side.seat] ?? 0)}</b>
            </p>
          `;
        })}
      </li>
    `;
  return html`
    <${Page} title=${t("tournament.compare")} kind="narrow tournament">
      <p class="lead"><bdi>${tournament.name}</bdi></p>
      <section class="panel">
        ${
          count
            ? html`
                <${Select}
                  label=${t("tournament.round", { n: round })}
                  value=${deal}
                  choices=${choices}
                  onChange=${setDeal}
                />
                <ol class="round-tables">
                  ${tables.map(row)}
                </ol>
              `
            : html`
                <p>${t("error.sealed")}</p>
              `
        }
      </section>
      <a class="button" href=${at(`/t/${code}`)}>${t("tournament.back")}</a>
    <//>
  `;
}
