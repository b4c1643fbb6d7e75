// What those who wait for the host are told.
import { useState } from "preact/hooks";
import { html } from "../../html.js";
import { useEvery } from "../../parts/timing.js";
import { t } from "../../words.js";
import { nameIn } from "../session/people.js";
import { hostName, takesNewcomers } from "../session/roster.js";

const TICK_MS = 500;

/**
 * Empty while the countdown says it instead.
 * @param {State} state
 */
export function waitingForHost({ room, host_ms: left }) {
  if (hostName(room)) return t("start.waiting", { name: hostName(room) });
  return left == null ? t("start.no_host") : "";
}

/** @param {import("../session/room-session.js").Here} here */
export function HostCountdown({ session, state: { room, host_ms: left } }) {
  const [, tick] = useState(0);
  const counting = left != null && takesNewcomers(room);
  useEvery(() => tick(performance.now()), counting ? TICK_MS : null);
  if (!counting) return null;
  const n = Math.max(1, Math.ceil((session.heardAt + left - performance.now()) / 1000));
  return html`
    <p class="aside centred" role="timer">
      ${t("host.countdown", { name: nameIn(room, room.host_person), n })}
    </p>
  `;
}
