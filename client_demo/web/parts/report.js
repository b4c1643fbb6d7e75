// Reporting a name or a line of chat to the server's operator, and blocking a person.
import { html } from "../html.js";
import { act } from "../net/api.js";
import { useAction } from "./loading.js";
import { t } from "../words.js";
import { Confirmed } from "./dialog.js";
import { notify } from "./notices.js";

/**
 * Two buttons, for anyone but oneself and the bots.
 * @param {object} props
 * @param {string} props.code The room's.
 * @param {string} props.person
 * @param {string} props.name
 * @param {string} [props.line] The id of a line of chat to report, in place of the name.
 * @param {() => void} [props.onBlocked]
 */
export function PersonActions({ code, person, name, line, onBlocked }) {
  const report = useAction(async () => {
    await act("POST", "/reports", { room: code, person, line });
    notify(t("report.sent"));
  });
  const block = useAction(async () => {
    await act("POST", "/me/blocks", { room: code, person });
    notify(t("block.done", { name }));
    onBlocked?.();
  });
  return html`
    <${Confirmed}
      label=${t(line ? "report.line" : "report.name")}
      warning=${t(line ? "report.line.warning" : "report.name.warning", { name })}
      onConfirm=${report}
    />
    <${Confirmed} label=${t("block")} warning=${t("block.warning", { name })} onConfirm=${block} />
  `;
}
