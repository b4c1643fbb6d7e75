// After a match: who plays the next, and each person's one next step.
import { offer } from "../../games/catalogue.js";
import { lineUpOf } from "../../games/line-up.js";
import { html } from "../../html.js";
import { at } from "../../router.js";
import { t } from "../../words.js";
import { HostCountdown } from "../seating/absent-host.js";
import { SeatButton } from "../seating/queue.js";
import { CommandButton } from "../session/buttons.js";
import { nameIn } from "../session/people.js";
import { Onward } from "../slow/onward.js";
import { hasLostPlayers, named, rematchOf, rematchStatus, sameLineUp } from "./rematch.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/**
 * The one button that moves this person on.
 * @param {Here} here
 */
export function NextStep(here) {
  const { session, state } = here;
  if (session.frame)
    return html`
      <${session.frame.NextStep} ...${here} />
    `;
  const { room, person: you } = state;
  const { players, asked, awaited, gone, stalled } = rematchOf(room);
  const link = (/** @type {string} */ path, /** @type {string} */ label) => html`
    <a class="button primary" href=${at(path)}>${label}</a>
  `;
  const button = (/** @type {string} */ type, /** @type {string} */ label) => html`
    <${CommandButton} session=${session} kind="primary" command=${{ type }}>${label}<//>
  `;
  const playing = players.some((who) => who.person === you);
  if (room.daily && offer.privateOnly) return link("/", t("home"));
  if (room.daily) return link(`/daily?game=${room.game}&date=${room.daily}`, t("board"));
  if (room.kind === "quick" && (!playing || hasLostPlayers(room)))
    return link(`/quick?game=${room.game}`, t("quick.again"));
  if (stalled)
    return state.is_host ? button("reopen", t("reopen.find")) : link("/lobby", t("lobby"));
  if (awaited.some((who) => who.person === you)) {
    const label = sameLineUp(room) ? t("rematch") : t("rematch.next");
    return button("rematch", gone.length ? t("rematch.anyway") : label);
  }
  if (state.seat === null && !playing)
    return html`
      <${SeatButton} ...${here} />
    `;
  if (state.is_host && !awaited.length && !asked.length) return button("reopen", t("rematch.next"));
  if (awaited.some((who) => who.elsewhere))
    return html`
      <${Onward} room=${room} />
    `;
  return html`
    <button class="button primary" aria-disabled="true">${t("rematch.waiting")}</button>
  `;
}

/**
 * The part of the result that looks ahead.
 * @param {Here} here
 */
export function NextMatch(here) {
  const { session, state } = here;
  if (session.frame) return null;
  const { room } = state;
  const { gone, steppedOut, stalled } = rematchOf(room);
  // The countdown says it of the host.
  const out = steppedOut.filter((who) => state.host_ms == null || who.person !== room.host_person);
  const lineUp = (room.next_seats ?? []).map((person) =>
    person ? nameIn(room, person) : t("rematch.bot"),
  );
  const lines = [
    !stalled && !sameLineUp(room) && t("rematch.players", { names: lineUpOf(room, lineUp) }),
    !stalled && room.rated && room.unrated && t("rematch.unrated"),
    !stalled && gone.length > 0 && t("rematch.stand_in", named(gone)),
    room.kind === "private" && out.length > 0 && t("rematch.stepped_out", named(out)),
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
    <${HostCountdown} ...${here} />
  `;
}
