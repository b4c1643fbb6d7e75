// A tab that is open while the server is upgraded reloads, at a moment when that loses nothing.
import { given } from "../given.js";
import { at, place } from "../router.js";

const LOOK_MS = 1000;
/** Someone who touched the page more recently than this is still in the middle of something. */
const IDLE_MS = 3000;
/** A result comes back after a reload. Any other dialog does not, nor a code that is shown once. */
const NOT_RESTORED = "dialog[open]:not(.final), .secret";

/** @type {Set<() => unknown>} */
const holds = new Set();
/** @type {Set<HTMLInputElement>} */
const edited = new Set();
let touchedAt = -Infinity;
let outdated = false;

/**
 * For something that a reload would lose. Returns how to withdraw the hold.
 * @param {() => unknown} isAtStake
 */
export function holdUpgradeWhile(isAtStake) {
  holds.add(isAtStake);
  return () => void holds.delete(isAtStake);
}

const isCalm = () =>
  performance.now() - touchedAt > IDLE_MS &&
  !document.querySelector(NOT_RESTORED) &&
  ![...edited].some((field) => field.isConnected && field.value) &&
  ![...holds].some((isAtStake) => isAtStake());

/** False also when the server is away, since a reload would then leave an error page. */
async function serverHasAnother() {
  try {
    const response = await fetch(at("/static/version.txt"), { cache: "no-store" });
    return response.ok && (await response.text()) !== given.version;
  } catch {
    return false;
  }
}

/** Call it on any sign that the server may have been restarted. */
export async function lookForUpgrade() {
  if (await serverHasAnother()) outdated = true;
}

async function reloadIfCalm() {
  if (!outdated || !isCalm()) return;
  outdated = false;
  await lookForUpgrade();
  if (outdated && isCalm()) location.reload();
}

export function followUpgrades() {
  for (const name of ["pointerdown", "keydown", "input"])
    addEventListener(name, () => (touchedAt = performance.now()), { capture: true });
  addEventListener("input", ({ target }) => {
    for (const field of edited) if (!field.isConnected) edited.delete(field);
    edited.add(/** @type {HTMLInputElement} */ (target));
  });
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpgrade());
  let path = place.peek().pathname;
  place.subscribe(({ pathname }) => {
    if (pathname !== path) lookForUpgrade();
    path = pathname;
  });
  setInterval(reloadIfCalm, LOOK_MS);
}
