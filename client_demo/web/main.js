import { Pips } from "./cards/pips.js";
import { loadGames } from "./games/catalogue.js";
import { html } from "./html.js";
import { Carry } from "./pages/carry.js";
import { Daily } from "./pages/daily.js";
import { Home } from "./pages/home.js";
import { Host } from "./pages/host.js";
import { Lobby } from "./pages/lobby.js";
import { MatchPage } from "./pages/match.js";
import { Profile } from "./pages/profile.js";
import { Ratings } from "./pages/ratings.js";
import { Rules } from "./pages/rules.js";
import { Notices } from "./parts/notices.js";
import { followTheme } from "./preferences.js";
import { Door } from "./room/door.js";
import { followLinks, place } from "./router.js";
import { render } from "./vendor/preact.js";
import { loadLanguage } from "./words.js";

const RETRY_MS = 2000;

/** @type {Record<string, (props: {id: string}) => Child>} */
const PAGES = {
  host: Host,
  lobby: Lobby,
  daily: Daily,
  me: Profile,
  ratings: Ratings,
  carry: Carry,
  rules: Rules,
  r: Door,
  m: MatchPage,
};

function App() {
  const [, section, id] = place.value.pathname.split("/");
  return html`
    <${Pips} />
    <${PAGES[section] ?? Home} key=${place.value.pathname} id=${id} />
    <${Notices} />
  `;
}

async function start() {
  try {
    await Promise.all([loadLanguage(), loadGames()]);
  } catch {
    setTimeout(start, RETRY_MS);
    return;
  }
  render(
    html`
      <${App} />
    `,
    /** @type {Element} */ (document.getElementById("app")),
  );
}

followTheme();
followLinks();
start();
