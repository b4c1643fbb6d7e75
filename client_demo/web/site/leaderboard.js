import { useState } from "preact/hooks";
import { offer } from "../games/catalogue.js";
import { classes, html } from "../html.js";
import { act } from "../net/api.js";
import { useAction, usePages } from "../parts/loading.js";
import { figure, nameOf, t } from "../words.js";
import { Confirmed } from "../parts/dialog.js";
import { notify } from "../parts/notices.js";
import { More, Pending } from "./page.js";

/**
 * @param {Placing} placing
 * @param {((placing: Placing) => void) | null} onReport
 */
function row(placing, onReport) {
  const { rank, tag, score, you } = placing;
  const notes = [tag && `#${tag}`, you && t("you")].filter(Boolean);
  return html`
    <tr class=${classes({ you })}>
      <td class="rank">${rank}</td>
      <th scope="row">
        <bdi translate=${false}>${nameOf(placing)}</bdi>
        ${notes.map(
          (note) => html`
            <small>${` ${note}`}</small>
          `,
        )}
      </th>
      <td>
        ${
          onReport && !you
            ? html`
                <${Confirmed}
                  icon="flag"
                  label=${t("report.name")}
                  warning=${t("report.name.warning", { name: nameOf(placing) })}
                  onConfirm=${() => onReport(placing)}
                />
              `
            : figure(score)
        }
      </td>
    </tr>
  `;
}

/** @param {{path: string, unit: string}} props */
export const Leaderboard = (props) =>
  offer.privateOnly
    ? html`
        <p class="aside centred">${t("board.off")}</p>
      `
    : html`
        <${Ranking} ...${props} />
      `;

/** @param {{path: string, unit: string}} props */
function Ranking({ path, unit }) {
  const board = usePages(path, "entries");
  const [reporting, setReporting] = useState(false);
  const report = useAction(async (/** @type {Placing} */ { rank, name, tag }) => {
    const { game, date } = board.data;
    await act("POST", "/leaderboard-reports", { game, date, rank, name, tag });
    setReporting(false);
    notify(t("report.sent"));
  });
  if (!board.data)
    return html`
      <${Pending} ...${board} />
    `;
  if (!board.rows.length)
    return html`
      <p class="aside centred">${t("board.empty")}</p>
    `;
  const farDown = board.data.you && !board.rows.some((placing) => placing.you);
  /** @type {Placing[]} */
  const placings = farDown ? [board.data.you, ...board.rows] : board.rows;
  return html`
    <table class=${classes({ figures: true, ranking: true, reporting })}>
      <caption>${t("board.players", { n: board.data.players })}</caption>
      <thead>
        <tr>
          <th>${t("board.rank")}</th>
          <th>${t("board.player")}</th>
          <th>${reporting ? t("report") : unit}</th>
        </tr>
      </thead>
      <tbody>${placings.map((placing) => row(placing, reporting ? report : null))}</tbody>
    </table>
    <${More} more=${board.more} />
    ${
      placings.some((placing) => !placing.you) &&
      html`
        <button class="button quiet" onClick=${() => setReporting(!reporting)}>
          ${t(reporting ? "cancel" : "report.a_name")}
        </button>
      `
    }
  `;
}
