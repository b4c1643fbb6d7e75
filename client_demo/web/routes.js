// Which page each address shows.
import { signal } from "@preact/signals";
import { html } from "./html.js";
import { lookForUpgrade } from "./net/upgrade.js";
import { Home } from "./pages/home.js";
import { JoinPage } from "./pages/join.js";
import { place } from "./router.js";
import { Page, Pending } from "./site/page.js";
import { NotFound, NotLoaded } from "./site/trouble.js";

/** @typedef {typeof import("./later.js")} Later */

const rest = signal(/** @type {Later | "loading" | "failed"} */ ("loading"));

/** Fetches the room and the other pages. It never fails: they say so themselves. */
export async function loadTheRest() {
  try {
    rest.value = await import("./later.js");
  } catch (error) {
    console.warn(error);
    rest.value = "failed";
    lookForUpgrade();
  }
}

/** @param {keyof Later} name */
const later = (name) => (/** @type {object} */ props) => {
  if (rest.value === "loading")
    return html`
      <${Page} title=""><${Pending} /><//>
    `;
  return html`
    <${rest.value === "failed" ? NotLoaded : rest.value[name]} ...${props} />
  `;
};

const Room = later("Room");

/**
 * A `*` stands for the page's `id`. The server's `pages.py` has the same table.
 * @type {Record<string, (props: {id: string}) => Child>}
 */
const ROUTES = {
  "/": Home,
  "/host": later("Host"),
  "/lobby": later("Lobby"),
  "/quick": later("Quick"),
  "/daily": later("Daily"),
  "/me": later("Profile"),
  "/ratings": later("Ratings"),
  "/carry": later("Carry"),
  "/recover": later("Recover"),
  "/admin": later("Admin"),
  "/tournaments": later("MakeTournament"),
  "/t/*": later("TournamentPage"),
  "/rules/*": later("Rules"),
  "/m/*": later("MatchPage"),
  "/r/*": ({ id }) => html`
    <${JoinPage} id=${id} Room=${Room} />
  `,
};

export function CurrentPage() {
  const { pathname } = place.value;
  const [, section, id, ...more] = pathname.split("/");
  const route = id ? ["", section, "*", ...more].join("/") : `/${section}`;
  return html`
    <${ROUTES[route] ?? NotFound} key=${pathname} id=${id} />
    ${
      typeof rest.value === "object" &&
      html`
        <${rest.value.Usher} key="usher" />
      `
    }
  `;
}
