import { titleOf } from "../games/catalogue.js";
import { html } from "../html.js";
import { getOwn } from "../net/api.js";
import { usePages } from "../parts/loading.js";
import { inOrder, OutcomeBadge, RatingChange } from "../parts/outcome.js";
import { LEVELS } from "../preferences.js";
import { More, Pending } from "../site/page.js";
import { at } from "../router.js";
import { figure, listed, percentage, t, timeName } from "../words.js";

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

/**
 * The level that the match counts against. For one that counts against none, the levels there were.
 * @param {MatchSummary["players"]} players
 * @param {MatchSummary["against"]} against
 */
function botsIn(players, against) {
  if (against) return t(`against.${against}`);
  const levels = LEVELS.filter((level) => players.some(({ bot }) => bot === level));
  const text = listed(levels.map((level) => t(`level.${level}`)));
  return text && t("labelled", { label: t("level"), text });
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
  against,
  accuracy,
}) => html`
  <li key=${match}>
    <a href=${at(`/m/${match}`)}>
      <span class="who">
        ${titleOf({ game, options })}
        <small>${inOrder(players, totals.map(figure))}</small>
        <small>${botsIn(players, against)}</small>
        <small>
          ${accuracy != null && t("labelled", { label: t("coach.accuracy"), text: percentage(accuracy) })}
        </small>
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
