// The ways into a deal that counts for nothing.
import { html } from "../html.js";
import { act } from "../net/api.js";
import { useAction } from "../parts/loading.js";
import { remembered } from "../preferences.js";
import { go, place } from "../router.js";
import { canSay, t } from "../words.js";

/**
 * `path` is the deal's in the API, `points` what the seat scored in it, and `from` a page.
 * @typedef {{path: string, seat: number, frame: number, points: number, from: string, made: Move,
 *   better: Move, hand: Card[]}} Attempt
 */

/** The position being tried again, with its room's code, so that its end can lead back. */
export const lastAttempt = remembered(
  "attempt",
  /** @type {(Attempt & {code: string}) | null} */ (null),
);

/**
 * Whether the room is one deal that counts for nothing.
 * @param {RoomInfo} room
 */
export const isPractice = ({ kind }) => kind === "practice" || kind === "guided";

/**
 * The page that reviews a deal which has ended at a table of bots, before its match has.
 * @param {RoomInfo} room
 * @param {number} deal
 */
export const reviewPath = ({ match, code }, deal) => `/m/${match}?room=${code}&deal=${deal + 1}`;

/** @param {Attempt} attempt */
export async function tryAgain(attempt) {
  const { path, seat, frame } = attempt;
  const { code } = await act("POST", `${path}/practice`, { seat, frame });
  lastAttempt.value = { ...attempt, code };
  go(`/r/${code}`);
}

/** @param {Omit<Attempt, "from"> & {kind?: string}} props */
export function TryAgain({ kind = "", ...attempt }) {
  const begin = useAction(() =>
    tryAgain({ ...attempt, from: place.value.pathname + place.value.search }),
  );
  return html`
    <button class="button ${kind}" onClick=${begin}>${t("coach.try")}</button>
  `;
}

/**
 * Nothing is drawn for a game that has no guided deal.
 * @param {{game: string}} props
 */
export function GuidedDealButton({ game }) {
  const begin = useAction(async () => {
    go(`/r/${(await act("POST", "/guided-deals", { game })).code}`);
  });
  return (
    canSay(`guide.welcome.${game}`) &&
    html`
      <button class="button" onClick=${begin}>${t("guide.start")}</button>
    `
  );
}
