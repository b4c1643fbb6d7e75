import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { own } from "../net/api.js";
import { useAction } from "../parts/loading.js";
import { Confirmed } from "../parts/dialog.js";
import { ShareButtons } from "../parts/sharing.js";
import { place } from "../router.js";
import { t } from "../words.js";

/**
 * The server keeps only a hash, so a code is shown once. It is not in a dialog, which a stray tap
 * would close.
 * @param {{exists: boolean, onMade(): void}} props
 */
export function RecoveryCode({ exists, onMade }) {
  const [code, setCode] = useState("");
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (place.value.hash === "#recovery") section.current?.scrollIntoView({ block: "center" });
  }, [place.value]);
  const make = useAction(async () => {
    setCode((await own("POST", "/me/recovery")).code);
    onMade();
  });
  const shown = html`
    <p class="secret recovery-code" role="status" translate="no">${code}</p>
    <p>${t("recovery.keep")}</p>
    <${ShareButtons} text=${code} label=${t("recovery.copy")} />
  `;
  const replaceable = html`
    <p class="aside">${t("recovery.exists")}</p>
    <${Confirmed}
      label=${t("recovery.replace")}
      warning=${t("recovery.replace.warning")}
      onConfirm=${make}
    />
  `;
  const offered = html`
    <p class="aside">${t("recovery.why")}</p>
    <button class="button" onClick=${make}>${t("recovery.create")}</button>
  `;
  return html`
    <section class="panel" ref=${section}>
      <h2>${t("recovery")}</h2>
      ${code ? shown : exists ? replaceable : offered}
    </section>
  `;
}
