import { signal } from "./vendor/preact.js";

export const place = signal(new URL(location.href));

/**
 * @param {string} path
 * @param {{replace?: boolean}} [how]
 */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  place.value = new URL(location.href);
  if (!replace) scrollTo(0, 0);
}

/** @param {string} name */
export const asked = (name) => place.value.searchParams.get(name);

export function followLinks() {
  addEventListener("popstate", () => (place.value = new URL(location.href)));
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.origin !== location.origin || link.download || elsewhere) return;
    event.preventDefault();
    go(link.pathname + link.search);
  });
}
