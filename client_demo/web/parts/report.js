// Reporting a name or a line of chat to the server's operator, and blocking a person.
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { act } from "../net/api.js";
import { useAction } from "./loading.js";
import { t } from "../words.js";
import { Confirmed } from "./dialog.js";
import { Switch } from "./fields.js";
import { notify } from "./notices.js";

/**
 * The buttons for anyone but oneself and the bots. They work after that person has left, too.
 * @param {object} props
 * @param {string} props.code The room's.
 * @param {string} props.person
 * @param {string} props.name
 * @param {string} [props.line] The id of a line of their chat that can be reported.
 * @param {() => void} [props.onBlocked]
 */
export function PersonActions({ code, person, name, line, onBlocked }) {
  // Blocking hides what they said, so it offers to report it in the same step.
  const [reporting, setReporting] = useState(false);
  const file = (/** @type {string | undefined} */ said) =>
    act("POST", "/reports", { room: code, person, line: said });
  const report = useAction(async (/** @type {string | undefined} */ said) => {
    await file(said);
    notify(t("report.sent"));
  });
  const block = useAction(async () => {
    await act("POST", "/me/blocks", { room: code, person });
    onBlocked?.();
    if (reporting) await file(line);
    notify(t(reporting ? "block.done.reported" : "block.done", { name }));
  });
  const warning = t(line ? "report.line.warning" : "report.name.warning", { name });
  return html`
    ${
      line &&
      html`
        <${Confirmed}
          label=${t("report.line")}
          warning=${warning}
          onConfirm=${() => report(line)}
        />
      `
    }
    <${Confirmed}
      label=${t("report.name")}
      warning=${t("report.name.warning", { name })}
      onConfirm=${() => report(undefined)}
    />
    <${Confirmed} label=${t("block")} warning=${t("block.warning", { name })} onConfirm=${block}>
      <${Switch} label=${t("block.and_report")} on=${reporting} onChange=${setReporting} />
      ${
        reporting &&
        html`
          <p class="aside">${warning}</p>
        `
      }
    <//>
  `;
}
