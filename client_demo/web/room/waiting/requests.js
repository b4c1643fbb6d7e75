// Asking for a seat, from both sides: what the host is asked, and what the one who asks is told.
import { html } from "../../html.js";
import { guest, isRefusal } from "../../net/api.js";
import { complain, notify } from "../../parts/notices.js";
import { useElapsed } from "../../parts/timing.js";
import { nameOf, t } from "../../words.js";
import { CommandButton } from "../session/buttons.js";
import {
  canManage,
  findPerson,
  hostName,
  isClaimable,
  nameIn,
  peopleOf,
  placeInQueue,
  sameName,
  seatName,
  seatsToGive,
} from "../session/roster.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/** A double tap must not also answer the request that takes the place of the first. */
const DEAF_MS = 400;

/** @param {{text: string, children?: Child}} props */
export function Banner({ text, children }) {
  const steady = useElapsed(text, DEAF_MS);
  return html`
    <div class="banner">
      <p role="status">${text}</p>
      ${
        children &&
        html`
          <div class="answers ${steady ? "" : "deaf"}">${children}</div>
        `
      }
    </div>
  `;
}

/**
 * The most pressing request that concerns this person, or `otherwise`.
 * @param {Here & {otherwise?: Child}} props
 */
export function RequestBanner({ otherwise = null, ...here }) {
  const forHost = canManage(here.state) && (claimToJudge(here) ?? seatToGive(here));
  return forHost || (ownClaim(here) ?? lostSeat(here) ?? otherwise);
}

/**
 * @param {Here["session"]} session
 * @param {string} person
 */
const decline = (session, person) => html`
  <${CommandButton} session=${session} command=${{ type: "withdraw", person }}>${t("no")}<//>
`;

/** @param {Here} here */
function claimToJudge({ session, state: { room, person: you } }) {
  const claim = room.claims?.[0];
  if (!claim) return null;
  const { person } = claim;
  const [name, claimed] = [findPerson(room, person)?.name ?? "", claim.name];
  let text = t(sameName(name, claimed) ? "claim.returned" : "claim.says", { name, claimed });
  if (person === you) text = t("claim.own", { claimed });
  return html`
    <${Banner} key=${person} text=${text}>
      <${CommandButton} session=${session} kind="primary" command=${{ type: "recognise", person }}>
        ${t(person === you ? "yes" : "claim.agree")}
      <//>
      ${decline(session, person)}
    <//>
  `;
}

/** @param {Here} here */
function seatToGive({ session, state: { room, person: you } }) {
  const seats = seatsToGive(room);
  const request = room.queue?.find(({ person }) => !session.postponed.value.includes(person));
  if (!request || !seats.length || room.phase === "finished") return null;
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
      ${decline(session, person)}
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

/** @param {Here} here */
function ownClaim({ session, state: { room, person: you } }) {
  const claim = room.claims?.find(({ person }) => person === you);
  if (!claim) return null;
  const values = { name: hostName(room), claimed: claim.name };
  return html`
    <${Banner} text=${t(values.name ? "claim.waiting" : "claim.no_host", values)}>
      <${CommandButton} session=${session} command=${{ type: "withdraw" }}>${t("cancel")}<//>
    <//>
  `;
}

/**
 * Someone with the name of a player who is away has most likely changed browser.
 * @param {Here} here
 */
function lostSeat({ session, state: { room, seat } }) {
  const namesake = peopleOf(room).find(
    (who) => isClaimable(room, who) && sameName(who.name, guest.value.name),
  );
  if (!namesake || (seat !== null && room.phase === "playing")) return null;
  return html`
    <${Banner} text=${t("claim.offer", { name: nameOf(namesake) })}>
      <${CommandButton}
        session=${session}
        kind="primary"
        command=${{ type: "claim", person: namesake.person }}
      >
        ${t("claim")}
      <//>
    <//>
  `;
}

/**
 * What a watcher in the queue is waiting for.
 * @param {State} state
 */
export function queueStatus({ room, person }) {
  const n = placeInQueue(room, person);
  if (!n) return "";
  if (room.phase === "playing" && seatsToGive(room).length)
    return hostName(room) ? t("queue.asked", { name: hostName(room) }) : t("claim.no_host");
  return n === 1 ? t("queue.first") : t("queue.place", { n });
}

/**
 * A watcher's way into the queue, and out of it.
 * @param {Here & {kind?: string}} props
 */
export function QueueButton({ session, state, kind = "primary" }) {
  const claim = state.room.claims?.find(({ person }) => person === state.person);
  const reclaiming = claim && findPerson(state.room, claim.claimed);
  if (state.seat !== null || state.room.kind === "quick" || reclaiming) return null;
  const queued = placeInQueue(state.room, state.person) > 0;
  return html`
    <${CommandButton}
      session=${session}
      kind=${queued ? "leave-queue" : kind}
      command=${{ type: queued ? "withdraw" : "ask_seat" }}
    >
      ${t(queued ? "queue.leave" : "queue.join")}
    <//>
  `;
}
