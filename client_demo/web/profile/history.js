import { titleOf } from "../games/catalogue.js";
import { html } from "../html.js";
import { getOwn } from "../net/api.js";
import { usePages } from "../parts/loading.js";
import { inOrder, OutcomeBadge, RatingChange } from "../parts/outcome.js";
import { More, Pending } from "../site/page.js";
import { at } from "../router.js";
import { figure, t, timeName } from "../words.js";

export function History() {
  const history = usePages("/me/matches?limit=8", "matches", getOwn);
  return html`
    <section class="panel">
      <h2>${t("me.history")}</h2>
      ${
        history.data === undefined
          ? html`
              <${Pending} ...${history} />
            `
          : !history.rows.length &&
            html`
              <p class="aside">${t("me.none")}</p>
            `
      }
      <ul class="rows">
        ${history.rows.map(pastMatch)}
      </ul>
      <${More} more=${history.more} />
    </section>
  `;
}

/** @param {MatchSummary} summary */
const pastMatch = ({
  match,
  game,
  options,
  players,
  totals,
  seat,
  outcome,
  finished,
  daily,
}) => html`
  <li key=${match}>
    <a href=${at(`/m/${match}`)}>
      <span class="who">
        ${titleOf({ game, options })}
        <small>${inOrder(players, totals.map(figure))}</small>
        <small>
          ${seat !== null && outcome === players[seat].outcome && players[seat].played_on_by?.bot && t("played_on_by.bot.you")}
        </small>
        <small>${timeName(finished)}${daily && ` · ${t("daily")}`}</small>
        <${RatingChange} change=${seat === null ? null : players[seat].rating_change} />
      </span>
      <${OutcomeBadge} outcome=${outcome} />
    </a>
  </li>
`;
