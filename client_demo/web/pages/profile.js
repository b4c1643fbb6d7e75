// A guest's own page: name, face, statistics, history, devices and data.
import { useEffect, useRef, useState } from "preact/hooks";
import { FacePicker } from "../cards/portraits.js";
import { html, onSubmit } from "../html.js";
import { forgetToken, guest, own, ownToken, sanction, syncProfile, takeName } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { Confirmed } from "../parts/dialog.js";
import { NameField } from "../parts/fields.js";
import { complain, notify } from "../parts/notices.js";
import { Page, Pending } from "../site/page.js";
import { Blocked } from "../profile/blocked.js";
import { Devices } from "../profile/devices.js";
import { History } from "../profile/history.js";
import { RecoveryCode } from "../profile/recovery-code.js";
import { Statistics } from "../profile/statistics.js";
import { PushPanel } from "../push/settings.js";
import { at, go } from "../router.js";
import { t } from "../words.js";

export function Profile() {
  const { token } = guest.value;
  const me = useLoad(token || null, () => syncProfile());
  if (sanction.value === "banned")
    return html`
      <${Banned} />
    `;
  const recover = html`
    <a class="button quiet" href=${at("/recover")}>${t("recover.link")}</a>
  `;
  return html`
    <${Page} title=${t("me.title")} kind="narrow">
      ${!token && recover}
      <section class="panel">
        ${
          sanction.value === "name_removed" &&
          html`
            <p class="down">${t("name_removed")}</p>
          `
        }
        <${NameForm} />
        <${Face} saved=${me.data?.face ?? ""} />
      </section>
      ${
        me.data
          ? html`
              <${OwnThings} key=${token} me=${me.data} />
            `
          : token &&
            html`
              <${Pending} ...${me} />
            `
      }
      ${token && recover}
    <//>
  `;
}

function Banned() {
  const erase = useAction(async () => {
    await own("DELETE", "/me");
    // The token stays, because the ban does.
    guest.value = { ...guest.value, name: "" };
    notify(t("me.erased"));
  });
  return html`
    <${Page} title=${t("me.title")} kind="narrow">
      <p class="panel centred" role="alert">${t("error.banned")}</p>
      <${Confirmed} label=${t("me.erase")} warning=${t("me.erase.banned")} onConfirm=${erase} />
    <//>
  `;
}

function NameForm() {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const name = draft ?? guest.value.name;
  const save = useAction(async () => {
    await (guest.value.token ? syncProfile({ name }) : takeName(name));
    setDraft(null);
    notify(t("me.saved"));
  });
  return html`
    <form class="inline" onSubmit=${onSubmit(save)}>
      <${NameField} value=${name} onInput=${setDraft} />
      <button class="button">${t("save")}</button>
    </form>
  `;
}

/** @param {{saved: string}} props */
function Face({ saved }) {
  const [picked, setPicked] = useState(/** @type {string | null} */ (null));
  const saving = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  const signedIn = Boolean(guest.value.token);
  useEffect(() => void (signedIn || setPicked(null)), [signedIn]);
  /** @param {string} face */
  function pick(face) {
    setPicked(face);
    // One at a time, so that the last of several quick choices is the one that stays.
    saving.current = saving.current
      .then(() => ownToken())
      .then(() => syncProfile({ face }))
      .catch((error) => (setPicked(null), complain(error)));
  }
  return html`
    <${FacePicker} value=${picked ?? saved} onChange=${pick} />
  `;
}

/** @param {{me: Me}} props */
function OwnThings({ me }) {
  const [recoverable, setRecoverable] = useState(Boolean(me.has_recovery_code));
  const erase = useAction(async () => {
    const { token } = guest.value;
    await own("DELETE", "/me");
    forgetToken(token);
    notify(t("me.erased"));
    go("/");
  });
  return html`
    <${Statistics} me=${me} />
    <${History} />
    <${RecoveryCode} exists=${recoverable} onMade=${() => setRecoverable(true)} />
    <${PushPanel} />
    <${Devices} recoverable=${recoverable} />
    <${Blocked} />
    <${Confirmed} label=${t("me.erase")} warning=${t("me.erase.warning")} onConfirm=${erase} />
  `;
}
