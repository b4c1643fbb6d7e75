// Carrying a guest, with their seats, to another device.
import { html } from "../html.js";
import { act, getOwn, guest, isRefusal, own, signIn } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { Page, Pending } from "./page.js";
import { SharedLink } from "../parts/sharing.js";
import { asked, at, go, place } from "../router.js";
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

/**
 * What a link means to a device that is somebody already. If the server cannot say, it may be anyone's.
 * @param {string} code
 */
const checkLink = (code) =>
  own("POST", "/transfers/check", { code }).then(
    (link) => (link.own ? "own" : "other"),
    (error) => (isRefusal(error, "not_found") ? "spent" : "other"),
  );

/** Waits for a tap, since the link works once and may replace who this device is. */
export function Carry() {
  const code = place.value.hash.slice(1);
  const link = useLoad(code, async () => (guest.peek().token ? checkLink(code) : "other")).data;
  const accept = useAction(async () => {
    if (link !== "own") await signIn("/transfers", { code });
    go(await destination(), { replace: true });
  });
  const onward = html`
    <button class="button primary" onClick=${accept}>${t("continue")}</button>
  `;
  const panels = {
    own: html`
      <p>${t("carry.own")}</p>
      ${onward}
    `,
    other: html`
      <p>${t("carry.arrive")}</p>
      <${ReplacesGuest} />
      ${onward}
    `,
    spent: html`
      <p role="alert">${t("carry.spent")}</p>
      <a class="button primary" href=${at("/")}>${t("home")}</a>
    `,
  };
  return html`
    <${Page} title=${t("carry.here")} kind="narrow">
      <section class="panel">
        ${
          link
            ? panels[link]
            : html`
                <${Pending} />
              `
        }
      </section>
    <//>
  `;
}
