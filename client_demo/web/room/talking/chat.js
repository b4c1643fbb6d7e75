// Talk at the table.
import { html, onSubmit, valueOf } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { IconButton } from "../../parts/icons.js";
import { ChatSwitch } from "../../site/settings.js";
import { useElapsed } from "../../parts/timing.js";
import { useEffect, useRef } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { findPerson, nameIn } from "../session/roster.js";

/** @typedef {import("../session/room-session.js").Here} Here */
/** @typedef {import("../session/chat-log.js").Remark} Remark */

const MAX_CHAT = 300;
const BUBBLE_MS = 4000;

/** @type {Record<string, string>} */
const REACTIONS = { applause: "👏", laugh: "😄", wow: "😮", oops: "🙈", think: "🤔", thanks: "🙏" };

/** @param {Remark} remark */
const wordsOf = ({ text, reaction = "" }) => text ?? REACTIONS[reaction];

/**
 * What a player has just said.
 * @param {{session: Here["session"], person?: string}} props
 */
export function Bubble({ session, person }) {
  const remark = session.chat
    .shown()
    .filter((each) => each.person === person)
    .at(-1);
  const faded = useElapsed(remark, BUBBLE_MS);
  if (!remark?.at || faded || performance.now() - remark.at > BUBBLE_MS) return null;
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
      <small><bdi>${nameIn(state.room, remark.person, remark.name)}</bdi></small>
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

/** @param {import("../dialogs.js").DialogProps} props */
export function ChatDialog({ session, state, onClose }) {
  const { chat } = session;
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const remarks = chat.shown();
  useEffect(() => {
    list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    chat.markRead();
  }, [remarks.at(-1)]);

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
    <//>
  `;
}

/** @param {Here & {remark: Remark}} props */
function Line({ session, state, remark }) {
  const { person } = remark;
  const name = nameIn(state.room, person, remark.name);
  const line = remark.text ? remark.id : undefined;
  return html`
    <li class=${person === state.person ? "own" : ""}>
      <p>
        <small>
          <bdi>${name}</bdi>
          ${findPerson(state.room, person)?.seat === null && ` · ${t("watching")}`}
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
