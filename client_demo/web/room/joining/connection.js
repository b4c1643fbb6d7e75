// What a player is told when the socket is down.
import { html } from "../../html.js";
import { explain, Refusal } from "../../net/api.js";
import { useElapsed } from "../../parts/timing.js";
import { at } from "../../router.js";
import { Page } from "../../site/page.js";
import { t } from "../../words.js";

/** Moving to another node takes less than this, and should pass unnoticed. */
const BLINK_MS = 800;

const PASSING = ["offline", "unavailable", "rate_limited"];

/**
 * Whether the same request may well work in a moment.
 * @param {unknown} error
 */
export const isPassing = (error) => error instanceof Refusal && PASSING.includes(error.code);

/** @typedef {{socket: import("../../net/room-socket.js").RoomSocket}} Props */

/** @param {Props} props */
export function ConnectionNotice({ socket }) {
  const [troubled, blocked] = [socket.troubled.value, socket.blocked.value];
  const noticeable = useElapsed(troubled, BLINK_MS) && troubled;
  const text = t(blocked ? "blocked" : "reconnecting");
  return html`
    <div role="status">
      ${
        noticeable &&
        html`
          <p class="reconnecting">${text}</p>
        `
      }
    </div>
  `;
}

/**
 * In place of a room that has turned us away, or that no socket reaches.
 * @param {Props} props
 */
export function Disconnected({ socket }) {
  const ended = socket.ended.value;
  const reason = ended?.code === "unauthorized" ? t("signed_out") : ended && explain(ended);
  return html`
    <${Page} title=${t("invite.title")} kind="narrow">
      <div class="panel centred">
        <p role="alert">${reason ?? t("blocked")}</p>
        ${
          !ended &&
          html`
            <p class="aside">${t(`blocked.${socket.blocked.value}`)}</p>
          `
        }
        ${
          ended?.code === "unauthorized" &&
          html`
            <button class="button primary" onClick=${() => location.reload()}>
              ${t("signed_out.join")}
            </button>
            <a class="button" href=${at("/recover")}>${t("recover.link")}</a>
          `
        }
        ${
          ended?.code === "locked" &&
          html`
            <button class="button primary" onClick=${() => location.reload()}>${t("knock")}</button>
          `
        }
        <a class="button" href=${at("/")}>${t("home")}</a>
      </div>
    <//>
  `;
}
