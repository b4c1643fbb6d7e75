// Carrying a guest, with their seats, to another device.
import { html } from "../html.js";
import { act, getOwn, guest, signIn } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { Page, Pending } from "./page.js";
import { SharedLink } from "../parts/sharing.js";
import { asked, go, place } from "../router.js";
import { t } from "../words.js";

/** @param {{room?: string}} props The code of the table that the link leads to. */
export function CarryOffer({ room }) {
  const offer = useLoad(`/me/transfers${room ? `?room=${room}` : ""}`, (path) => act("POST", path));
  if (!offer.data)
    return html`
      <${Pending} ...${offer} />
    `;
  return html`
    <p>${t("carry.how")}</p>
    <${SharedLink} picture=${offer.data} />
  `;
}

/** For a page that is about to make this device somebody else. */
export const ReplacesGuest = () =>
  guest.value.token &&
  html`
    <p class="aside">${t("carry.replaces", { name: guest.value.name || t("guest") })}</p>
  `;

/** The table that the link was made at or, failing that, the latest that is still in play. */
async function destination() {
  const room = asked("room");
  if (room) return `/r/${encodeURIComponent(room)}`;
  /** @type {Listing | undefined} */
  const latest = (await getOwn("/me/rooms").catch(() => null))?.rooms[0];
  return latest && latest.phase !== "finished" ? `/r/${latest.code}` : "/";
}

/** Waits for a tap, since the link works once and may replace who this device is. */
export function Carry() {
  const accept = useAction(async () => {
    await signIn("/transfers", { code: place.value.hash.slice(1) });
    go(await destination(), { replace: true });
  });
  return html`
    <${Page} title=${t("carry.here")} kind="narrow">
      <section class="panel">
        <p>${t("carry.arrive")}</p>
        <${ReplacesGuest} />
        <button class="button primary" onClick=${accept}>${t("continue")}</button>
      </section>
    <//>
  `;
}
