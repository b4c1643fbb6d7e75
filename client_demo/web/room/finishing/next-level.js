// After a run of wins against one level, one tap plays the same game against the next.
import { useEffect } from "preact/hooks";
import { html } from "../../html.js";
import { getOwn } from "../../net/api.js";
import { IconButton } from "../../parts/icons.js";
import { useLoad } from "../../parts/loading.js";
import { botLevel, LEVELS, remembered } from "../../preferences.js";
import { t } from "../../words.js";
import { peopleOf } from "../session/people.js";
import { hostsFriends } from "../session/roster.js";
import { endsARun, RUN } from "./winning-run.js";

/** @typedef {import("../session/room-session.js").Here} Here */

const MATCHES_SEARCHED = 20;

/** By game and level, the match after which it was last offered, and whether it was declined. */
const offers = remembered(
  "next-level",
  /** @type {Record<string, {match: string, declined?: boolean} | undefined>} */ ({}),
);

/** @param {Here & {summary?: Summary}} props */
export function NextLevel({ session, state, summary }) {
  const level = summary?.against && LEVELS[LEVELS.indexOf(summary.against) + 1];
  const alone = hostsFriends(state) && state.seat !== null && peopleOf(state.room).length === 1;
  if (!level || !alone || summary.outcome !== "won") return null;
  return html`
    <${Offer} session=${session} state=${state} summary=${summary} level=${level} />
  `;
}

/** @param {Here & {summary: Summary, level: Level}} props */
function Offer({ session, state, summary, level }) {
  const { match, game } = summary;
  const key = `${game} ${level}`;
  const last = offers.value[key];
  /** @type {Matches | null | undefined} */
  const history = useLoad(
    last?.declined ? null : `/me/matches?limit=${MATCHES_SEARCHED}`,
    getOwn,
  ).data;
  const due = Boolean(history && endsARun(summary, history.matches, last?.match));
  const note = (/** @type {boolean} */ declined) =>
    (offers.value = { ...offers.peek(), [key]: { match, declined } });
  useEffect(() => void (due && note(false)), [due]);
  if (!due) return null;

  function accept() {
    const isEasier = (/** @type {string} */ other) => LEVELS.indexOf(other) < LEVELS.indexOf(level);
    if (isEasier(botLevel.value)) botLevel.value = level;
    const bots = state.room.seats.flatMap((who, seat) =>
      who?.bot && isEasier(who.bot) ? [{ type: "add_bot", seat, level }] : [],
    );
    session.askAll([{ type: "reopen" }, ...bots, { type: "start" }]);
  }

  return html`
    <div class="next-level">
      <button class="button" onClick=${accept}>
        ${t(`next_level.${level}`)}
        <small>${t("next_level.why", { n: RUN })}</small>
      </button>
      <${IconButton} name="close" label=${t("next_level.no")} onClick=${() => note(true)} />
    </div>
  `;
}
