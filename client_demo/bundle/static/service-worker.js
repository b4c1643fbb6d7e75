// Shows a page of ours when the server cannot be reached. That page is all that is ever cached, so
// the app itself always comes from the server and is never stale. It also shows push messages, and
// opens the table when one is tapped.

/**
 * @typedef {{request: Request, preloadResponse?: Promise<Response | undefined>,
 *   notification: Notification, data: {json(): {title: string, body: string, url: string, tag: string}},
 *   waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void}}
 *   WorkerEvent
 */
/**
 * @type {{registration: ServiceWorkerRegistration, skipWaiting(): Promise<void>,
 *   clients: {matchAll(which: object): Promise<{url: string, focus(): unknown}[]>,
 *     openWindow(url: string): unknown},
 *   addEventListener(type: string, listener: (event: WorkerEvent) => void): void}}
 */
const worker = /** @type {any} */ (self);

const CACHE = `sobremesa ${worker.registration.scope}`;
const OFFLINE_PAGE = `offline/${new URL(location.href).searchParams.get("language")}.html`;

worker.addEventListener("install", (event) => {
  const kept = caches.open(CACHE).then((cache) => cache.add(OFFLINE_PAGE));
  event.waitUntil(kept.then(() => worker.skipWaiting()));
});

// With this, a page is requested while the worker starts, rather than after.
worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.resolve(worker.registration.navigationPreload?.enable())),
);

/** @param {WorkerEvent} event */
async function navigate({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return (await caches.match(OFFLINE_PAGE, { cacheName: CACHE })) ?? Response.error();
  }
}

worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(navigate(event));
});

worker.addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  const { scope } = worker.registration;
  const data = { url: url.startsWith(scope) ? url : scope };
  // Without `renotify`, a message that replaces an older one would make no sound.
  const options = { body, tag, data, icon: "icons/icon-192.png", renotify: true };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} url */
const pageOf = (url) => new URL(url).pathname.toLowerCase();

/** @param {string} url */
async function bringUp(url) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => pageOf(tab.url) === pageOf(url));
  return open ? open.focus() : worker.clients.openWindow(url);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data.url));
});
