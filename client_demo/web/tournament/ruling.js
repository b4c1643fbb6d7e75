// What the organiser can do about one table.
import { useState } from "preact/hooks";
import { html, onSubmit } from "../html.js";
import { Confirmed, Dialog } from "../parts/dialog.js";
import { Select, TextField } from "../parts/fields.js";
import { useAction } from "../parts/loading.js";
import { t } from "../words.js";
import { sidesAt } from "./people.js";

/** @param {import("./following.js").Following & {round: number, number: number, onClose(): void}} props */
export function TableDialog({ tournament, ask, round, number, onClose }) {
  const table = tournament.rounds[round - 1][number - 1];
  const order = useAction(
    async (
      /** @type {string} */ method,
      /** @type {string} */ path,
      /** @type {object} */ body,
    ) => {
      if (await ask(method, `/rounds/${round}/${path}`, body)) onClose();
    },
  );
  /** @type {(label: string, path: string, body: object) => Child} */
  const button = (label, path, body) => html`
    <button class="button" onClick=${() => order("POST", path, body)}>${label}</button>
  `;
  const isSealed =
    tournament.duplicate && tournament.phase === "playing" && Boolean(table.match) && !table.points;
  const mayForfeit = sidesAt(tournament, table).filter(
    ({ seat, people }) => people.some(Boolean) && !table.forfeited?.includes(seat),
  );
  return html`
    <${Dialog} title=${t("tournament.table", { n: number })} onClose=${onClose}>
      <p class="aside">${t("tournament.ruling.public")}</p>
      ${!table.over && button(t("tournament.start_now"), "start", { table: number })}
      ${!table.over && button(t("tournament.last_deal"), "last-deal", { table: number })}
      <details open=${table.over} hidden=${isSealed}>
        <summary>${t("tournament.correct")}</summary>
        <${CorrectionForm}
          tournament=${tournament}
          table=${table}
          onCorrect=${(/** @type {object} */ body) => order("PUT", `tables/${number}/result`, body)}
        />
      </details>
      <details>
        <summary>${t("tournament.forfeit")}</summary>
        <div class="stack">
          ${mayForfeit.map(
            ({ seat, names }) => html`
              <${Confirmed}
                label=${t("tournament.forfeit.by", { names })}
                warning=${t("tournament.forfeit.warning")}
                onConfirm=${() => order("POST", `tables/${number}/forfeit`, { seat })}
              />
            `,
          )}
        </div>
      </details>
    <//>
  `;
}

/**
 * Duplicate is scored deal by deal, so there it is a deal that is corrected.
 * @param {{tournament: TournamentInfo, table: TableInfo, onCorrect(body: object): void}} props
 */
function CorrectionForm({ tournament, table, onCorrect }) {
  const [deal, setDeal] = useState(table.points ? 0 : null);
  const [typed, setTyped] = useState(/** @type {Record<number, string>} */ ({}));
  const before = deal === null ? table.totals : table.points?.[deal];
  const valueOf = (/** @type {number} */ seat) => typed[seat] ?? `${before?.[seat] ?? ""}`;
  const { sides } = tournament;
  const totals = sides.map((side) => Number(valueOf(sides.indexOf(side))));
  return html`
    <form class="stack" onSubmit=${onSubmit(() => onCorrect({ totals, deal }))}>
      ${
        table.points &&
        html`
          <${Select}
            bare
            label=${t("tournament.deals")}
            value=${deal}
            choices=${table.points.map((_, n) => ({ value: n, label: t("tournament.deal", { n: n + 1 }) }))}
            onChange=${(/** @type {number} */ n) => (setDeal(n), setTyped({}))}
          />
        `
      }
      ${sidesAt(tournament, table).map(
        ({ seat, names }) => html`
          <${TextField}
            label=${names}
            type="number"
            required
            min="-100000"
            max="100000"
            value=${valueOf(seat)}
            onInput=${(/** @type {string} */ text) => setTyped({ ...typed, [seat]: text })}
          />
        `,
      )}
      <button class="button">${t("tournament.correct.save")}</button>
    </form>
  `;
}
