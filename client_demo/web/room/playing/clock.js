// The time that is left for a turn: a ring of seconds or, at a slow table, days, hours or minutes.
import { useState } from "preact/hooks";
import { classes, html } from "../../html.js";
import { useEvery } from "../../parts/timing.js";
import { durationName, t } from "../../words.js";

const HURRY_SECONDS = 10;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const RING_FROM_SECONDS = 3 * MINUTE;

/** @param {{ends: number, seconds: number, slow?: boolean}} props */
export function Clock({ ends, seconds, slow }) {
  const [, tick] = useState(0);
  const left = Math.max(0, (ends - performance.now()) / 1000);
  const distant = slow && left > RING_FROM_SECONDS;
  useEvery(() => tick(performance.now()), distant ? 10_000 : 250);
  if (distant) {
    const unit = [DAY, HOUR].find((each) => left > 1.5 * each) ?? MINUTE;
    const rounded = unit * Math.round(left / unit);
    return html`
      <span class="time-left" role="timer" aria-label=${durationName(rounded)}>
        ${durationName(rounded, "narrow")}
      </span>
    `;
  }
  const shown = Math.ceil(left);
  return html`
    <span
      class=${classes({ clock: true, long: shown > 99, hurry: left < HURRY_SECONDS })}
      role="timer"
      aria-label=${t("seconds", { n: shown })}
      style=${{ "--left": left / (slow ? Math.min(seconds, RING_FROM_SECONDS) : seconds) }}
    >
      ${shown}
    </span>
  `;
}
