// A question or a piece of news that stays in view.
import { html } from "../../html.js";
import { useElapsed } from "../../parts/timing.js";
import { t } from "../../words.js";
import { CommandButton } from "../session/buttons.js";

/** A double tap must not also answer the request that takes the place of the first. */
const DEAF_MS = 400;

/** @param {{text: string, children?: Child}} props */
export function Banner({ text, children }) {
  const steady = useElapsed(text, DEAF_MS);
  return html`
    <div class="banner">
      <p role="status">${text}</p>
      ${
        children &&
        html`
          <div class="answers ${steady ? "" : "deaf"}">${children}</div>
        `
      }
    </div>
  `;
}

/** @param {{session: import("../session/room-session.js").RoomSession, person: string}} props */
export const DeclineButton = ({ session, person }) => html`
  <${CommandButton} session=${session} command=${{ type: "withdraw", person }}>${t("no")}<//>
`;
