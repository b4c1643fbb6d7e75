// Why a hint is good: its first reason at the table, and the rest on request.
import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { Dialog } from "../parts/dialog.js";
import { announce } from "../parts/notices.js";
import { t } from "../words.js";
import { isEstimate, worded } from "./facts.js";
import { ExplainedMove } from "./moves.js";

/** @param {{stage: Stage, move: Move, facts: Fact[]}} props */
export function HintReason({ stage, move, facts }) {
  const [open, setOpen] = useState(false);
  const own = facts.filter((fact) => !fact.move);
  const [verdict, ...against] = facts.filter((fact) => fact.move);
  const first = worded(facts[0], stage);
  useEffect(() => announce(first), [first]);
  return html`
    <div class="advice hint-reason">
      <p>${first}</p>
      ${
        facts.length > 1 &&
        html`
          <button onClick=${() => setOpen(true)}>${t("coach.why")}</button>
        `
      }
    </div>
    ${
      open &&
      html`
        <${Dialog} title=${t("hint")} kind="reasons" onClose=${() => setOpen(false)}>
          <${ExplainedMove} label=${t("hint")} move=${move} facts=${own} setting=${stage} />
          ${
            verdict &&
            html`
              <${ExplainedMove}
                label=${t("coach.instead")}
                move=${verdict.move}
                facts=${against}
                setting=${stage}
              />
              <p><b>${worded(verdict, stage)}</b></p>
            `
          }
          ${
            facts.some((fact) => fact.chance && !isEstimate(fact)) &&
            html`
              <p class="aside">${t("coach.odds")}</p>
            `
          }
        <//>
      `
    }
  `;
}
