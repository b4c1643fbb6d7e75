// Becoming an earlier guest again, by their recovery code.
import { useState } from "preact/hooks";
import { html, onSubmit } from "../html.js";
import { explain, guest, isRefusal, signIn } from "../net/api.js";
import { useAction } from "../parts/loading.js";
import { TextField } from "../parts/fields.js";
import { notify } from "../parts/notices.js";
import { Page } from "../site/page.js";
import { asked, go } from "../router.js";
import { t } from "../words.js";
import { ReplacesGuest } from "../site/carry.js";

export function Recover() {
  const [code, setCode] = useState("");
  const [failure, setFailure] = useState(/** @type {unknown} */ (null));
  const recover = useAction(async () => {
    setFailure(null);
    try {
      await signIn("/recoveries", { code });
    } catch (error) {
      return setFailure(error);
    }
    notify(t("recover.done", { name: guest.value.name || t("guest") }));
    const room = asked("room");
    go(room ? `/r/${encodeURIComponent(room)}` : "/", { replace: true });
  });
  return html`
    <${Page} title=${t("recover")} kind="narrow">
      <form class="panel" onSubmit=${onSubmit(recover)}>
        <p class="roomy">${t("recover.how")}</p>
        <${TextField}
          label=${t("recovery")}
          class="secret"
          value=${code}
          onInput=${setCode}
          required
          maxlength="100"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck=${false}
        />
        ${
          failure &&
          html`
            <p class="down" role="alert">
              ${isRefusal(failure, "unauthorized") ? t("recover.wrong") : explain(failure)}
            </p>
          `
        }
        <${ReplacesGuest} />
        <button class="button primary">${t("continue")}</button>
      </form>
      <p class="aside centred">${t("recover.no_code")}</p>
    <//>
  `;
}
