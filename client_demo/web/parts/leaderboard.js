import { classes, html } from "../html.js";
import { usePages } from "../net/loading.js";
import { figure, t } from "../words.js";
import { More, Pending } from "./page.js";

/** @param {Placing} placing */
const row = ({ rank, name, score, you }) => html`
  <tr class=${classes({ you })}>
    <td class="rank">${rank}</td>
    <th scope="row">
      <bdi>${name || t("someone")}</bdi>
      ${
        you &&
        html`
          <small>${` ${t("you")}`}</small>
        `
      }
    </th>
    <td>${figure(score)}</td>
  </tr>
`;

/** @param {{path: string, unit: string}} props */
export function Leaderboard({ path, unit }) {
  const board = usePages(path, "entries");
  if (!board.data)
    return html`
      <${Pending} ...${board} />
    `;
  if (!board.rows.length)
    return html`
      <p class="aside centred">${t("board.empty")}</p>
    `;
  const farDown = board.data.you && !board.rows.some((placing) => placing.you);
  return html`
    <table class="figures ranking">
      <caption>${t("board.players", { n: board.data.players })}</caption>
      <thead>
        <tr>
          <th>${t("board.rank")}</th>
          <th>${t("board.player")}</th>
          <th>${unit}</th>
        </tr>
      </thead>
      <tbody>${farDown && row(board.data.you)}${board.rows.map(row)}</tbody>
    </table>
    <${More} more=${board.more} />
  `;
}
