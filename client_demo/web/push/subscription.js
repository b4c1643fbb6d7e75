// This device's subscription to push messages, kept in step between the browser and the server.
import { effect, signal } from "@preact/signals";
import { guest, own, ownToken, request } from "../net/api.js";
import { notify } from "../parts/notices.js";
import { remembered } from "../preferences.js";
import { language, t } from "../words.js";

/** What the player has said on this device. */
export const wish = remembered("push", /** @type {"unasked" | "yes" | "no"} */ ("unasked"));

/** The server's settings, while this device is subscribed. */
export const settings = signal(/** @type {PushSettings | null} */ (null));

export const canPush = () =>
  isSecureContext && "PushManager" in window && "serviceWorker" in navigator;

const isWanted = () => canPush() && wish.value === "yes" && Notification.permission === "granted";

/** Tabs share one subscription, so they change it one at a time. */
async function synchronise() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await navigator.locks.request("sobremesa.push", async () => {
    const held = await pushManager.getSubscription();
    const signedIn = Boolean(guest.peek().token);
    if (signedIn && isWanted()) return subscribe(pushManager, held);
    settings.value = null;
    await held?.unsubscribe();
    if (signedIn && held) await own("DELETE", "/me/push");
  });
}

/**
 * @param {PushManager} pushManager
 * @param {PushSubscription | null} held
 */
async function subscribe(pushManager, held) {
  /** @type {PushSettings} */
  const known = await own("GET", "/me/push");
  let subscription = held;
  // One that the server does not know has lapsed, or would go on bringing another guest's messages.
  if (!subscription || !known.subscribed) {
    await held?.unsubscribe();
    const { key } = await request("GET", "/push/key");
    subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: key,
    });
  }
  const { endpoint, keys } = subscription.toJSON();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const time_zone = timeZone === "Etc/Unknown" ? undefined : timeZone;
  await own("PUT", "/me/push", { endpoint, keys, language: language(), time_zone });
  settings.value = { ...known, subscribed: true };
}

/** For a tap's own handler, since a browser asks for permission at no other time. */
export async function turnOn() {
  const permission = await Notification.requestPermission();
  wish.value = permission === "granted" ? "yes" : "no";
  if (permission === "denied") notify(t("alerts.denied"));
  if (permission !== "granted") return;
  try {
    await ownToken();
    await synchronise();
    notify(t("push.done"));
  } catch (error) {
    console.warn(error);
    wish.value = "no";
    notify(t("push.failed"));
  }
}

export async function turnOff() {
  wish.value = "no";
  await synchronise();
}

/**
 * @param {string} path Below `/me/push`.
 * @param {boolean} on
 * @param {object} [body]
 */
export async function changeSetting(path, on, body) {
  await own(on ? "PUT" : "DELETE", `/me/push${path}`, body);
  settings.value = await own("GET", "/me/push");
}

// The guest, the language, the time zone and the browser's endpoint can all change between visits.
let followed = "";
effect(() => {
  const now = `${guest.value.token} ${language()}`;
  if (now !== followed && wish.peek() === "yes" && canPush()) synchronise().catch(console.warn);
  followed = now;
});
