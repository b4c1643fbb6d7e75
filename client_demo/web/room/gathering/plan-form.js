// The host sets the next evening, in their own time zone.
import { useState } from "preact/hooks";
import { html, onSubmit } from "../../html.js";
import { Confirmed, Dialog } from "../../parts/dialog.js";
import { Switch, TextField } from "../../parts/fields.js";
import { useAction } from "../../parts/loading.js";
import { notify } from "../../parts/notices.js";
import { t } from "../../words.js";

const DAY_MS = 86_400_000;
const FURTHEST_MS = 365 * DAY_MS;
const USUAL_TIME = "20:00";

/**
 * As a date field and a time field hold it.
 * @param {number} ms
 */
function fieldsOf(ms) {
  const local = new Date(ms - 60_000 * new Date(ms).getTimezoneOffset()).toISOString();
  return { date: local.slice(0, 10), time: local.slice(11, 16) };
}

/** @param {import("../session/room-session.js").DialogProps} props */
export function PlanDialog({ session, state, onClose }) {
  const { plan } = state.room;
  const now = Date.now();
  const first = plan ? fieldsOf(1000 * plan.at) : { ...fieldsOf(now + DAY_MS), time: USUAL_TIME };
  const [date, setDate] = useState(first.date);
  const [time, setTime] = useState(first.time);
  const [weekly, setWeekly] = useState(plan?.weekly ?? false);
  // The same evening keeps its answers, and its zone even if the host is travelling.
  const same = plan && date === first.date && time === first.time;

  const save = useAction(async () => {
    const at = same ? plan.at : new Date(`${date}T${time}`).getTime() / 1000;
    if (!same && 1000 * at < Date.now()) return notify(t("plan.past"));
    const zone = same ? plan.time_zone : Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (!(await session.ask({ type: "plan", at, time_zone: zone, weekly }))) return;
    if (!same) session.ask({ type: "answer", coming: true });
    onClose();
  });

  const footer = html`
    <button class="button primary" form="plan-form">${t("save")}</button>
  `;
  return html`
    <${Dialog} title=${t("plan")} onClose=${onClose} footer=${footer}>
      <form id="plan-form" class="stack" onSubmit=${onSubmit(save)}>
        <div class="day-and-hour">
          <${TextField}
            label=${t("plan.date")}
            type="date"
            value=${date}
            onInput=${setDate}
            max=${fieldsOf(now + FURTHEST_MS).date}
            required
          />
          <${TextField}
            label=${t("plan.time")}
            type="time"
            value=${time}
            onInput=${setTime}
            required
          />
        </div>
        <${Switch} label=${t("plan.weekly")} on=${weekly} onChange=${setWeekly} />
        <p class="aside">${plan && !same ? t("plan.asks_again") : t("plan.zones")}</p>
      </form>
      ${
        plan &&
        html`
          <${Confirmed}
            label=${t("plan.clear")}
            warning=${t("plan.clear.warning")}
            onConfirm=${() => (session.ask({ type: "plan", at: null }), onClose())}
          />
        `
      }
    <//>
  `;
}
