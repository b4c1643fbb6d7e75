// The people in a room, as lists: those in the chairs, those who watch, and those who have left.
import { sideName } from "../../games/line-up.js";
import { html } from "../../html.js";
import { Select } from "../../parts/fields.js";
import { Icon, IconButton } from "../../parts/icons.js";
import { botLevel, LEVELS } from "../../preferences.js";
import { Avatar } from "../../table/plates.js";
import { sideClass } from "../../table/sides.js";
import { nameOf, t } from "../../words.js";
import { CommandButton } from "../session/buttons.js";
import { nameIn, seatName } from "../session/people.js";
import { canManage, chairKeptFor, isHosted, placeInQueue, watchersOf } from "../session/roster.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/** @param {{state: State, seat: number | null, name: string, notes: unknown[]}} props */
function Who({ state: { room, seat: own }, seat, name, notes }) {
  const side = seat === null ? "" : sideName(room, seat);
  return html`
    <span class="who">
      <bdi translate=${false}>${name}</bdi>
      <small class=${side && `side-mark ${sideClass(room, own, seat ?? 0)}`}>
        ${[side, ...notes].filter(Boolean).join(" · ")}
      </small>
    </span>
  `;
}

/** @param {Here} here */
export const Chairs = (here) => html`
  <ul class="chairs">
    ${here.state.room.seats.map((who, seat) => {
      const Row = who?.bot ? BotChair : who ? PersonRow : EmptyChair;
      return html`
        <${Row} key=${who?.person ?? seat} ...${here} who=${who} seat=${seat} />
      `;
    })}
  </ul>
`;

/** @param {Here} here */
export const Watchers = (here) => html`
  <${Unseated}
    ...${here}
    kind="watchers"
    title=${t("watchers")}
    people=${watchersOf(here.state.room)}
  />
`;

/**
 * They are listed so that they can still be reported, blocked or removed.
 * @param {Here} here
 */
export const Absent = (here) => html`
  <${Unseated}
    ...${here}
    kind="absent"
    title=${t("people.absent")}
    people=${here.state.room.absent ?? []}
  />
`;

/** @param {Here & {kind: string, title: string, people: PersonInfo[]}} props */
const Unseated = ({ kind, title, people, ...here }) =>
  people.length > 0 &&
  html`
    <h3>${title}</h3>
    <ul class="chairs ${kind}">
      ${people.map(
        (who) => html`
          <${PersonRow} key=${who.person} ...${here} who=${who} seat=${null} />
        `,
      )}
    </ul>
  `;

/** @param {Here & {seat: number}} props */
function EmptyChair({ session, state, seat }) {
  const hosting = canManage(state);
  const label = html`
    <span class="avatar"><${Icon} name=${hosting ? "plus" : "person"} /></span>
    <${Who}
      state=${state}
      seat=${seat}
      name=${t("chair.empty")}
      notes=${[hosting && t("chair.bot")]}
    />
  `;
  const addBot = () => session.ask({ type: "add_bot", seat, level: botLevel.value });
  return html`
    <li class="empty">
      ${
        hosting
          ? html`
              <button class="chair" onClick=${addBot}>${label}</button>
            `
          : label
      }
      <${CommandButton} session=${session} command=${{ type: "sit", seat }}>
        ${t(state.seat === null ? "chair.sit" : "chair.move")}
      <//>
    </li>
  `;
}

/** @param {Here & {who: SeatInfo, seat: number}} props */
function BotChair({ session, state, who, seat }) {
  const { room } = state;
  const name = seatName(room, seat);
  const arranging = canManage(state) && room.phase === "lobby";
  const notes = [
    t("bot"),
    !arranging && t(`level.${who.bot}`),
    who.kept_for && t("chair.kept", { name: nameIn(room, who.kept_for) }),
  ];
  const own = chairKeptFor(room, state.person) === seat;
  const asked = room.queue?.some((each) => each.person === state.person && each.seat === seat);
  const available = state.seat === null && isHosted(room) && room.phase === "playing" && !asked;
  const request = state.is_host
    ? { type: "give_seat", seat, person: state.person }
    : { type: "ask_seat", seat };
  return html`
    <li>
      <${Avatar} who=${who} seat=${seat} />
      <${Who} state=${state} seat=${seat} name=${name} notes=${notes} />
      ${
        arranging &&
        html`
          <${Select}
            bare
            label=${t("level")}
            value=${who.bot}
            onChange=${(/** @type {string} */ level) => session.ask({ type: "add_bot", seat, level })}
            choices=${LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
          />
          <${IconButton}
            name="close"
            label=${t("remove", { name })}
            onClick=${() => session.ask({ type: "remove", seat })}
          />
        `
      }
      ${
        (available || (own && room.phase !== "lobby")) &&
        html`
          <${CommandButton}
            session=${session}
            command=${own ? { type: "sit", seat } : request}
            onSent=${() => (session.dialog.value = null)}
          >
            ${t(own ? "chair.back" : "chair.take")}
          <//>
        `
      }
    </li>
  `;
}

/** @param {Here & {who: SeatInfo | PersonInfo, seat: number | null}} props */
function PersonRow({ session, state, who, seat }) {
  const { room } = state;
  const person = who.person ?? "";
  const name = seat === null ? nameOf(who) : seatName(room, seat);
  const own = person === state.person;
  const place = placeInQueue(room, person);
  const waiting = room.phase === "lobby";
  const notes = [
    own && t("you"),
    who.program && t("bot"),
    person === room.host_person && isHosted(room) && t("seat.host"),
    room.slow && !own && seat !== null && !who.elsewhere && t("slow.here"),
    who.away && t(who.gone ? "person.gone" : "person.stepped_out"),
    waiting && "agreed" in who && who.agreed && room.kind === "public" && t("agreed"),
    place > 0 && t("queue.number", { n: place }),
    session.chat.muted().includes(person) && t("chat.muted"),
  ];
  return html`
    <li class=${who.away ? "away" : ""}>
      <${Avatar} who=${who} seat=${seat ?? "none"} />
      <${Who} state=${state} seat=${seat} name=${name} notes=${notes} />
      ${
        own &&
        waiting &&
        seat !== null &&
        html`
          <${CommandButton} session=${session} kind="quiet" command=${{ type: "leave" }}>
            ${t("stand")}
          <//>
        `
      }
      <${IconButton}
        name="more"
        label=${t("person.options", { name })}
        onClick=${() => session.open("person", { person })}
      />
    </li>
  `;
}
