import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { forgetful, sanction } from "../net/api.js";
import { at, place } from "../router.js";
import { t } from "../words.js";
import { IconButton } from "./icons.js";

/** @returns {{text: string, remedy?: string, path?: string} | null} */
function warning() {
  // The guest's own page says these itself.
  const sanctioned = place.value.pathname === "/me" ? null : sanction.value;
  if (sanctioned === "banned") return { text: "error.banned", remedy: "me.erase", path: "/me" };
  if (sanctioned) return { text: "name_removed", remedy: "name_removed.choose", path: "/me" };
  if (!forgetful.value) return null;
  return { text: "forgetful", remedy: "recovery.create", path: "/me#recovery" };
}

/** What a guest must know on any page. It stays until it is closed. */
export function GuestWarning() {
  const [closed, setClosed] = useState("");
  useEffect(() => setClosed(""), [sanction.value]);
  const shown = warning();
  if (!shown || shown.text === closed) return null;
  const close = () => setClosed(shown.text);
  return html`
    <aside class="guest-warning" role="alert">
      <p>
        ${`${t(shown.text)} `}
        ${
          shown.remedy &&
          html`
            <a href=${at(shown.path ?? "/")} onClick=${close}>${t(shown.remedy)}</a>
          `
        }
      </p>
      <${IconButton} name="close" label=${t("close")} onClick=${close} />
    </aside>
  `;
}
