// Talk as it shows outside the chat: a bubble, the last remark, and the count of what is unread.
import { html } from "../../html.js";
import { IconButton } from "../../parts/icons.js";
import { useElapsed } from "../../parts/timing.js";
import { t } from "../../words.js";
import { nameIn } from "../session/people.js";

/** @typedef {import("../session/room-session.js").Here} Here */
/** @typedef {import("../session/chat-log.js").Remark} Remark */

const BUBBLE_MS = 4000;

/** @type {Record<string, string>} */
export const REACTIONS = {
  applause: "👏",
  laugh: "😄",
  wow: "😮",
  oops: "🙈",
  think: "🤔",
  thanks: "🙏",
};

/** @param {Remark} remark */
export const wordsOf = ({ text, reaction = "" }) => text ?? REACTIONS[reaction];

/**
 * What a player has just said.
 * @param {{session: Here["session"], person?: string}} props
 */
export function Bubble({ session, person }) {
  const remark = session.chat
    .shown()
    .filter((each) => each.person === person)
    .at(-1);
  const faded = useElapsed(remark?.id, BUBBLE_MS);
  if (!remark?.live || faded || Date.now() - 1000 * Number(remark.at) > BUBBLE_MS) return null;
  return html`
    <bdi class="bubble ${remark.text ? "chat" : "reaction"}" key=${remark.id} aria-hidden="true">
      ${wordsOf(remark)}
    </bdi>
  `;
}

/**
 * Away from the table, the last remark has a place of its own, where it covers nothing.
 * @param {Here & {unreadOnly?: boolean}} props
 */
export function LastRemark({ session, state, unreadOnly }) {
  const remark = session.chat.shown().at(-1);
  if (!remark || (unreadOnly && !session.chat.unread(state.person))) return null;
  return html`
    <button class="last-remark" onClick=${() => session.open("chat")}>
      <small><bdi translate=${false}>${nameIn(state.room, remark.person)}</bdi></small>
      <bdi>${wordsOf(remark)}</bdi>
    </button>
  `;
}

/** @param {Here} props */
export function ChatButton({ session, state }) {
  const unread = session.chat.unread(state.person);
  return html`
    <${IconButton} name="chat" label=${t("chat")} onClick=${() => session.open("chat")}>
      ${
        unread > 0 &&
        html`
          <span class="unread" aria-hidden="true">${unread}</span>
        `
      }
    <//>
  `;
}
