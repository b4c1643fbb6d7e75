import { html } from "../../html.js";
import { useLoad } from "../../parts/loading.js";
import { Pending } from "../../site/page.js";
import { SharedLink } from "../../parts/sharing.js";
import { t } from "../../words.js";

/**
 * The link comes from the server, which knows the address that friends can reach.
 * @param {{code: string}} props
 */
export function Invite({ code }) {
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
  `;
}
