// Before a match: the chairs, the invite and the rules.
import { useState } from "preact/hooks";
import { titleOf } from "../../games/catalogue.js";
import { Lesson } from "../../games/lesson.js";
import { RulesInForce } from "../../games/options.js";
import { html } from "../../html.js";
import { Icon, IconButton } from "../../parts/icons.js";
import { PushOffer } from "../../push/offer.js";
import { Page } from "../../site/page.js";
import { t } from "../../words.js";
import { Tally } from "../finishing/tally.js";
import { DailiesAtTable } from "../gathering/dailies.js";
import { owesAnAnswer } from "../gathering/evening.js";
import { GatheringPanel } from "../gathering/gathering.js";
import { Invite } from "../hosting/invite.js";
import { HostCountdown, waitingForHost } from "../seating/absent-host.js";
import { BiggerTable } from "../seating/bigger-table.js";
import { Chairs, Watchers } from "../seating/chairs.js";
import { SeatButton, watcherStatus } from "../seating/queue.js";
import { RequestBanner } from "../seating/requests.js";
import { RotationChoice } from "../seating/rotation.js";
import { CommandButton, DialogButton } from "../session/buttons.js";
import { peopleOf, presentIn } from "../session/people.js";
import { canManage, hostsFriends } from "../session/roster.js";
import { RulesInBrief } from "../session/rules-in-brief.js";
import { ChatButton, LastRemark } from "../talking/remarks.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/** @param {Here} here */
export function WaitingRoom(here) {
  const { session, state } = here;
  const { room } = state;
  // Decided once, so that the page does not jump when the first friend arrives.
  const [inviteFirst] = useState(hostsFriends(state) && !room.name && peopleOf(room).length === 1);
  const [planFirst] = useState(owesAnAnswer(state) && presentIn(room).length === 1);
  const gathering = html`
    <${GatheringPanel} ...${here} />
  `;
  const invite = html`
    <section class="panel">
      <h2>${t("invite")}</h2>
      <${Invite} ...${here} />
    </section>
  `;
  const tools = html`
    <${ChatButton} ...${here} />
    <${IconButton} name="menu" label=${t("menu")} onClick=${() => session.open("menu")} />
  `;
  return html`
    <${Page} title=${room.name ?? titleOf(room)} kind="waiting" tools=${tools}>
      <${RulesInBrief} table=${room} />
      <${RequestBanner} ...${here} />
      <div class="stack">
        ${inviteFirst && invite} ${planFirst && gathering}
        <section class="panel">
          <h2>${t("chairs")}</h2>
          <${HostCountdown} ...${here} />
          <${BiggerTable} ...${here} />
          <${Chairs} ...${here} />
          <${RatedNote} room=${room} />
          <${Starting} ...${here} />
          <${Watchers} ...${here} />
          <${RotationChoice} ...${here} />
          <${Arranging} ...${here} />
        </section>
      </div>
      <div class="stack">
        ${!planFirst && gathering}
        <${Tally} state=${state} kind="panel">
          <div class="buttons">
            <${DialogButton} session=${session} page="standings">${t("standings")}<//>
            ${
              hostsFriends(state) &&
              !room.name &&
              html`
                <${DialogButton} session=${session} page="keep">${t("keep")}<//>
              `
            }
          </div>
        <//>
        <${DailiesAtTable} state=${state} kind="panel" />
        <${LastRemark} ...${here} />
        ${!inviteFirst && invite}
        <details class="panel">
          <summary>${t("rules.in_force")}</summary>
          <${RulesInForce} room=${room} />
        </details>
        <details class="panel">
          <summary>${t("how_to_play")}</summary>
          <${Lesson} game=${room.game} options=${room.options} seats=${room.seats.length} />
        </details>
      </div>
    <//>
  `;
}

/** @param {Here} here */
function Arranging({ session, state }) {
  const { room } = state;
  const hosting = canManage(state);
  return html`
    <div class="buttons arranging">
      ${
        hosting &&
        html`
          <${DialogButton} session=${session} page="change">${t("change")}<//>
        `
      }
      ${
        hosting &&
        room.seats.length > 2 &&
        html`
          <${CommandButton} session=${session} command=${{ type: "shuffle_seats" }}>
            ${t(room.options.teams ? "shuffle.partners" : "shuffle")}
          <//>
        `
      }
      ${
        !room.name &&
        html`
          <${DialogButton} session=${session} page="name" kind="quiet">${t("identity")}<//>
        `
      }
    </div>
  `;
}

/** @param {{room: RoomInfo}} props */
function RatedNote({ room }) {
  if (room.kind !== "public") return null;
  // The host agrees by dealing.
  const agreed = room.seats.every((who, seat) => who?.agreed || seat === room.host);
  const reason = room.unrated === "not_agreed" && agreed ? null : room.unrated;
  return html`
    <p class="rated-note ${reason ? "" : "up"}" role="status">
      <${Icon} name="trophy" />
      ${reason ? t(`unrated.${reason}`) : t("rated.will")}
    </p>
  `;
}

/**
 * The next step: the host deals, a player agrees or waits, and a watcher asks for a chair.
 * @param {Here} here
 */
function Starting(here) {
  const { session, state } = here;
  const { room, seat } = state;
  const free = room.seats.includes(null);
  const mustAgree = room.kind === "public" && seat !== null && !room.seats[seat]?.agreed;
  const button = (/** @type {string} */ type, /** @type {string} */ label) => html`
    <${CommandButton} session=${session} kind="primary start" command=${{ type }}>${label}<//>
  `;
  const hurry = room.kind === "public" && !free && peopleOf(room).length > 1 && t("start.hurry");
  // A host who is waiting for their own place back means to play, and not to watch the bots.
  const claiming = seat === null && room.claims?.some(({ person }) => person === state.person);
  // A slow table's host may be days away.
  const mayDeal = (state.is_host && !claiming) || (room.slow && !free && seat !== null);
  const filling = room.slow && free && seat !== null;
  const notes = [
    watcherStatus(state),
    filling && `${t("slow.filling")} ${t("slow.may_close")}`,
    mayDeal
      ? free && t(filling ? "slow.bots" : "start.bots")
      : !filling && !state.is_host && waitingForHost(state),
    hurry,
  ];
  const note = notes.filter(Boolean).join(" ");
  return html`
    <${SeatButton} ...${here} kind=${mayDeal ? "" : "primary start"} />
    ${mayDeal ? button("start", t("start")) : mustAgree && button("ready", t("agree"))}
    ${
      note &&
      html`
        <p class="aside centred" role="status">${note}</p>
      `
    }
    ${
      filling &&
      html`
        <${PushOffer} reason="turn" room=${room.code} />
      `
    }
  `;
}
