import { effect } from "@preact/signals";
import { render } from "preact";
import { loadGames } from "./games/catalogue.js";
import { given } from "./given.js";
import { html } from "./html.js";
import { guest, restoreGuest } from "./net/api.js";
import { followUpgrades, holdUpgradeWhile } from "./net/upgrade.js";
import { GuestWarning } from "./parts/guest-warning.js";
import { Notices } from "./parts/notices.js";
import { followTheme } from "./preferences.js";
import { at, followLinks } from "./router.js";
import { CurrentPage, loadTheRest } from "./routes.js";
import { nameField, pendingCommands } from "./site/entering.js";
import { NotLoaded } from "./site/trouble.js";
import { surviveTranslation } from "./translation.js";
import { followLanguage, language, loadLanguage } from "./words.js";

const RETRY_MS = 2000;

const app = /** @type {Element} */ (document.getElementById("app"));

async function start() {
  const restored = restoreGuest();
  // A stranger's view of an invite is in the page, so its form need not wait to learn who this is.
  const [words, ...rest] = await Promise.allSettled([
    loadLanguage(),
    loadGames(),
    given.invite ? null : restored,
  ]);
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
followUpgrades();
holdUpgradeWhile(() => pendingCommands.size || nameField().value !== guest.peek().name);
surviveTranslation(app);
start();
