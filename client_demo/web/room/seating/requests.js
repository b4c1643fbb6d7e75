// Whatever is being asked of this person, or of others by them. One request is shown at a time.
import { html } from "../../html.js";
import { isRefusal } from "../../net/api.js";
import { complain, notify } from "../../parts/notices.js";
import { eveningName, nameOf, t } from "../../words.js";
import { AnswerButtons, owesAnAnswer } from "../gathering/evening.js";
import { takeBackRequest } from "../playing/take-back.js";
import { CommandButton } from "../session/buttons.js";
import { nameIn, seatName } from "../session/people.js";
import { answersTheDoor, canManage, chairKeptFor, seatsToGive } from "../session/roster.js";
import { Banner, DeclineButton } from "./banner.js";
import { claimToJudge, lostSeat, ownClaim, takenPlace } from "./claims.js";

/** @typedef {import("../session/room-session.js").Here} Here */

const MOST_PRESSING_FIRST = [
  takeBackRequest,
  claimToJudge,
  knockToAnswer,
  seatToGive,
  ownClaim,
  takenPlace,
  lostSeat,
  planToAnswer,
];

/** @param {Here & {children?: Child}} props The children are shown when there is no request. */
export const RequestBanner = ({ children = null, ...here }) =>
  MOST_PRESSING_FIRST.map((request) => request(here)).find(Boolean) ?? children;

/** @param {Here} here */
function knockToAnswer({ session, state }) {
  const knock = state.room.knocks?.[0];
  if (!knock || !answersTheDoor(state)) return null;
  const { person } = knock;
  return html`
    <${Banner} key=${person} text=${t("knock.asks", { name: nameOf(knock) })}>
      <${CommandButton} session=${session} kind="primary" command=${{ type: "admit", person }}>
        ${t("knock.admit")}
      <//>
      <${DeclineButton} session=${session} person=${person} />
    <//>
  `;
}

/**
 * The waiting room has a place for this, and a live match is not interrupted for it.
 * @param {Here} here
 */
function planToAnswer(here) {
  const { session, state } = here;
  const { plan, phase, slow } = state.room;
  const atLeisure = phase === "finished" || (phase === "playing" && slow && !state.legal.length);
  if (!plan || !atLeisure || !owesAnAnswer(state) || session.undecided.value === plan.at)
    return null;
  return html`
    <${Banner} text=${t("labelled", { label: t("plan"), text: eveningName(plan.at) })}>
      <${AnswerButtons} ...${here} />
      <button class="button" onClick=${() => (session.undecided.value = plan.at)}>
        ${t("request.later")}
      </button>
    <//>
  `;
}

/** @param {Here} here */
function seatToGive({ session, state }) {
  const { room, person: you } = state;
  const seats = seatsToGive(room);
  // Someone whose own chair is being kept needs nobody's consent.
  const request = room.queue?.find(
    ({ person }) =>
      !session.postponed.value.includes(person) && chairKeptFor(room, person) === null,
  );
  if (!canManage(state) || !request || !seats.length || room.phase === "finished") return null;
  const { person } = request;
  const seat = seats.find((each) => each === request.seat) ?? seats[0];
  const values = { name: nameIn(room, person), holder: seatName(room, seat) };
  const asking = room.seats[seat]?.bot ? "request.bot" : "request.away";
  const botSeats = seats.filter((each) => each !== seat && room.seats[each]?.bot);
  const postpone = () => (session.postponed.value = [...session.postponed.value, person]);
  return html`
    <${Banner} key=${person} text=${t(person === you ? "request.own" : asking, values)}>
      <button
        class="button primary"
        onClick=${() => giveSeat(session, person, [seat, ...botSeats])}
      >
        ${t(person === you ? "yes" : "request.agree")}
      </button>
      <button class="button" onClick=${postpone}>${t("request.later")}</button>
      <${DeclineButton} session=${session} person=${person} />
    <//>
  `;
}

/**
 * Someone who has seen one hand of this match may have only that seat. The server knows which.
 * @param {Here["session"]} session
 * @param {string} person
 * @param {number[]} seats In order of preference.
 */
async function giveSeat(session, person, [seat, ...others]) {
  try {
    await session.socket.send({ type: "give_seat", seat, person });
  } catch (error) {
    const queue = session.socket.state.value?.room.queue ?? [];
    if (!queue.some((each) => each.person === person)) return; // An earlier tap has seated them.
    if (!isRefusal(error, "not_allowed")) complain(error);
    else if (others.length) await giveSeat(session, person, others);
    else notify(t("request.seen"));
  }
}
