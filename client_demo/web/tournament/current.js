// The tournament that this browser is in tonight, so that other pages can lead back to it.
import { html } from "../html.js";
import { remembered } from "../preferences.js";
import { at } from "../router.js";
import { t } from "../words.js";

const EVENING_MS = 12 * 3_600_000;
const NONE = { code: "", name: "", seen: 0 };

const latest = remembered("tournament", NONE);

export const current = () => (Date.now() - latest.value.seen < EVENING_MS ? latest.value : null);

/**
 * @param {string} code
 * @param {string} [name] Without it, the name that is known stays.
 */
export function remember(code, name) {
  const known = latest.peek().code === code ? latest.peek().name : "";
  latest.value = { code, name: name ?? known, seen: Date.now() };
}

/** @param {string} code */
export function forget(code) {
  if (latest.peek().code === code) latest.value = NONE;
}

export function CurrentTournament() {
  const tournament = current();
  if (!tournament) return null;
  return html`
    <div class="panel rows">
      <a href=${at(`/t/${tournament.code}`)}>
        <bdi class="who">${tournament.name || t("tournament.title")}</bdi>
        <span class="pill lit">${t("tournament.back")}</span>
      </a>
    </div>
  `;
}
