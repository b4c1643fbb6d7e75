// Where an invite leads: straight in for someone who has been there, else a welcome or a locked door.
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { guest, isRefusal, Refusal } from "../net/api.js";
import { invitationTo } from "../net/arrival.js";
import { useLoad } from "../parts/loading.js";
import { useEvery } from "../parts/timing.js";
import { isPassing } from "../room/joining/connection.js";
import { LockedDoor } from "../room/joining/locked-door.js";
import { Welcome } from "../room/joining/welcome.js";
import { claimable, sameName } from "../room/session/people.js";
import { pendingCommands } from "../site/entering.js";
import { Page, Pending } from "../site/page.js";
import { t } from "../words.js";

/** @typedef {import("../net/room-socket.js").Command} Command */

const REFRESH_MS = 4000;

/** @param {{id: string, Room: (props: {code: string}) => Child}} props `Room` is fetched later. */
export function JoinPage({ id, Room }) {
  const [entered, setEntered] = useState(pendingCommands.has(id) ? id : null);
  const [admittedTo, setAdmittedTo] = useState(/** @type {Listing | null} */ (null));
  /** @type {ReturnType<typeof useLoad<Listing>>} */
  const found = useLoad(entered ? null : `/rooms/${id}`);
  const passing = isPassing(found.error);
  // A refresh that fails must not take the form away from someone who is typing.
  const last = useRef(invitationTo(id));
  const room = (last.current = found.data ?? (passing || !found.error ? last.current : undefined));
  const known = room && !room.removed && (room.person || room.seat !== null);
  const code = entered ?? (known ? room.code : null);
  const refreshing = !code && (passing || (room && !room.removed));
  useEvery(() => document.hidden || found.reload(), refreshing ? REFRESH_MS : null);
  // The page is drawn before the cookie has said who this browser is, and that may be a member.
  const { token } = guest.value;
  const askedAs = useRef(token);
  useEffect(() => {
    if (askedAs.current !== token) found.reload();
    askedAs.current = token;
  }, [token]);

  /**
   * @param {Listing} table
   * @param {Command[]} commands
   */
  function enter(table, commands) {
    pendingCommands.set(table.code, commands);
    setEntered(table.code);
  }

  /**
   * They asked in order to play. Only someone with an absent member's name has more to say.
   * @param {Listing} table
   */
  function admit(table) {
    if (claimable(table).some((who) => sameName(who.name, guest.value.name))) setAdmittedTo(table);
    else enter(table, [{ type: "ask_seat" }]);
  }

  if (code)
    return html`
      <${Room} code=${code} />
    `;
  const open = admittedTo ?? room;
  if (open && !open.removed)
    return html`
      <${Welcome} room=${open} onEnter=${enter.bind(null, open)} />
    `;
  if (isRefusal(found.error, "locked"))
    return html`
      <${LockedDoor} code=${id} onAdmitted=${admit} />
    `;
  const trouble = open ? { error: new Refusal("removed") } : found;
  return html`
    <${Page} title=${trouble.error ? t("invite.title") : ""} kind="narrow">
      <${Pending} ...${trouble} />
    <//>
  `;
}
