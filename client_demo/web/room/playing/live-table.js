// A match being played, or just over.
import { useEffect } from "preact/hooks";
import { Surface } from "../../board/surface.js";
import { isPractice, PracticeEnd } from "../../coach/parts.js";
import { titleOf } from "../../games/catalogue.js";
import { NO_DEAL_LIMIT } from "../../games/options.js";
import { html } from "../../html.js";
import { Icon, IconButton } from "../../parts/icons.js";
import { headline } from "../../parts/outcome.js";
import { botPace } from "../../preferences.js";
import { useTitle } from "../../site/page.js";
import { t } from "../../words.js";
import { NextStep } from "../finishing/next-match.js";
import { rematchStatus } from "../finishing/rematch.js";
import { SeatButton } from "../seating/queue.js";
import { RequestBanner } from "../seating/requests.js";
import { CommandButton } from "../session/buttons.js";
import { resultOf, seatInResult } from "../session/people.js";
import { aloneWithBots, takesNewcomers } from "../session/roster.js";
import { Onward, useLongWait } from "../slow/onward.js";
import { MissedSheet, recapStage } from "../slow/recap.js";
import { Bubble, ChatButton } from "../talking/remarks.js";
import { Clock } from "./clock.js";
import { MatchBanner } from "./match-banner.js";
import { useScores } from "./scores.js";
import { TakeBackButton } from "./take-back.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/** @param {Here} here */
export function LiveTable(here) {
  const { session, state } = here;
  const { room } = state;
  const { catchUp } = session;
  const live = session.stageOf(state, /** @type {View} */ (state.view));
  const missed = catchUp.step.value;
  const stage = missed ? recapStage(live, missed, catchUp) : live;
  const longWait = useLongWait(state);
  useTitle(live.legal.length ? `● ${t("turn.yours")}` : (room.name ?? titleOf(room)));
  useBotPace(here);
  const scores = useScores(here);
  const bubbles = room.seats.map(
    (who, seat) =>
      who?.person &&
      html`
        ${
          room.slow &&
          !who.elsewhere &&
          seat !== state.seat &&
          html`
            <span
              class="here-now"
              role="img"
              aria-label=${t("slow.here")}
              title=${t("slow.here")}
            />
          `
        }
        <${Bubble} session=${session} person=${who.person} />
      `,
  );
  const clock =
    !missed &&
    room.turn_seconds &&
    state.clock_ms !== undefined &&
    html`
      <${Clock}
        ends=${session.heardAt + Number(state.clock_ms)}
        seconds=${room.turn_seconds}
        slow=${room.slow}
      />
    `;
  return html`
    <${Surface}
      stage=${stage}
      bar=${html`
        <${Bar} ...${here} view=${stage.view}>${scores.button}<//>
      `}
      banner=${
        missed
          ? html`
              <p class="match-note" role="status">${t("recap")}</p>
            `
          : html`
              <${RequestBanner} ...${here}>
                <${MatchBanner} ...${here} longWait=${longWait} />
              <//>
            `
      }
      bubbles=${bubbles}
      clock=${clock}
    >
      ${
        missed
          ? html`
              <${MissedSheet} stage=${stage} catchUp=${catchUp} />
            `
          : html`
              <${Action} ...${here} longWait=${longWait} />
            `
      }
      ${scores.dialog}
    <//>
  `;
}

/** @param {Here} here */
function useBotPace({ session, state }) {
  const pace = botPace.value;
  const differs = aloneWithBots(state) && pace !== (state.room.pace ?? "normal");
  useEffect(() => {
    if (differs) session.ask({ type: "set_pace", pace });
    // Only a change of preference asks again, or two devices could undo each other for ever.
  }, [pace, aloneWithBots(state)]);
}

/** @param {Here & {view: View, children: Child}} props */
function Bar({ view, children, ...here }) {
  const { session, state } = here;
  const { room } = state;
  const alone = aloneWithBots(state);
  return html`
    <${IconButton} name="menu" label=${t("menu")} onClick=${() => session.open("menu")} />
    <h1>
      <button onClick=${() => session.open("rules")} title=${t("rules.in_force")}>
        ${room.daily ? t("daily") : titleOf(room)}
        <small>${isPractice(room) ? t("practice") : progress(room, view)}</small>
      </button>
    </h1>
    ${
      !session.catchUp.behind.value &&
      html`
        <${TakeBackButton} ...${here} />
      `
    }
    ${
      room.spectators > 0 &&
      html`
        <button
          class="audience icon-button"
          aria-label=${t("spectators", { n: room.spectators })}
          onClick=${() => session.open("people")}
        >
          <${Icon} name="eye" />
          ${room.spectators}
        </button>
      `
    }
    ${
      alone &&
      !room.daily &&
      html`
        <${IconButton}
          name="hint"
          label=${t("hint")}
          disabled=${!state.can_hint}
          onClick=${() => session.askHint()}
        />
      `
    }
    ${children}
    ${
      (!alone || room.spectators > 0 || session.chat.shown().length > 0) &&
      html`
        <${ChatButton} ...${here} />
      `
    }
  `;
}

/**
 * With the result closed, this stays in view where the hand was.
 * @param {Here} here
 */
const MatchOver = (here) => html`
  <p class="banner finished">
    <strong>${headline(resultOf(here.state.room), seatInResult(here.state))}</strong>
    <span>${rematchStatus(here.state)}</span>
  </p>
  <div class="room-action"><${NextStep} ...${here} /></div>
`;

/**
 * What stands in place of the button that plays a card.
 * @param {Here & {longWait: boolean}} props
 */
function Action({ longWait, ...here }) {
  const { session, state } = here;
  const { room, seat } = state;
  if (room.phase === "finished")
    return html`
      <${isPractice(room) ? PracticeEnd : MatchOver} ...${here} />
    `;
  if (seat === null && !takesNewcomers(room))
    return html`
      <p class="onlooker">
        <${Icon} name="eye" />
        ${t("watching")}
      </p>
    `;
  if (seat === null)
    return html`
      <div class="room-action"><${SeatButton} ...${here} /></div>
    `;
  if (longWait)
    return html`
      <div class="room-action onward"><${Onward} room=${room} /></div>
    `;
  return (
    room.seats[seat]?.stand_in &&
    html`
      <${CommandButton} session=${session} kind="primary resume" command=${{ type: "resume" }}>
        ${t("resume")}
      <//>
    `
  );
}

/**
 * @param {RoomInfo} room
 * @param {View} view
 */
function progress({ options }, { deal, max_deals: of }) {
  const n = deal + 1;
  const deals = n === of ? t("deal.last") : t(of < NO_DEAL_LIMIT ? "deal.of" : "deal", { n, of });
  return options.target === null
    ? deals
    : `${deals} · ${t("deal.target", { n: Number(options.target) })}`;
}
