// A kept table's next evening: when it is, and who is coming.
import { html } from "../../html.js";
import { download } from "../../net/download.js";
import { Icon } from "../../parts/icons.js";
import { useAction } from "../../parts/loading.js";
import { eveningName, listed, t } from "../../words.js";
import { nameIn } from "../session/people.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/** @param {State} state */
export const owesAnAnswer = ({ room: { plan }, person }) =>
  Boolean(plan && person && ![...plan.coming, ...plan.not_coming].includes(person));

/** @param {Here} here */
export function AnswerButtons({ session, state: { room, person } }) {
  const button = (/** @type {boolean} */ coming, /** @type {string} */ label) => html`
    <button
      class="button answer"
      aria-pressed=${room.plan?.[coming ? "coming" : "not_coming"].includes(person ?? "")}
      onClick=${() => session.ask({ type: "answer", coming })}
    >
      ${label}
    </button>
  `;
  return [button(true, t("plan.yes")), button(false, t("plan.no"))];
}

/** @param {Here} here */
export function Evening(here) {
  const { room } = here.state;
  const { plan } = room;
  const save = useAction(() => download(`/rooms/${room.code}/calendar.ics`, "sobremesa.ics"));
  if (!plan) return null;
  const list = (/** @type {string} */ label, /** @type {string[]} */ people) =>
    people.length > 0 &&
    html`
      <p>${t("labelled", { label, text: listed(people.map((each) => nameIn(room, each))) })}</p>
    `;
  return html`
    <p class="evening-time">
      <time datetime=${new Date(1000 * plan.at).toISOString()}>${eveningName(plan.at)}</time>
      <small>
        ${[t("plan.your_time"), plan.weekly && t("plan.weekly")].filter(Boolean).join(" · ")}
      </small>
    </p>
    <div class="buttons"><${AnswerButtons} ...${here} /></div>
    <div class="answered" role="status">
      ${[list(t("plan.coming"), plan.coming), list(t("plan.not_coming"), plan.not_coming)]}
    </div>
    <button class="button" onClick=${save}>
      <${Icon} name="calendar" />
      ${t("plan.calendar")}
    </button>
  `;
}
