import { gameOf, games, offer } from "../games/catalogue.js";
import { html } from "../html.js";
import { getOwn } from "../net/api.js";
import { useLoad } from "../parts/loading.js";
import { GameTabs } from "../parts/game-tabs.js";
import { Leaderboard } from "../site/leaderboard.js";
import { Page } from "../site/page.js";
import { StillNeeded } from "../parts/provisional.js";
import { asked } from "../router.js";
import { t } from "../words.js";

export function Ratings() {
  const game = gameOf(asked("game"));
  /** @type {Me | null | undefined} */
  const me = useLoad("/me", getOwn).data;
  const provisional = me?.unlisted ? undefined : me?.provisional?.[game.id];
  if (offer.privateOnly)
    return html`
      <${Page} title=${t("ratings")} kind="narrow">
        <p class="panel centred">${t("board.off")}</p>
      <//>
    `;
  return html`
    <${Page} title=${t("ratings")} kind="narrow">
      <${GameTabs} among=${games} game=${game} />
      ${
        provisional &&
        html`
          <section class="panel">
            <h2>${t("rating.yours", { rating: provisional.rating })}</h2>
            <${StillNeeded} provisional=${provisional} />
          </section>
        `
      }
      <section class="panel">
        ${
          me?.unlisted &&
          html`
            <p>${t("board.unlisted")}</p>
          `
        }
        <${Leaderboard} path="/ratings?game=${game.id}" unit=${t("rating")} />
      </section>
      <p class="aside">${t("ratings.how")}</p>
    <//>
  `;
}
