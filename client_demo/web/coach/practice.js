// The ways into a deal that counts for nothing.
import { html } from "../html.js";
import { act } from "../net/api.js";
import { useAction } from "../parts/loading.js";
import { asked, go, place } from "../router.js";
import { canSay, t } from "../words.js";

/** @typedef {{path: string, seat: number, frame: number, better: Move | null}} Decision */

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

/**
 * The deal's path in the API.
 * @param {{match: string, room?: string | null, deal: number}} place
 */
export const dealPath = ({ match, room, deal }) =>
  `${room ? `/rooms/${room}` : ""}/matches/${match}/deals/${deal}`;

/**
 * The page of the review from which a second try was begun, or else the one that shows its move.
 * @param {FirstTryInfo} first
 * @param {number} seat
 */
export function wayBack({ match, room, deal, frame }, seat) {
  const [page, from] = [`/m/${match}`, asked("from")];
  if (from?.split("?")[0] === page) return from;
  return `${page}?deal=${deal + 1}&${room ? `room=${room}` : `seat=${seat}`}&move=${frame}`;
}

/**
 * @param {Decision} decision
 * @param {string} from The page to lead back to.
 */
export async function tryAgain({ path, ...retry }, from) {
  const { code } = await act("POST", `${path}/practice`, retry);
  go(`/r/${code}?${new URLSearchParams({ from })}`);
}

/** @param {Decision & {kind?: string}} props */
export function TryAgain({ kind = "", path, seat, frame, better }) {
  const begin = useAction(() =>
    tryAgain({ path, seat, frame, better }, place.value.pathname + place.value.search),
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
