import { gameOf, games } from "../games/catalogue.js";
import { html } from "../html.js";
import { GameTabs } from "../parts/game-tabs.js";
import { Leaderboard } from "../parts/leaderboard.js";
import { Page } from "../parts/page.js";
import { asked } from "../router.js";
import { t } from "../words.js";

export function Ratings() {
  const game = gameOf(asked("game"));
  return html`
    <${Page} title=${t("ratings")} kind="narrow">
      <${GameTabs} among=${games} game=${game} />
      <section class="panel">
        <p class="aside">${t("ratings.how")}</p>
        <${Leaderboard} path="/ratings?game=${game.id}" unit=${t("rating")} />
      </section>
    <//>
  `;
}
