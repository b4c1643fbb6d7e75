// Taking a move back: the button that asks, the question to the others, and how it ended.
import { useEffect } from "preact/hooks";
import { titleOf } from "../../games/catalogue.js";
import { html } from "../../html.js";
import { isRefusal } from "../../net/api.js";
import { IconButton } from "../../parts/icons.js";
import { complain, notify } from "../../parts/notices.js";
import { listed, t } from "../../words.js";
import { Banner } from "../seating/banner.js";
import { alertIfHidden } from "../session/attention.js";
import { nameIn, seatName } from "../session/people.js";
import { chime } from "../session/sounds.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/**
 * The question that this person has yet to answer, or an empty string.
 * @param {State} state
 */
const questionFor = ({ room, person }) =>
  person && room.take_back?.waiting_for.includes(person)
    ? t("take_back.asks", { name: nameIn(room, room.take_back.person) })
    : "";

/** @param {Here} here */
export function TakeBackButton({ session, state }) {
  const { room } = state;
  const question = questionFor(state);
  useEffect(() => {
    if (!question) return;
    chime("turn");
    alertIfHidden(question, room.name ?? titleOf(room));
    // The question has a banner, which only a dialog would hide.
    if (session.dialog.peek()) notify(question);
  }, [Boolean(question)]);

  /** @param {unknown} error */
  function refused(error) {
    if (!isRefusal(error, "not_allowed")) complain(error);
    // A second tap is refused once the first has brought the turn back.
    else if (!session.socket.state.peek()?.events.some(({ type }) => type === "taken_back"))
      notify(t("take_back.too_late"));
  }

  if (!state.can_take_back || room.take_back) return null;
  return html`
    <${IconButton}
      name="undo"
      class="icon-button take-back"
      label=${t("take_back")}
      onClick=${() => session.socket.send({ type: "take_back" }).catch(refused)}
    />
  `;
}

/** @param {Here} here */
export function takeBackRequest({ session, state }) {
  const { room } = state;
  const request = room.take_back;
  if (!request) return null;
  // An answer that comes after the matter is settled is no fault of its sender's.
  const send = (/** @type {boolean} */ agree) =>
    session.socket
      .send({ type: "answer_take_back", agree })
      .catch((error) => isRefusal(error, "not_allowed") || complain(error));
  const answer = (/** @type {boolean} */ agree, /** @type {string} */ label) => html`
    <button class="button ${agree ? "primary" : ""}" onClick=${() => send(agree)}>${label}</button>
  `;
  const question = questionFor(state);
  if (question)
    return html`
      <${Banner} key="take-back" text=${question}>
        ${answer(true, t("yes"))}${answer(false, t("no"))}
      <//>
    `;
  const [first = "", ...others] = request.waiting_for.map((person) => nameIn(room, person));
  const names = listed(
    others.length > 1 ? [first, t("take_back.others", { n: others.length })] : [first, ...others],
  );
  if (request.person === state.person)
    return html`
      <${Banner} key="take-back" text=${t("take_back.waiting", { names })}>
        ${answer(false, t("cancel"))}
      <//>
    `;
  return html`
    <p class="match-note" role="status">
      ${t("take_back.pending", { name: nameIn(room, request.person), names })}
    </p>
  `;
}

/**
 * @param {TakenBack | TakeBackRefused} event
 * @param {State} state
 */
export function takeBackNews(event, { room, seat, person }) {
  if (event.type === "take_back_refused")
    return event.person === person
      ? ""
      : t("take_back.refused", { name: nameIn(room, event.person) });
  return event.seat === seat
    ? t("take_back.done.you")
    : t("take_back.done", { name: seatName(room, event.seat) });
}
