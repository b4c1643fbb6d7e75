// Playing with strangers.
import { games, offer } from "../games/catalogue.js";
import { html } from "../html.js";
import { useAction, usePages } from "../parts/loading.js";
import { NameField } from "../parts/fields.js";
import { Icon } from "../parts/icons.js";
import { More, Page, Pending } from "../site/page.js";
import { Tables } from "../site/tables.js";
import { useEvery } from "../parts/timing.js";
import { nameField, saveName } from "../site/entering.js";
import { at, go } from "../router.js";
import { t } from "../words.js";

const REFRESH_MS = 5000;
const PAGE = 20;

export const Lobby = () =>
  offer.privateOnly
    ? html`
        <${Page} title=${t("lobby")} kind="narrow">
          <section class="panel centred">
            <p>${t("lobby.off")}</p>
            <a class="button primary" href=${at("/host")}>${t("host.title")}</a>
          </section>
        <//>
      `
    : html`
        <${PublicTables} />
      `;

function PublicTables() {
  const list = usePages(`/rooms?limit=${PAGE}`, "rooms");
  useEvery(() => document.hidden || list.reload(), list.rows.length > PAGE ? null : REFRESH_MS);
  const match = useAction(async (/** @type {string} */ game) => {
    if (nameField().value.trim()) await saveName();
    go(`/quick?game=${game}`);
  });
  return html`
    <${Page} title=${t("lobby")} kind="narrow">
      <section class="panel">
        <h2>${t("quick")}</h2>
        <p class="aside roomy">${t("quick.how")}</p>
        <${NameField} ...${nameField()} />
        <div class="buttons">
          ${games.map(
            (game) => html`
              <button class="button" onClick=${() => match(game.id)}>
                <${Icon} name="bolt" />
                ${game.title}
              </button>
            `,
          )}
        </div>
      </section>
      <section class="panel">
        <h2>${t("lobby.open")}</h2>
        ${
          list.data
            ? html`
                <${Tables} rooms=${list.rows} />
              `
            : html`
                <${Pending} ...${list} />
              `
        }
        ${
          list.data &&
          !list.rows.length &&
          html`
            <p class="aside">${t("lobby.empty")}</p>
          `
        }
        <${More} more=${list.more} />
        <a class="button" href=${at("/host?public")}>${t("host.title")}</a>
      </section>
    <//>
  `;
}
