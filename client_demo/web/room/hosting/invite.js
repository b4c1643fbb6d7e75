// The link, the code and the picture that lead friends to this table.
import { html } from "../../html.js";
import { useLoad } from "../../parts/loading.js";
import { SharedLink } from "../../parts/sharing.js";
import { Pending } from "../../site/page.js";
import { t } from "../../words.js";
import { Lock } from "./keeping-out.js";

/**
 * The link comes from the server, which knows the address that friends can reach.
 * @param {import("../session/room-session.js").Here} here
 */
export function Invite(here) {
  const { code } = here.state.room;
  const invite = useLoad(`/rooms/${code}/invite`);
  if (!invite.data)
    return html`
      <${Pending} ...${invite} />
    `;
  return html`
    <${SharedLink} picture=${invite.data}>
      <small>${t("code")}</small>
      <strong class="code">${code.replace(/(...)(?!$)/g, "$1-")}</strong>
    <//>
    <${Lock} ...${here} />
  `;
}
