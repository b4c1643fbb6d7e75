// What can be done about one person. It goes by who they are, since they may change seat meanwhile.
import { html } from "../../html.js";
import { Confirmed, Dialog } from "../../parts/dialog.js";
import { PersonActions } from "../../parts/report.js";
import { t } from "../../words.js";
import { CommandButton, DialogButton } from "../session/buttons.js";
import {
  canManage,
  findPerson,
  isClaimable,
  isHosted,
  nameIn,
  seatName,
  seatsToDisplace,
  seatsToGive,
} from "../session/roster.js";

/** @param {import("../dialogs.js").DialogProps} props */
export function PersonDialog({ session, state, person = "", line, onClose }) {
  const { room } = state;
  const remarks = session.chat.shown().filter((remark) => remark.person === person);
  const name = nameIn(room, person, remarks.at(-1)?.name);
  const quoted = remarks.find((remark) => remark.id === line)?.text;
  const who = findPerson(room, person);
  const muted = session.chat.muted().includes(person);
  const commands = (who ? commandsFor(state, who) : []).map(
    ({ label, ...command }) => html`
      <${CommandButton} session=${session} command=${command} onSent=${onClose}>${label}<//>
    `,
  );

  function toggleMute() {
    session.chat.toggleMute(person);
    if (line) session.open("chat");
    else onClose();
  }

  const others = html`
    <button class="button" onClick=${toggleMute}>${t(muted ? "chat.hear" : "chat.mute")}</button>
    ${
      canManage(state) &&
      room.kind === "private" &&
      room.phase === "playing" &&
      who?.seat != null &&
      html`
        <${Confirmed}
          label=${t("person.unseat")}
          warning=${t("person.unseat.warning", { name })}
          onConfirm=${() => (session.ask({ type: "unseat", person }), onClose())}
        />
      `
    }
    ${
      canManage(state) &&
      html`
        <${Confirmed}
          label=${t("remove", { name })}
          warning=${t(room.kind === "private" ? "remove.until" : "remove.warning", { name })}
          onConfirm=${() => (session.ask({ type: "remove", person }), onClose())}
        />
      `
    }
    <${PersonActions}
      code=${room.code}
      person=${person}
      name=${name}
      line=${line}
      onBlocked=${() => muted || toggleMute()}
    />
  `;
  return html`
    <${Dialog} title=${name} kind="menu" onClose=${onClose}>
      ${
        quoted &&
        html`
          <blockquote><bdi>${quoted}</bdi></blockquote>
        `
      }
      ${
        person === state.person &&
        html`
          <${DialogButton} session=${session} page="name">${t("identity")}<//>
        `
      }
      ${commands} ${person !== state.person && others}
    <//>
  `;
}

/**
 * The commands about that person that the reader may send just now.
 * @param {State} state
 * @param {PersonInfo} who
 */
function commandsFor(state, who) {
  const { room } = state;
  const { person, seat } = who;
  const own = person === state.person;
  /** @type {(import("../session/room-session.js").Command & {label: string})[]} */
  const commands = [];
  if (isClaimable(room, who) && state.seat === null)
    commands.push({ label: t("claim"), type: "claim", person });
  if (who.away && seat !== null && state.seat === null && isHosted(room))
    commands.push({ label: t("chair.ask"), type: "ask_seat", seat });
  if (!canManage(state)) return commands;
  if (seat === null) {
    for (const offered of seatsToGive(room)) {
      const label = t("person.give", { holder: seatName(room, offered) });
      commands.push({ label, type: "give_seat", seat: offered, person });
    }
    for (const taken of seatsToDisplace(room)) {
      const label = t("person.give", { holder: seatName(room, taken) });
      commands.push({ label, type: "give_seat", seat: taken, person, displace: true });
    }
  } else if (room.phase === "lobby") {
    for (const other of room.seats.keys()) {
      const pair = room.options.teams ? ` · ${t("team", { n: 1 + (other % 2) })}` : "";
      const name = seatName(room, other);
      const label = name ? t("person.swap", { name }) : t("person.move") + pair;
      if (other !== seat && !commands.some((each) => each.label === label))
        commands.push({ label, type: "swap", seat, other });
    }
  }
  if (!own && seat !== null && room.kind === "private" && room.phase !== "playing")
    commands.push({ label: t("person.unseat"), type: "unseat", person });
  if (!own && !who.away) commands.push({ label: t("person.host"), type: "hand_over", person });
  return commands;
}
