// What is played: in a line, and in full.
import { titleOf } from "../games/catalogue.js";
import { ending, RulesInForce } from "../games/options.js";
import { html } from "../html.js";
import { t } from "../words.js";

/** @param {{tournament: TournamentInfo}} props */
export function Terms({ tournament }) {
  const { game, options, duplicate, round, planned_rounds: n, phase } = tournament;
  const terms = [
    titleOf(tournament),
    ending(duplicate ? { ...options, target: null } : options, game),
    duplicate && t("tournament.duplicate"),
    phase === "entry" && t("tournament.planned", { n }),
    phase === "finished" ? t("tournament.over") : round && t("tournament.round_of", { round, n }),
  ];
  return html`
    <p class="lead">${terms.filter(Boolean).join(" · ")}</p>
  `;
}

/** @param {{tournament: TournamentInfo}} props */
export function TermsInFull({ tournament }) {
  const { game, options, sides, turn_seconds, duplicate } = tournament;
  return html`
    <details class="panel">
      <summary>${t("tournament.rules")}</summary>
      ${
        duplicate &&
        html`
          <p>${t("tournament.duplicate.how")}</p>
        `
      }
      <${RulesInForce}
        room=${{ game, options: duplicate ? { ...options, target: null } : options, seats: sides, turn_seconds }}
      />
    </details>
  `;
}
