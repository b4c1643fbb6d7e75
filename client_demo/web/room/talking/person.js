// What can be done about one person. It goes by who they are, since they may change seat meanwhile.
import { useEffect } from "preact/hooks";
import { sideName } from "../../games/line-up.js";
import { html } from "../../html.js";
import { Confirmed, Dialog } from "../../parts/dialog.js";
import { PersonActions } from "../../parts/report.js";
import { t } from "../../words.js";
import { CommandButton, DialogButton } from "../session/buttons.js";
import { claimable, findPerson, nameIn, presentIn, seatName } from "../session/people.js";
import { canManage, isHosted, seatsToDisplace, seatsToGive } from "../session/roster.js";
import { StandInOffer } from "../slow/slow-play.js";

/** @param {import("../session/room-session.js").DialogProps} props */
export function PersonDialog({ session, state, person: chosen, line, onClose }) {
  const { room } = state;
  const who = findPerson(room, chosen);
  // They have been removed or banned meanwhile.
  useEffect(() => void (who || onClose()), [who]);
  if (!who) return null;
  const { person } = who;
  const name = nameIn(room, person);
  const lines = person === state.person ? [] : session.chat.linesBy(person);
  const quoted = lines.find(({ id }) => id === line) ?? lines.at(-1);
  const removable = canManage(state) && person !== room.owner;
  const muted = session.chat.muted().includes(person);
  const commands = commandsFor(state, who).map(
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
    <${StandInOffer} session=${session} state=${state} seat=${who.seat ?? -1} onClose=${onClose} />
    <button class="button" onClick=${toggleMute}>${t(muted ? "chat.hear" : "chat.mute")}</button>
    ${
      removable &&
      room.kind === "private" &&
      room.phase === "playing" &&
      who.seat !== null &&
      html`
        <${Confirmed}
          label=${t("person.unseat")}
          warning=${t("person.unseat.warning", { name })}
          onConfirm=${() => (session.ask({ type: "unseat", person }), onClose())}
        />
      `
    }
    ${
      removable &&
      html`
        <button class="button" onClick=${() => session.open("remove", { person })}>
          ${t("remove", { name })}
        </button>
      `
    }
    ${
      quoted &&
      html`
        <blockquote><bdi>${quoted.text}</bdi></blockquote>
      `
    }
    <${PersonActions}
      code=${room.code}
      person=${person}
      name=${name}
      line=${quoted?.id}
      onBlocked=${() => muted || session.chat.toggleMute(person)}
    />
  `;
  return html`
    <${Dialog} title=${name} kind="menu" onClose=${onClose}>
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
  const here = presentIn(room).includes(who);
  if (claimable(room).includes(who) && (state.seat === null || room.phase !== "playing"))
    commands.push({ label: t("claim"), type: "claim", person });
  if (who.gone && seat !== null && state.seat === null && isHosted(room))
    commands.push({ label: t("chair.ask"), type: "ask_seat", seat });
  if (!canManage(state)) return commands;
  if (seat === null && here) {
    for (const offered of seatsToGive(room)) {
      const label = t("person.give", { holder: seatName(room, offered) });
      commands.push({ label, type: "give_seat", seat: offered, person });
    }
    for (const taken of seatsToDisplace(room)) {
      const label = t("person.give", { holder: seatName(room, taken) });
      commands.push({ label, type: "give_seat", seat: taken, person, displace: true });
    }
  } else if (seat !== null && room.phase === "lobby") {
    for (const other of room.seats.keys()) {
      const pair = room.options.teams ? ` · ${sideName(room, other)}` : "";
      const name = seatName(room, other);
      const label = name ? t("person.swap", { name }) : t("person.move") + pair;
      if (other !== seat && !commands.some((each) => each.label === label))
        commands.push({ label, type: "swap", seat, other });
    }
  }
  const betweenFriends = room.kind === "private" && room.phase !== "playing";
  if (!own && seat !== null && betweenFriends && person !== room.owner)
    commands.push({ label: t("person.unseat"), type: "unseat", person });
  if (!own && here) commands.push({ label: t("person.host"), type: "hand_over", person });
  return commands;
}
