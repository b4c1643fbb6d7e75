// Keeping the screen awake at the table, and calling a player back to a hidden tab.
import { useEffect } from "preact/hooks";
import { html } from "../../html.js";
import { Switch } from "../../parts/fields.js";
import { notify } from "../../parts/notices.js";
import { remembered } from "../../preferences.js";
import { at } from "../../router.js";
import { t } from "../../words.js";

const TAG = "sobremesa-turn";

const turnAlerts = remembered("turn-alerts", false);

/** @type {Notification | undefined} */
let raised;

// Notifications need HTTPS or localhost, and on an iPhone the installed app. There is no other
// way to call a player back, since a hidden page cannot vibrate.
const canNotify = () => isSecureContext && "Notification" in window;

/**
 * The browser lets go of the lock whenever the tab is hidden, and an iPhone grants it only after a
 * tap. So it is asked for on each return and at each tap, until it is held.
 */
export function useWakeLock() {
  useEffect(() => {
    const leaving = new AbortController();
    /** @type {Promise<WakeLockSentinel | undefined>} */
    let lock = Promise.resolve(undefined);
    const request = () => {
      lock = lock.then((held) =>
        document.hidden || held?.released === false
          ? held
          : // A phone that is saving its battery refuses, and play goes on without it.
            navigator.wakeLock?.request("screen").catch(() => undefined),
      );
    };
    request();
    for (const name of ["visibilitychange", "pointerup"])
      document.addEventListener(name, request, { signal: leaving.signal });
    return () => {
      leaving.abort();
      lock.then((held) => held?.release());
    };
  }, []);
}

/**
 * Does nothing unless the tab is hidden and the player has asked for alerts.
 * @param {string} title
 * @param {string} body
 */
export async function alertIfHidden(title, body) {
  if (!document.hidden || !turnAlerts.peek()) return;
  if (!canNotify() || Notification.permission !== "granted") return;
  const icon = at("/static/icons/icon-192.png");
  const options = { body, icon, tag: TAG, renotify: true, data: { url: location.href } };
  try {
    raised = new Notification(title, options);
    raised.onclick = () => focus();
  } catch {
    // Phones allow notifications from a service worker alone.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(title, options);
  }
}

document.addEventListener("visibilitychange", async () => {
  if (document.hidden || !turnAlerts.peek()) return;
  raised?.close();
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications?.({ tag: TAG })) ?? []) shown.close();
});

/** @param {boolean} wanted */
async function setTurnAlerts(wanted) {
  turnAlerts.value = wanted;
  if (!wanted || (await Notification.requestPermission()) === "granted") return;
  turnAlerts.value = false;
  notify(t("alerts.denied"));
}

export const TurnAlertSwitch = () =>
  canNotify() &&
  html`
    <${Switch} label=${t("alerts")} on=${turnAlerts.value} onChange=${setTurnAlerts} />
  `;
