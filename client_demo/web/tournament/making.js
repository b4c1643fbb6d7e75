// Making a tournament, and finding one's own again.
import { useState } from "preact/hooks";
import { gameOf, games } from "../games/catalogue.js";
import { html } from "../html.js";
import { act, getOwn } from "../net/api.js";
import { NameField, Select, Switch, TextField } from "../parts/fields.js";
import { GameTabs } from "../parts/game-tabs.js";
import { useLoad } from "../parts/loading.js";
import { asked, at, go } from "../router.js";
import { nameField, saveName } from "../site/entering.js";
import { Page } from "../site/page.js";
import { RulesForm } from "../site/rules-form.js";
import { t } from "../words.js";

const MOST_ROUNDS = 20;
const MOST_DEALS = 12;
const USUAL_SEATS = 4;

/** @param {number} most */
const upTo = (most) =>
  Array.from({ length: most }, (_, n) => ({ value: n + 1, label: `${n + 1}` }));

/** @param {object} wanted */
export async function makeTournament(wanted) {
  go(`/t/${(await act("POST", "/tournaments", wanted)).code}`);
}

/** The way here from the host's page. */
export const TournamentLink = () => html`
  <a class="button quiet" href=${at(`/tournaments?game=${gameOf(asked("game")).id}`)}>
    ${t("tournament.link")}
  </a>
`;

export function MakeTournament() {
  const game = gameOf(asked("game"));
  const [name, setName] = useState("");
  const [rounds, setRounds] = useState(4);
  const [rotating, setRotating] = useState(false);
  const [duplicate, setDuplicate] = useState(false);
  const [deals, setDeals] = useState(4);
  const hasPairs = "teams" in game.options.properties;

  /** @param {import("../site/rules-form.js").Rules} rules */
  async function create(rules) {
    await saveName();
    const options = duplicate ? { ...rules.options, max_deals: deals } : rules.options;
    const partners = hasPairs && rotating ? "rotating" : "fixed";
    await makeTournament({ ...rules, options, name, rounds, partners, duplicate });
  }

  const before = html`
    <${TextField}
      label=${t("tournament.name")}
      required
      maxlength="40"
      dir="auto"
      value=${name}
      onInput=${setName}
    />
    <${NameField} ...${nameField()} />
    <${Select}
      label=${t("tournament.rounds")}
      value=${rounds}
      choices=${upTo(MOST_ROUNDS)}
      onChange=${setRounds}
    />
  `;
  const after = html`
    ${
      hasPairs &&
      html`
        <${Switch} label=${t("tournament.rotating")} on=${rotating} onChange=${setRotating} />
      `
    }
    <${Switch} label=${t("tournament.duplicate.choose")} on=${duplicate} onChange=${setDuplicate} />
    ${
      duplicate &&
      html`
        <p class="aside">${t("tournament.duplicate.how")}</p>
        <${Select}
          label=${t("tournament.deals")}
          value=${deals}
          choices=${upTo(MOST_DEALS)}
          onChange=${setDeals}
        />
      `
    }
    <button class="button primary">${t("tournament.create")}</button>
  `;
  return html`
    <${Page} title=${t("tournament.title")} kind="narrow">
      <p class="lead">${t("tournament.pitch")}</p>
      <${OwnTournaments} />
      <${GameTabs} among=${games} game=${game} />
      <${RulesForm}
        key=${game.id}
        game=${game}
        initial=${game.seats.includes(USUAL_SEATS) ? { seats: USUAL_SEATS } : {}}
        kind="panel"
        before=${before}
        after=${after}
        onChosen=${create}
      />
    <//>
  `;
}

function OwnTournaments() {
  /** @type {TournamentListing[]} */
  const own = useLoad("/me/tournaments", getOwn).data?.tournaments ?? [];
  if (!own.length) return null;
  return html`
    <details class="panel">
      <summary>${t("tournament.yours")}</summary>
      <ul class="rows">
        ${own.map(
          ({ code, name, phase }) => html`
            <li>
              <a href=${at(`/t/${code}`)}>
                <bdi class="who">${name}</bdi>
                ${
                  phase === "finished" &&
                  html`
                    <span class="pill">${t("tournament.over")}</span>
                  `
                }
              </a>
            </li>
          `,
        )}
      </ul>
    </details>
  `;
}
