// The operator's page.
import { useState } from "preact/hooks";
import { adminCall, adminToken, refreshes } from "../admin/api.js";
import { TABS } from "../admin/lists.js";
import { hasWords, loadAdminWords, say } from "../admin/words.js";
import { html, onSubmit } from "../html.js";
import { explain, isRefusal } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { Choices, TextField } from "../parts/fields.js";
import { Page, Pending } from "../site/page.js";
import { language } from "../words.js";

export function Admin() {
  const words = useLoad(language(), loadAdminWords);
  const Content = adminToken.value ? Lists : SignIn;
  return html`
    <${Page} title=${hasWords() ? say("title") : ""} kind="narrow">
      <${hasWords() ? Content : Pending} ...${words} />
    <//>
  `;
}

/** @param {unknown} error */
function whyRefused(error) {
  if (isRefusal(error, "unauthorized")) return say("wrong_token");
  return isRefusal(error, "not_found") ? say("turned_off") : explain(error);
}

function SignIn() {
  const [typed, setTyped] = useState("");
  const [failure, setFailure] = useState(/** @type {unknown} */ (null));
  const signIn = useAction(async () => {
    const token = typed.trim();
    await adminCall("GET", "/actions?limit=1", token).then(
      () => (adminToken.value = token),
      setFailure,
    );
  });
  return html`
    <form class="panel" onSubmit=${onSubmit(signIn)}>
      <${TextField}
        label=${say("token")}
        type="password"
        autocomplete="current-password"
        pattern="[ -~]*"
        required
        value=${typed}
        onInput=${setTyped}
      />
      ${
        failure &&
        html`
          <p class="down" role="alert">${whyRefused(failure)}</p>
        `
      }
      <button class="button primary">${say("sign_in")}</button>
    </form>
  `;
}

function Lists() {
  const [tab, setTab] = useState("reports");
  return html`
    <${Choices}
      label=${say("title")}
      kind="tabs admin-tabs"
      value=${tab}
      choices=${Object.keys(TABS).map((value) => ({ value, label: say(`tab.${value}`) }))}
      onChange=${setTab}
    />
    <${TABS[tab]} />
    <div class="buttons">
      <button class="button quiet" onClick=${() => refreshes.value++}>${say("refresh")}</button>
      <button class="button quiet" onClick=${() => (adminToken.value = "")}>
        ${say("sign_out")}
      </button>
    </div>
  `;
}
