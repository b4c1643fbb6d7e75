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
 * @param {{label: string, method: string, path: string, warning?: string,
 *   onDone?(reply: any): void}} props
 */
export function ActionButton({ label, method, path, warning, onDone }) {
  const run = useAction(async () => {
    const reply = await adminCall(method, path);
    onDone?.(reply);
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

/** @param {{guest: GuestInfo, was?: string}} props `was` is the name that they were found by. */
export function GuestName({ guest, was = guest.name }) {
  const notes = [
    `#${guest.tag}`,
    was !== guest.name && say("was", { name: was }),
    guest.banned && say("banned"),
    guest.unlisted && say("unlisted"),
  ];
  return html`
    <span class="who">
      <bdi>${guest.name}</bdi>
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </span>
  `;
}

/** @param {{guest: GuestInfo, onChanged?(guest: GuestInfo): void}} props */
export function GuestActions({ guest: { player, name, banned, unlisted }, onChanged }) {
  return html`
    <div class="buttons">
      ${
        name !== RESET_NAME &&
        html`
          <${ActionButton}
            label=${say("reset_name")}
            method="DELETE"
            path="/players/${player}/name"
            onDone=${onChanged}
            warning=${say("reset_name.warning", { name })}
          />
        `
      }
      <${ActionButton}
        label=${say(unlisted ? "relist" : "unlist")}
        method=${unlisted ? "DELETE" : "POST"}
        path="/players/${player}/unlisting"
        onDone=${onChanged}
      />
      <${ActionButton}
        label=${say(banned ? "unban" : "ban")}
        method=${banned ? "DELETE" : "POST"}
        path="/players/${player}/ban"
        onDone=${onChanged}
        warning=${banned ? "" : say("ban.warning", { name })}
      />
    </div>
  `;
}
