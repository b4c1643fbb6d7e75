// A room, in whichever phase it is.
import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { forgetToken, guest, restoreGuest, sanction } from "../net/api.js";
import { PushAtTable } from "../push/at-table.js";
import { go } from "../router.js";
import { Page, Pending } from "../site/page.js";
import { RoomDialog } from "./dialogs.js";
import { useHold } from "./hosting/hold.js";
import { ConnectionNotice, Disconnected } from "./joining/connection.js";
import { LiveTable } from "./playing/live-table.js";
import { useWakeLock } from "./session/attention.js";
import { findPerson } from "./session/people.js";
import { RoomSession } from "./session/room-session.js";
import { WaitingRoom } from "./waiting/waiting.js";

/** @typedef {import("./session/room-session.js").Frame} Frame */

/** @param {{code: string, frameOf?(room: RoomInfo): Frame | null}} props */
export function Room({ code, frameOf }) {
  const [token] = useState(guest.peek().token);
  const [session] = useState(() => new RoomSession(code, token));
  const { socket } = session;
  const [state, ended] = [socket.state.value, socket.ended.value];
  const queueing = state?.room.kind === "quick" && state.room.phase === "lobby";
  // The latest position would give away what the recap is about to show.
  const awaitsRecap = session.catchUp.behind.value && !session.catchUp.step.value;
  session.frame = (state && frameOf?.(state.room)) ?? null;
  useEffect(() => session.begin(), []);
  useEffect(() => {
    if (ended?.code === "unauthorized") forgetToken(token);
    if (ended?.code === "banned") sanction.value = "banned";
  }, [ended]);
  useEffect(() => {
    if (!queueing) return;
    go(state.seat === null ? "/lobby" : `/quick?game=${state.room.game}`, { replace: true });
  }, [queueing]);
  if (ended || (!state && socket.blocked.value))
    return html`
      <${Disconnected} socket=${socket} />
    `;
  return html`
    ${
      state && session.settled.value && !queueing && !awaitsRecap
        ? html`
            <${Connected} session=${session} state=${state} />
          `
        : html`
            <${Page} title=""><${Pending} /><//>
          `
    }
    <${ConnectionNotice} socket=${socket} />
    <${PushAtTable} socket=${socket} code=${state?.room.code ?? code} />
  `;
}

/** @param {import("./session/room-session.js").Here} here */
function Connected(here) {
  useWakeLock();
  useHold(here);
  const { room, view, person } = here.state;
  const { frame } = here.session;
  const ownName = findPerson(room, person)?.name;
  // Another device or the operator has changed the name. A placeholder is left alone, or two
  // devices in different languages would translate it back and forth.
  useEffect(() => {
    if (guest.peek().name && guest.peek().name !== ownName) restoreGuest();
  }, [ownName]);
  return html`
    <${view ? LiveTable : (frame?.Waiting ?? WaitingRoom)} key=${room.match} ...${here} />
    <${RoomDialog} key="dialog" ...${here} />
    ${
      frame &&
      html`
        <${frame.Beside} key="beside" ...${here} />
      `
    }
  `;
}
