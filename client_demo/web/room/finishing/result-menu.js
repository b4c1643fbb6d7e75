// Everything that can be done after a match, apart from the next step.
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { at } from "../../router.js";
import { t } from "../../words.js";
import { gathers } from "../gathering/gathering.js";
import { RotationChoice } from "../seating/rotation.js";
import { CommandButton, DialogButton, MatchLink } from "../session/buttons.js";
import { peopleOf } from "../session/people.js";
import { canManage, hostsFriends } from "../session/roster.js";
import { hasLostPlayers, rematchOf } from "./rematch.js";

/** @param {import("../session/room-session.js").DialogProps} props */
export function ResultMenu({ session, state, onClose }) {
  const { room, seat, person: you } = state;
  const { players, awaited, stalled } = rematchOf(room);
  const isYou = (/** @type {PersonInfo} */ who) => who.person === you;
  const shared = room.kind !== "daily";
  const mayGoOn = !session.frame;
  const company = peopleOf(room).length > 1;
  const quick = room.kind === "quick" && seat !== null;
  const mayHurry = hostsFriends(state) && awaited.length > 0 && !awaited.some(isYou);
  const mayYield = mayGoOn && seat !== null && players.some(isYou) && Boolean(room.queue?.length);
  const mayPlayBots = quick && !stalled && hasLostPlayers(room) && awaited.some(isYou);
  const command = (/** @type {string} */ type, /** @type {string} */ label) => html`
    <${CommandButton} session=${session} command=${{ type }} onSent=${onClose}>${label}<//>
  `;
  const opener = (/** @type {string} */ page) => html`
    <${DialogButton} session=${session} page=${page}>${t(page)}<//>
  `;
  const link = (/** @type {string} */ path, /** @type {string} */ label) => html`
    <a class="button" href=${at(path)}>${label}</a>
  `;

  async function dealNow() {
    onClose();
    if (await session.ask({ type: "reopen" })) session.ask({ type: "start" });
  }

  return html`
    <${Dialog} title=${t("result.more")} kind="menu" onClose=${onClose}>
      <div class="menu-pages">
        ${canManage(state) && opener("change")}
        <${MatchLink} room=${room} match=${room.match} kind="button">${t("review")}<//>
        ${
          mayHurry &&
          html`
            <button class="button" onClick=${dealNow}>${t("rematch.now")}</button>
          `
        }
        ${canManage(state) && company && command("reopen", t("reopen"))}
        ${mayYield && command("leave", t("leave.for_next"))}
        ${mayPlayBots && command("rematch", t("rematch.anyway"))}
        ${quick && !hasLostPlayers(room) && link(`/quick?game=${room.game}`, t("quick.again"))}
        ${company && opener("chat")} ${shared && opener("people")}
        ${shared && mayGoOn && opener("standings")} ${gathers(room) && opener("gathering")}
        ${room.slow && opener("slow")} ${hostsFriends(state) && !room.name && opener("keep")}
        ${link("/", t("home"))}
      </div>
      <${RotationChoice} session=${session} state=${state} />
    <//>
  `;
}
