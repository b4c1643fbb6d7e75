// How a match ended for each player. The server decides it; every screen shows it with these.
import { classes, html } from "../html.js";
import { bySeat, figure, listed, nameOf, namesOf, signed, t } from "../words.js";

/**
 * A player of a match summary, or an entry of a room's `result`.
 * @typedef {Player} Finisher
 */

/**
 * The seats, best first.
 * @param {Finisher[]} players
 */
const byPlace = (players) =>
  [...players.keys()].sort((a, b) => (players[a].place ?? 0) - (players[b].place ?? 0));

/**
 * Each player's name and figure on one line, best first.
 * @param {Finisher[]} players
 * @param {string[]} figures By seat.
 */
export function inOrder(players, figures) {
  const ordered = (/** @type {string[]} */ items) => byPlace(players).map((seat) => items[seat]);
  return bySeat(ordered(namesOf(players)), ordered(figures));
}

/** @param {{outcome: Finisher["outcome"]}} props */
export const OutcomeBadge = ({ outcome }) =>
  outcome &&
  html`
    <span class="pill outcome ${outcome}">${t(`outcome.${outcome}`)}</span>
  `;

/** @param {{change: Finisher["rating_change"]}} props */
export const RatingChange = ({ change }) =>
  change != null &&
  html`
    <small class=${classes({ "rating-change": true, up: change > 0, down: change < 0 })}>
      ${t("rating_change", { change: change ? signed(change) : "±0" })}
    </small>
  `;

/**
 * The result in one sentence, for a heading.
 * @param {Finisher[]} players
 * @param {number | null} [you] The reader's seat.
 */
export function headline(players, you = null) {
  const names = namesOf(players);
  const those = (/** @type {string} */ outcome) =>
    names.filter((_, seat) => players[seat].outcome === outcome);
  const [winners, level] = [those("won"), those("drew")];
  if (you !== null && players[you].outcome === "won") return t("headline.you_won");
  if (winners.length) return t("headline.won", { names: listed(winners), n: winners.length });
  if (level.length === players.length) return t("headline.all_drew");
  return level.length ? t("headline.drew", { names: listed(level) }) : t("headline.no_winner");
}

/**
 * Who else held this player's seat.
 * @param {Finisher} player
 * @param {boolean} own Whether the player is the reader.
 */
function substitutions({ played_on_by: next, took_over_from: earlier = [] }, own) {
  const byBot = t(own ? "played_on_by.bot.you" : "played_on_by.bot");
  return [
    earlier.length && t("took_over_from", { names: listed(earlier.map(nameOf)) }),
    next && (next.bot ? byBot : t("played_on_by", { name: nameOf(next) })),
  ].filter(Boolean);
}

/**
 * Every player, best first.
 * @param {{players: Finisher[], totals: number[], you?: number | null}} props
 */
export function Outcomes({ players, totals, you = null }) {
  const names = namesOf(players);
  return html`
    <ol class="rows outcomes">
      ${byPlace(players).map(
        (seat) => html`
          <li class=${classes({ you: seat === you })}>
            <span class="who">
              <bdi translate=${false}>${names[seat]}</bdi>
              ${[
                ...(players[seat].bot || players[seat].program ? [t("bot")] : []),
                ...(seat === you ? [t("you")] : []),
                ...substitutions(players[seat], seat === you),
              ].map(
                (note) => html`
                  <small>${note}</small>
                `,
              )}
              <${RatingChange} change=${players[seat].rating_change} />
            </span>
            <span class="standing">
              <${OutcomeBadge} outcome=${players[seat].outcome} />
              <b>${figure(totals[seat])}</b>
            </span>
          </li>
        `,
      )}
    </ol>
  `;
}
