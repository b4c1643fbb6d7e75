// The address bar. Paths here leave out the sub-path that the app may be served under; `at` adds it.
import { signal } from "@preact/signals";
import { given } from "./given.js";

const ROOT = given.root;

/**
 * The address of one of our pages, files or routes, for a link or a request.
 * @param {string} path
 */
export const at = (path) => ROOT + path;

/**
 * The same in full, to hand to someone else.
 * @param {string} path
 */
export const fullAddress = (path) => location.origin + at(path);

/** @param {string} pathname */
const isOurs = (pathname) => `${pathname}/`.startsWith(`${ROOT}/`);

function here() {
  const url = new URL(location.href);
  if (isOurs(url.pathname)) url.pathname = url.pathname.slice(ROOT.length);
  return url;
}

export const place = signal(here());

/**
 * @param {string} path Without `at`.
 * @param {{replace?: boolean}} [how]
 */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", at(path));
  place.value = here();
  if (!replace) scrollTo(0, 0);
}

/** @param {string} name */
export const asked = (name) => place.value.searchParams.get(name);

export function followLinks() {
  addEventListener("popstate", () => (place.value = here()));
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.origin !== location.origin || !isOurs(link.pathname)) return;
    if (link.download || link.target || elsewhere) return;
    event.preventDefault();
    go(link.pathname.slice(ROOT.length) + link.search + link.hash);
  });
}
