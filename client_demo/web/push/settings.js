// The player's own say over push messages: a switch, quiet hours, and silence for one table.
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { Dialog } from "../parts/dialog.js";
import { Select, Switch } from "../parts/fields.js";
import { useAction } from "../parts/loading.js";
import { complain } from "../parts/notices.js";
import { region, t } from "../words.js";
import { HomeScreenSteps, needsHomeScreen } from "./home-screen.js";
import { canPush, changeSetting, settings, turnOff, turnOn } from "./subscription.js";

const NIGHT = { start: "22:00", end: "08:00" };
const WHOLE_HOURS = Array.from({ length: 24 }, (_, hour) => `${hour}:00`.padStart(5, "0"));

/**
 * A switch whose change takes a request. It shows the wish meanwhile, and then what came of it.
 * @param {{label: string, on: boolean, change(on: boolean): Promise<unknown>}} props
 */
function SlowSwitch({ label, on, change }) {
  const [wanted, setWanted] = useState(/** @type {boolean | null} */ (null));
  const onChange = useAction(async (/** @type {boolean} */ to) => {
    setWanted(to);
    await change(to).finally(() => setWanted(null));
  });
  return html`
    <${Switch} label=${label} on=${wanted ?? on} onChange=${onChange} />
  `;
}

/** @param {{room?: string}} props */
function PushSwitch({ room }) {
  const [explaining, setExplaining] = useState(false);
  if (needsHomeScreen())
    return html`
      <button class="button" onClick=${() => setExplaining(true)}>${t("push.switch")}</button>
      ${
        explaining &&
        html`
          <${Dialog} title=${t("push")} onClose=${() => setExplaining(false)}>
            <${HomeScreenSteps} room=${room} />
          <//>
        `
      }
    `;
  const change = (/** @type {boolean} */ on) => (on ? turnOn() : turnOff());
  return (
    canPush() &&
    html`
      <${SlowSwitch} label=${t("push.switch")} on=${Boolean(settings.value)} change=${change} />
    `
  );
}

/** @param {string} time As 22:00. */
const timeOfDay = (time) =>
  new Date(`2000-01-01T${time}`).toLocaleTimeString(region(), { timeStyle: "short" });

/** @param {{quiet: Hours | null}} props */
function QuietHours({ quiet }) {
  const save = (/** @type {Hours | null} */ hours) =>
    changeSetting("/quiet", Boolean(hours), hours ?? undefined);
  /**
   * @param {Hours} hours
   * @param {keyof Hours} edge
   */
  function choice(hours, edge) {
    const other = hours[edge === "start" ? "end" : "start"];
    const times = [...new Set([...WHOLE_HOURS, hours[edge]])].filter((time) => time !== other);
    return html`
      <${Select}
        label=${t(`push.quiet.${edge}`)}
        value=${hours[edge]}
        choices=${times.sort().map((value) => ({ value, label: timeOfDay(value) }))}
        onChange=${(/** @type {string} */ time) => save({ ...hours, [edge]: time }).catch(complain)}
      />
    `;
  }
  return html`
    <${SlowSwitch}
      label=${t("push.quiet")}
      on=${Boolean(quiet)}
      change=${(/** @type {boolean} */ on) => save(on ? NIGHT : null)}
    />
    ${
      quiet &&
      html`
        <div class="push-hours">${choice(quiet, "start")}${choice(quiet, "end")}</div>
      `
    }
  `;
}

/** For the guest's own page. */
export const PushPanel = () =>
  (canPush() || needsHomeScreen()) &&
  html`
    <section class="panel">
      <h2>${t("push")}</h2>
      <p class="aside">${t("push.what")}</p>
      <${PushSwitch} />
      ${
        settings.value &&
        html`
          <${QuietHours} quiet=${settings.value.quiet} />
        `
      }
    </section>
  `;

/**
 * For a table's menu. Until this device gets messages, it offers them instead.
 * @param {{code: string}} props
 */
export const SilenceSwitch = ({ code }) =>
  settings.value
    ? html`
        <${SlowSwitch}
          label=${t("push.silence")}
          on=${settings.value.silenced.includes(code)}
          change=${(/** @type {boolean} */ on) => changeSetting(`/silenced/${code}`, on)}
        />
      `
    : html`
        <${PushSwitch} room=${code} />
      `;
