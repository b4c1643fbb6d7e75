// How long a turn may last at a slow table.
import { html } from "../html.js";
import { Select } from "../parts/fields.js";
import { durationName, t } from "../words.js";

const HOUR = 3600;
const LIMITS = [4, 12, 24, 2 * 24, 3 * 24, 7 * 24, 14 * 24].map((hours) => hours * HOUR);

/** @param {{value: number | null, onChange(seconds: number | null): void}} props */
export function SlowClock({ value, onChange }) {
  const limits = [...new Set([...LIMITS, value ?? LIMITS[0]])].sort((a, b) => a - b);
  return html`
    <${Select}
      label=${t("slow.clock")}
      value=${value}
      onChange=${onChange}
      choices=${[
        { value: null, label: t("clock.none") },
        ...limits.map((seconds) => ({ value: seconds, label: durationName(seconds) })),
      ]}
    />
    ${
      value &&
      html`
        <p class="aside">${t("slow.clock.how")}</p>
      `
    }
  `;
}
