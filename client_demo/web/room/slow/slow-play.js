// Switching between live and slow play, and going on without someone who has stopped coming.
import { useState } from "preact/hooks";
import { html } from "../../html.js";
import { Confirmed, Dialog } from "../../parts/dialog.js";
import { SlowClock } from "../../site/slow-clock.js";
import { t } from "../../words.js";
import { seatName } from "../session/people.js";
import { aloneWithBots, hostsFriends } from "../session/roster.js";

/** @typedef {import("../session/room-session.js").DialogProps} DialogProps */

/**
 * The key of the dialog's title, or false for someone who has no use for it.
 * @param {State} state
 */
export function slowPlayTitle(state) {
  if (state.room.slow) return "slow";
  if (!hostsFriends(state)) return false;
  return state.room.phase === "playing" ? !aloneWithBots(state) && "slow.later" : "slow";
}

/** @param {State} state */
const awaitedSeats = ({ room: { phase, seats }, view }) =>
  phase === "finished" ? [...seats.keys()].filter((n) => !seats[n]?.ready) : (view?.to_move ?? []);

/** @param {DialogProps} props */
export function SlowPlayDialog({ session, state, onClose }) {
  const { room } = state;
  const current = room.slow ? (room.turn_seconds ?? null) : null;
  const [clock, setClock] = useState(current);
  const hosting = hostsFriends(state);
  const button = (/** @type {string} */ kind, /** @type {string} */ label, settings = {}) => html`
    <button
      class="button ${kind}"
      onClick=${() => (session.ask({ type: "set_table", ...settings }), onClose())}
    >
      ${label}
    </button>
  `;
  const begin = room.phase === "playing" ? t("slow.later") : t("slow.begin");
  const goLive = room.seats.some((seat) => seat?.elsewhere)
    ? html`
        <${Confirmed}
          label=${t("slow.end")}
          warning=${t("slow.end.warning")}
          onConfirm=${() => (session.ask({ type: "set_table", slow: false }), onClose())}
        />
      `
    : button("", t("slow.end"), { slow: false });
  const footer =
    room.slow && clock === current
      ? goLive
      : button("primary", room.slow ? t("save") : begin, { slow: true, turn_seconds: clock });
  return html`
    <${Dialog} title=${t("slow")} kind="menu" onClose=${onClose} footer=${hosting && footer}>
      <p>${t("slow.how")}</p>
      ${
        hosting &&
        html`
          <${SlowClock} value=${clock} onChange=${setClock} />
        `
      }
      ${awaitedSeats(state).map(
        (seat) => html`
          <${StandInOffer} session=${session} state=${state} seat=${seat} onClose=${onClose} />
        `,
      )}
    <//>
  `;
}

/** @param {import("../session/room-session.js").Here & {seat: number, onClose(): void}} props */
export function StandInOffer({ session, state, seat, onClose }) {
  const { room } = state;
  const who = room.seats[seat];
  if (!who?.elsewhere || who.stand_in || state.seat === null || room.phase === "lobby") return null;
  const name = seatName(room, seat);
  return html`
    <${Confirmed}
      label=${t("slow.stand_in", { name })}
      warning=${t("slow.stand_in.warning", { name })}
      onConfirm=${() => (session.ask({ type: "stand_in", seat }), onClose())}
    />
  `;
}
