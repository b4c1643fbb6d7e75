import { GuidedDealButton } from "../coach/practice.js";
import { games, titleOf } from "../games/catalogue.js";
import { Lesson } from "../games/lesson.js";
import { html } from "../html.js";
import { useAction } from "../parts/loading.js";
import { Page } from "../site/page.js";
import { playBots } from "../site/entering.js";
import { t } from "../words.js";
import { NotFound } from "../site/trouble.js";

/** @param {{id: string}} props */
export function Rules({ id }) {
  const game = games.find((each) => each.id === id);
  return game
    ? html`
        <${GameRules} game=${game} />
      `
    : html`
        <${NotFound} />
      `;
}

/**
 * For a preset that is known as a game of its own, as Scopone is.
 * @param {{game: GameInfo, preset: Preset}} props
 */
function VariantButton({ game, preset }) {
  const play = useAction(() => playBots(game, "easy", preset));
  const title = titleOf({ game: game.id, options: preset.options });
  if (title === game.title) return null;
  return html`
    <button class="button" onClick=${play}>${t("play.variant", { game: title })}</button>
  `;
}

/** @param {{game: GameInfo}} props */
function GameRules({ game }) {
  const play = useAction(() => playBots(game, "easy"));
  return html`
    <${Page} title=${game.title} kind="narrow">
      <section class="panel">
        <h2>${t("how_to_play")}</h2>
        <${GuidedDealButton} game=${game.id} />
        <${Lesson} game=${game.id} />
        <button class="button primary" onClick=${play}>${t("play.easy")}</button>
        ${game.presets.map(
          (preset) => html`
            <${VariantButton} game=${game} preset=${preset} />
          `,
        )}
      </section>
    <//>
  `;
}
