// The operator's buttons.
import { html } from "../html.js";
import { useAction } from "../parts/loading.js";
import { Confirmed } from "../parts/dialog.js";
import { notify } from "../parts/notices.js";
import { adminCall } from "./api.js";
import { say } from "./words.js";

const RESET_NAME = "Guest";

/**
 * With a `warning`, it asks first.
 * @param {{label: string, method: string, path: string, warning?: string}} props
 */
export function ActionButton({ label, method, path, warning }) {
  const run = useAction(async () => {
    await adminCall(method, path);
    notify(say("done"));
  });
  return warning
    ? html`
        <${Confirmed} label=${label} warning=${warning} onConfirm=${run} />
      `
    : html`
        <button class="button" onClick=${run}>${label}</button>
      `;
}

/** @param {{guest: GuestInfo}} props */
export function GuestName({ guest }) {
  const notes = [`#${guest.tag}`, guest.banned && say("banned"), guest.unlisted && say("unlisted")];
  return html`
    <span class="who">
      <bdi>${guest.name}</bdi>
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </span>
  `;
}

/** @param {{guest: GuestInfo}} props */
export function GuestActions({ guest: { player, name, banned, unlisted } }) {
  return html`
    <div class="buttons">
      ${
        name !== RESET_NAME &&
        html`
          <${ActionButton}
            label=${say("reset_name")}
            method="DELETE"
            path="/players/${player}/name"
            warning=${say("reset_name.warning", { name })}
          />
        `
      }
      <${ActionButton}
        label=${say(unlisted ? "relist" : "unlist")}
        method=${unlisted ? "DELETE" : "POST"}
        path="/players/${player}/unlisting"
      />
      <${ActionButton}
        label=${say(banned ? "unban" : "ban")}
        method=${banned ? "DELETE" : "POST"}
        path="/players/${player}/ban"
        warning=${banned ? "" : say("ban.warning", { name })}
      />
    </div>
  `;
}
