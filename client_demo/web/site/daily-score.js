// How a daily attempt went, on the daily's page and in the room's result.
import { gameOf, offer } from "../games/catalogue.js";
import { html } from "../html.js";
import { get, getOwn } from "../net/api.js";
import { useLoad } from "../parts/loading.js";
import { fullAddress } from "../router.js";
import { figure, t } from "../words.js";
import { ShareButtons } from "../parts/sharing.js";

/** @typedef {{board: Leaderboard | null, record: DailyRecord | null}} DailyStanding */

/**
 * A private server has no `board`, and someone who is not yet a guest has no `record`.
 * @param {string} game
 * @param {string} [date] Without one, today.
 * @returns {Promise<DailyStanding>}
 */
export async function loadStanding(game, date) {
  const [board, record] = await Promise.all([
    offer.privateOnly
      ? null
      : get(`/daily/leaderboard?game=${game}&limit=1${date ? `&date=${date}` : ""}`),
    getOwn(`/me/daily?game=${game}`),
  ]);
  return { board, record };
}

/** @param {{game: string, date: string}} props */
export function DailyResult({ game, date }) {
  const standing = useLoad(`${game} ${date}`, () => loadStanding(game, date)).data;
  return standing && DailyScore({ game, date, ...standing });
}

/**
 * A score and a rank: nothing that would tell a friend about the cards.
 * @param {DailyStanding & {game: string, date: string}} props
 */
export function DailyScore({ game, date, board, record }) {
  const own = record?.days.find((day) => day.date === date);
  if (!record || !own)
    return html`
      <p class="aside">${t("daily.late")}</p>
    `;
  const points = t("daily.points", { n: own.score, score: figure(own.score) });
  const lines = [
    board?.you ? t("daily.result", { points, rank: board.you.rank, of: board.players }) : points,
    t("daily.streak", { n: record.streak }),
  ];
  const heading = `Sobremesa · ${gameOf(game).title} · ${date}`;
  const text = [heading, ...lines, fullAddress(`/daily?game=${game}`)].join("\n");
  return html`
    <p class="centred result">
      <strong>${lines[0]}</strong>
      <small>${lines[1]}</small>
    </p>
    <${ShareButtons} text=${text} label=${t("copy.result")} />
  `;
}
