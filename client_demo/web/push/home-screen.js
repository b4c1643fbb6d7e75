// An iPhone gives push messages only to an app on its home screen, which has storage of its own.
import { useState } from "preact/hooks";
import { html, onSubmit } from "../html.js";
import { act, guest } from "../net/api.js";
import { TextField } from "../parts/fields.js";
import { useLoad } from "../parts/loading.js";
import { notify } from "../parts/notices.js";
import { CopyButton } from "../parts/sharing.js";
import { go } from "../router.js";
import { Pending } from "../site/page.js";
import { t } from "../words.js";

const CARRY_LINK = /\/carry(\?room=\w+)?#[\w-]+/;

/** An iPad says that it is a Mac. */
const isIos = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
const isInstalled = () => "standalone" in navigator && navigator.standalone === true;

export const needsHomeScreen = () => isSecureContext && isIos() && !isInstalled();

/**
 * A recent iPhone copies the guest's cookie into the app. The link is for one that does not.
 * @param {{room?: string}} props The code of the table that the link leads to.
 */
export function HomeScreenSteps({ room }) {
  const link = useLoad(`/me/transfers${room ? `?room=${room}` : ""}`, (path) => act("POST", path));
  return html`
    <p>${t("push.iphone")}</p>
    <ol class="push-steps">
      <li>
        <p>${t("push.iphone.copy")}</p>
        ${
          link.data
            ? html`
                <${CopyButton} text=${link.data.url} label=${t("copy.link")} />
              `
            : html`
                <${Pending} ...${link} />
              `
        }
      </li>
      <li>${t("push.iphone.add")}</li>
      <li>${t("push.iphone.open")}</li>
    </ol>
  `;
}

/** For the home page. It shows only in an app on the home screen that has no guest yet. */
export function CarryIn() {
  const [pasted, setPasted] = useState("");
  if (!isInstalled() || guest.value.name) return null;
  const follow = () => {
    const path = CARRY_LINK.exec(pasted)?.[0];
    if (path) go(path);
    else notify(t("push.paste.wrong"));
  };
  return html`
    <form class="panel inline" onSubmit=${onSubmit(follow)}>
      <${TextField} label=${t("push.paste")} value=${pasted} onInput=${setPasted} required />
      <button class="button">${t("continue")}</button>
    </form>
  `;
}
