// Which page each address shows. A page's module is fetched when it is first needed.
import { html } from "./html.js";
import { NotFound, NotLoaded } from "./site/trouble.js";
import { Page, Pending } from "./site/page.js";
import { place } from "./router.js";
import { signal } from "./vendor/preact.js";

/** @typedef {(props: {id: string}) => Child} PageComponent */

/**
 * A `*` stands for the page's `id`. The server's `pages.py` has the same table.
 * @type {Record<string, () => Promise<PageComponent>>}
 */
const ROUTES = {
  "/": async () => (await import("./pages/home.js")).Home,
  "/host": async () => (await import("./pages/host.js")).Host,
  "/lobby": async () => (await import("./pages/lobby.js")).Lobby,
  "/quick": async () => (await import("./pages/quick.js")).Quick,
  "/daily": async () => (await import("./pages/daily.js")).Daily,
  "/me": async () => (await import("./pages/profile.js")).Profile,
  "/ratings": async () => (await import("./pages/ratings.js")).Ratings,
  "/carry": async () => (await import("./site/carry.js")).Carry,
  "/recover": async () => (await import("./pages/recover.js")).Recover,
  "/admin": async () => (await import("./pages/admin.js")).Admin,
  "/rules/*": async () => (await import("./pages/rules.js")).Rules,
  "/m/*": async () => (await import("./pages/match.js")).MatchPage,
  "/r/*": async () => (await import("./room/joining/join-page.js")).JoinPage,
};

const loaded = signal(/** @type {Record<string, PageComponent>} */ ({}));

function currentRoute() {
  const [, section, id, ...rest] = place.value.pathname.split("/");
  return { route: id ? ["", section, "*", ...rest].join("/") : `/${section}`, id };
}

export async function loadPage(route = currentRoute().route) {
  if (route in loaded.peek()) return;
  const component = await (ROUTES[route]?.() ?? Promise.resolve(NotFound)).catch((error) => {
    console.warn(error);
    return NotLoaded;
  });
  loaded.value = { ...loaded.peek(), [route]: component };
}

export function CurrentPage() {
  const { route, id } = currentRoute();
  const component = loaded.value[route];
  if (component) {
    return html`
      <${component} key=${place.value.pathname} id=${id} />
    `;
  }
  loadPage(route);
  return html`
    <${Page} title=""><${Pending} /><//>
  `;
}
