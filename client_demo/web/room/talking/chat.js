// The chat's dialog.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, onSubmit, valueOf } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { IconButton } from "../../parts/icons.js";
import { useEvery } from "../../parts/timing.js";
import { ChatSwitch } from "../../site/settings.js";
import { language, t } from "../../words.js";
import { nameIn, peopleOf } from "../session/people.js";
import { REACTIONS, wordsOf } from "./remarks.js";
import { timeAgo } from "./time-ago.js";

/** @typedef {import("../session/room-session.js").Here} Here */
/** @typedef {import("../session/chat-log.js").Remark} Remark */

const MAX_CHAT = 300;
const TICK_MS = 60_000;
/** A reader who is this near the end of the list is at its end. */
const SLACK_PX = 24;

/**
 * Keeps the newest line in view, unless the reader has scrolled up to older ones.
 * @param {Remark | undefined} newest
 * @param {string | null | undefined} reader Their own line always brings them down.
 */
function useFollowing(newest, reader) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const heightBefore = useRef(0);
  const [following, setFollowing] = useState(true);
  const frame = () => /** @type {HTMLElement} */ (list.current?.parentElement);
  const sees = (/** @type {number} */ height) =>
    frame().scrollTop + frame().clientHeight >= height - SLACK_PX;
  const catchUp = () => frame().scrollTo(0, frame().scrollHeight);
  const atTheEnd = () => sees(frame().scrollHeight);
  const look = () => setFollowing(atTheEnd());
  useLayoutEffect(() => {
    if (sees(heightBefore.current) || newest?.person === reader) catchUp();
    look();
  }, [newest?.id]);
  useLayoutEffect(() => void (heightBefore.current = frame().scrollHeight));
  useLayoutEffect(() => {
    const scrolled = frame();
    scrolled.addEventListener("scroll", look);
    return () => scrolled.removeEventListener("scroll", look);
  }, []);
  return { list, following, atTheEnd, catchUp };
}

/** @param {import("../session/room-session.js").DialogProps} props */
export function ChatDialog({ session, state, onClose }) {
  const { chat } = session;
  const remarks = chat.shown();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { list, following, atTheEnd, catchUp } = useFollowing(remarks.at(-1), state.person);
  const [, tick] = useState(0);
  useEvery(() => tick(Date.now()), TICK_MS);
  useLayoutEffect(() => field.current?.focus(), []);
  // A line can come between a scroll and its event, when `following` is not yet right.
  useEffect(() => void (atTheEnd() && chat.markRead()), [remarks.at(-1)?.id, following]);

  async function say() {
    const text = chat.draft.value;
    if (!text.trim()) return;
    chat.draft.value = "";
    if (!(await session.ask({ type: "chat", text }))) chat.draft.value ||= text;
  }

  const footer = html`
    <div class="reactions">
      ${Object.entries(REACTIONS).map(
        ([reaction, face]) => html`
          <button
            aria-label=${t(`reaction.${reaction}`)}
            onClick=${() => (session.ask({ type: "react", reaction }), onClose())}
          >
            ${face}
          </button>
        `,
      )}
    </div>
    <form class="inline" onSubmit=${onSubmit(say)}>
      <input
        ref=${field}
        aria-label=${t("chat.message")}
        placeholder=${t("chat.message")}
        maxlength=${MAX_CHAT}
        dir="auto"
        enterkeyhint="send"
        value=${chat.draft.value}
        onInput=${(/** @type {Event} */ event) => (chat.draft.value = valueOf(event))}
      />
      <button class="button primary">${t("chat.send")}</button>
    </form>
  `;
  const title = state.legal.length ? `${t("chat")} · ${t("turn.yours")}` : t("chat");
  return html`
    <${Dialog} title=${title} kind="chat" onClose=${onClose} footer=${footer}>
      <${ChatSwitch} />
      ${
        chat.muted().length > 0 &&
        html`
          <button class="button quiet" onClick=${() => chat.unmuteAll()}>
            ${t("chat.unmute")}
          </button>
        `
      }
      <ul class="talk" ref=${list}>
        ${remarks.map(
          (remark) => html`
            <${Line} key=${remark.id} ...${{ session, state, remark }} />
          `,
        )}
      </ul>
      ${
        !following &&
        chat.unread(state.person) > 0 &&
        html`
          <button class="button primary newer" onClick=${catchUp}>${t("chat.newer")}</button>
        `
      }
    <//>
  `;
}

/** @param {Here & {remark: Remark}} props */
function Line({ session, state, remark }) {
  const { person } = remark;
  const name = nameIn(state.room, person);
  const watching = peopleOf(state.room).some((who) => who.person === person && who.seat === null);
  const when = remark.at && timeAgo(Date.now() / 1000 - remark.at, language());
  const line = remark.text ? remark.id : undefined;
  return html`
    <li class=${person === state.person ? "own" : ""}>
      <p>
        <small>
          <bdi translate=${false}>${name}</bdi>
          ${[watching && t("watching"), when].map((note) => (note ? ` · ${note}` : ""))}
        </small>
        <bdi>${wordsOf(remark)}</bdi>
      </p>
      ${
        person !== state.person &&
        html`
          <${IconButton}
            name="more"
            label=${t("person.options", { name })}
            onClick=${() => session.open("person", { person, line })}
          />
        `
      }
    </li>
  `;
}
