import { effect } from "@preact/signals";
import { render } from "preact";
import { loadGames } from "./games/catalogue.js";
import { html } from "./html.js";
import { restoreGuest } from "./net/api.js";
import { NotLoaded } from "./site/trouble.js";
import { GuestWarning } from "./parts/guest-warning.js";
import { Notices } from "./parts/notices.js";
import { followTheme } from "./preferences.js";
import { at, followLinks } from "./router.js";
import { CurrentPage, loadTheRest } from "./routes.js";
import { followLanguage, language, loadLanguage } from "./words.js";

const RETRY_MS = 2000;

const app = /** @type {Element} */ (document.getElementById("app"));

async function start() {
  const [words, ...rest] = await Promise.allSettled([loadLanguage(), loadGames(), restoreGuest()]);
  const ready = [words, ...rest].every(({ status }) => status === "fulfilled");
  if (!ready) setTimeout(start, RETRY_MS);
  if (words.status === "rejected") return;
  render(
    html`
      <${ready ? CurrentPage : NotLoaded} />
      <${GuestWarning} />
      <${Notices} />
    `,
    app,
  );
  if (!ready) return;
  followLanguage();
  await loadTheRest();
  effect(() => keepOfflinePage(language()));
}

/**
 * Browsers have service workers only on HTTPS and localhost, and may refuse one even there.
 * @param {string} code
 */
function keepOfflinePage(code) {
  navigator.serviceWorker
    ?.register(at(`/static/service-worker.js?language=${code}`), { scope: at("/") })
    .catch(console.warn);
}

followTheme();
followLinks();
start();
