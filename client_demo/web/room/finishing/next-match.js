// After a match: who plays the next, whom it waits for, and each person's next step.
import { html } from "../../html.js";
import { Choices } from "../../parts/fields.js";
import { at } from "../../router.js";
import { listed, nameOf, t } from "../../words.js";
import { CommandButton } from "../session/buttons.js";
import { QueueButton, queueStatus } from "../waiting/requests.js";
import { canManage, hostName, isCrowded, nameIn, peopleOf, rematchOf } from "../session/roster.js";

/** @typedef {import("../session/room-session.js").Here} Here */

const ROTATIONS = ["none", "turns", "winner"];

/** @param {PersonInfo[]} people */
const named = (people) => ({ names: listed(people.map(nameOf)), n: people.length });

/**
 * Those names, which are by seat, as a list or as two pairs.
 * @param {RoomInfo} room
 * @param {string[]} names
 */
export function lineUpOf({ options }, names) {
  if (!options.teams || names.length !== 4) return listed(names);
  const [one, other] = [0, 1].map((seat) => listed([names[seat], names[seat + 2]]));
  return t("pairs", { one, other });
}

/** @param {RoomInfo} room */
export const waitingForHost = (room) =>
  hostName(room) ? t("start.waiting", { name: hostName(room) }) : t("start.no_host");

/**
 * What the next match is waiting for, in a sentence.
 * @param {State} state
 */
export function rematchStatus(state) {
  const { room, person: you } = state;
  const { players, asked, awaited, gone, stalled } = rematchOf(room);
  const isYou = (/** @type {PersonInfo} */ who) => who.person === you;
  if (room.kind === "daily") return "";
  if (stalled) return t("rematch.gone", named(gone));
  if (awaited.some(isYou)) return asked.length ? t("rematch.asked", named(asked)) : "";
  let waiting = awaited.length ? t("rematch.awaited", named(awaited)) : "";
  if (!awaited.length && !asked.length && !state.is_host) waiting = waitingForHost(room);
  if (players.some(isYou))
    return state.seat === null ? `${t("rematch.you_play")} ${waiting}` : waiting;
  return `${state.seat === null ? queueStatus(state) : t("rematch.you_rest")} ${waiting}`.trim();
}

/**
 * The one button that moves this person on.
 * @param {Here} here
 */
export function NextStep(here) {
  const { session, state } = here;
  const { room, person: you } = state;
  const { players, asked, awaited, gone, stalled } = rematchOf(room);
  const link = (/** @type {string} */ path, /** @type {string} */ label) => html`
    <a class="button primary" href=${at(path)}>${label}</a>
  `;
  const button = (/** @type {string} */ type, /** @type {string} */ label) => html`
    <${CommandButton} session=${session} kind="primary" command=${{ type }}>${label}<//>
  `;
  const playing = players.some((who) => who.person === you);
  if (room.daily) return link(`/daily?game=${room.game}&date=${room.daily}`, t("board"));
  if (room.kind === "quick" && (!playing || hasLostPlayers(room)))
    return link(`/quick?game=${room.game}`, t("quick.again"));
  if (stalled)
    return state.is_host ? button("reopen", t("reopen.find")) : link("/lobby", t("lobby"));
  if (awaited.some((who) => who.person === you)) {
    const label = sameLineUp(room) ? t("rematch") : t("rematch.next");
    return button("rematch", gone.length ? t("rematch.anyway") : label);
  }
  if (!playing && state.seat === null)
    return html`
      <${QueueButton} ...${here} />
    `;
  if (state.is_host && !awaited.length && !asked.length) return button("reopen", t("rematch.next"));
  return html`
    <button class="button primary" aria-disabled="true">${t("rematch.waiting")}</button>
  `;
}

/**
 * Whether anyone who played the match has gone or given up their seat.
 * @param {RoomInfo} room
 */
const hasLostPlayers = (room) =>
  rematchOf(room).stalled ||
  (room.result ?? []).some(({ bot }, seat) => !bot && room.seats[seat]?.bot);

/** @param {RoomInfo} room */
const sameLineUp = (room) =>
  room.seats.every((who, seat) => (who?.person ?? null) === room.next_seats?.[seat]);

/**
 * The part of the result that looks ahead.
 * @param {Here} here
 */
export function NextMatch(here) {
  const { state } = here;
  const { room } = state;
  const { gone, stalled } = rematchOf(room);
  const lineUp = (room.next_seats ?? []).map((person) =>
    person ? nameIn(room, person) : t("rematch.bot"),
  );
  const lines = [
    !stalled && !sameLineUp(room) && t("rematch.players", { names: lineUpOf(room, lineUp) }),
    !stalled && room.rated && room.unrated && t("rematch.unrated"),
    !stalled && gone.length > 0 && t("rematch.stand_in", named(gone)),
    rematchStatus(state),
  ].filter(Boolean);
  return html`
    <div class="next-match" role="status">
      ${lines.map(
        (line) => html`
          <p>${line}</p>
        `,
      )}
    </div>
    <${RotationChoice} ...${here} />
    <${OtherSteps} ...${here} />
  `;
}

/** @param {Here} here */
function OtherSteps({ session, state }) {
  const { room, seat, person: you } = state;
  const { players, awaited, stalled } = rematchOf(room);
  const isYou = (/** @type {PersonInfo} */ who) => who.person === you;
  const mayHurry = room.kind === "private" && state.is_host && awaited.length > 0;
  const mayYield = seat !== null && players.some(isYou) && Boolean(room.queue?.length);
  const button = (/** @type {string} */ type, /** @type {string} */ label) => html`
    <${CommandButton} session=${session} command=${{ type }}>${label}<//>
  `;

  async function dealNow() {
    if (await session.ask({ type: "reopen" })) session.ask({ type: "start" });
  }

  return html`
    <div class="buttons arranging">
      ${
        mayHurry &&
        !awaited.some(isYou) &&
        html`
          <button class="button" onClick=${dealNow}>${t("rematch.now")}</button>
        `
      }
      ${canManage(state) && peopleOf(room).length > 1 && button("reopen", t("reopen"))}
      ${mayYield && button("leave", t("leave.for_next"))}
      ${room.kind === "quick" && !stalled && hasLostPlayers(room) && awaited.some(isYou) && button("rematch", t("rematch.anyway"))}
      ${
        room.kind === "quick" &&
        seat !== null &&
        !hasLostPlayers(room) &&
        html`
          <a class="button" href=${at(`/quick?game=${room.game}`)}>${t("quick.again")}</a>
        `
      }
    </div>
  `;
}

/**
 * Offered to the host when there are more people than chairs. The others see what was chosen.
 * @param {Here} here
 */
export function RotationChoice({ session, state }) {
  const rotation = state.room.rotation ?? "none";
  if (!isCrowded(state.room)) return null;
  const explained = html`
    <p class="aside">${t(`rotation.${rotation}.how`)}</p>
  `;
  if (!canManage(state)) return rotation !== "none" && explained;
  return html`
    <${Choices}
      label=${t("rotation")}
      kind="rotation"
      value=${rotation}
      choices=${ROTATIONS.map((value) => ({ value, label: t(`rotation.${value}`) }))}
      onChange=${(/** @type {string} */ to) => session.ask({ type: "set_table", rotation: to })}
    />
    ${explained}
  `;
}
