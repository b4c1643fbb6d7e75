import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { isRefusal, own } from "../net/api.js";
import { useAction } from "../parts/loading.js";
import { Confirmed } from "../parts/dialog.js";
import { notify } from "../parts/notices.js";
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
  const [unconfirmed, setUnconfirmed] = useState(false);
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (place.value.hash === "#recovery") section.current?.scrollIntoView({ block: "center" });
  }, [place.value]);

  /**
   * The old code works until this is done, so a reply that is lost leaves the guest with a code.
   * @param {string} next
   */
  async function confirm(next) {
    try {
      await own("PUT", "/me/recovery", { code: next });
    } catch (error) {
      if (!isRefusal(error, "not_found")) return setUnconfirmed(true);
      setCode("");
      return notify(t("recovery.cancelled"));
    }
    setUnconfirmed(false);
    onMade();
  }

  const make = useAction(async () => {
    const next = (await own("POST", "/me/recovery/next")).code;
    setCode(next);
    await confirm(next);
  });
  const shown = html`
    <p class="secret recovery-code" role="status" translate=${false}>${code}</p>
    <p>${t("recovery.keep")}</p>
    ${
      unconfirmed &&
      html`
        <p class="down" role="alert">${t("recovery.unconfirmed")}</p>
        <button class="button" onClick=${() => confirm(code)}>${t("retry")}</button>
      `
    }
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
