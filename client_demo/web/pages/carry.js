// Carrying a guest, with their seats, to another device.
import { html } from "../html.js";
import { acceptTransfer, act, get, guest } from "../net/api.js";
import { useAction, useLoad } from "../net/loading.js";
import { Page, Pending } from "../parts/page.js";
import { SharedLink } from "../parts/sharing.js";
import { go, place } from "../router.js";
import { t } from "../words.js";

export function CarryOffer() {
  const offer = useLoad("/me/transfers", (path) => act("POST", path));
  if (!offer.data)
    return html`
      <${Pending} ...${offer} />
    `;
  return html`
    <p>${t("carry.how")}</p>
    <${SharedLink} picture=${offer.data} />
  `;
}

/** Waits for a tap, since the link works once and may replace who this device is. */
export function Carry() {
  const accept = useAction(async () => {
    await acceptTransfer(place.value.hash.slice(1));
    /** @type {Listing | undefined} */
    const latest = (await get("/me/rooms")).rooms[0];
    go(latest && latest.phase !== "finished" ? `/r/${latest.code}` : "/", { replace: true });
  });
  return html`
    <${Page} title=${t("carry.here")} kind="narrow">
      <section class="panel">
        <p>${t("carry.arrive")}</p>
        ${
          guest.value.token &&
          html`
            <p class="aside">${t("carry.replaces", { name: guest.value.name || t("guest") })}</p>
          `
        }
        <button class="button primary" onClick=${accept}>${t("continue")}</button>
      </section>
    <//>
  `;
}
