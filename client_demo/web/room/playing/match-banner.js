// What stays in view above the cards while a match is played, when no request takes its place.
import { Lessons, SecondTry } from "../../coach/parts.js";
import { html } from "../../html.js";
import { listed, t } from "../../words.js";
import { Banner } from "../seating/banner.js";
import { watcherStatus } from "../seating/queue.js";
import { CommandButton } from "../session/buttons.js";
import { seatName } from "../session/people.js";

/** @param {import("../session/room-session.js").Here & {longWait: boolean}} props */
export function MatchBanner({ longWait, ...here }) {
  const { session, state } = here;
  const { room, seat } = state;
  if (room.phase !== "playing") return null;
  if (room.kind === "guided" || room.kind === "practice")
    return html`
      <${room.kind === "guided" ? Lessons : SecondTry} ...${here} />
    `;
  if (room.decided && seat !== null)
    return html`
      <${Banner} text=${t("decided")}>
        <${CommandButton} session=${session} kind="primary" command=${{ type: "leave" }}>
          ${t("decided.leave")}
        <//>
      <//>
    `;
  const [status, note] = [watcherStatus(state), longWait ? t("slow.may_close") : noteOn(state)];
  if (status)
    return html`
      <${Banner} text=${status} />
    `;
  return (
    note &&
    html`
      <p class="match-note" role="status">${note}</p>
    `
  );
}

/**
 * What is unusual about the match just now, for someone who is playing it.
 * @param {State} state
 */
function noteOn({ room, seat }) {
  if (seat === null) return "";
  const playedFor = [...room.seats.keys()].filter(
    (each) => room.seats[each]?.stand_in || room.seats[each]?.gone,
  );
  if (room.rated && playedFor.includes(seat)) return t("forfeit.you");
  if (room.rated && playedFor.length) {
    const names = listed(playedFor.map((each) => seatName(room, each)));
    return t("forfeit", { names, n: playedFor.length });
  }
  if (room.unrated === "left_early") return t("unrated.left_early");
  return room.search ? t(`search.${room.search}`) : "";
}
