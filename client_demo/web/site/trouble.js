// Pages that stand in for one that cannot be shown.
import { html } from "../html.js";
import { Page } from "./page.js";
import { at } from "../router.js";
import { t } from "../words.js";

export const NotFound = () => html`
  <${Page} title=${t("page.missing")} kind="narrow">
    <div class="panel centred">
      <p>${t("page.missing.why")}</p>
      <a class="button primary" href=${at("/")}>${t("home")}</a>
    </div>
  <//>
`;

/** Browsers remember that a module failed for as long as the page lives, so the retry reloads. */
export const NotLoaded = () => html`
  <${Page} title=${t("page.failed")} kind="narrow">
    <div class="panel centred">
      <p role="alert">${t("page.failed.why")}</p>
      <button class="button primary" onClick=${() => location.reload()}>${t("retry")}</button>
    </div>
  <//>
`;
