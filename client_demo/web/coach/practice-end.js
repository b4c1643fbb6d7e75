// The end of a deal that counts for nothing: its score, and where to go next.
import { useState } from "preact/hooks";
import { gameOf } from "../games/catalogue.js";
import { html } from "../html.js";
import { useAction } from "../parts/loading.js";
import { Dialog } from "../parts/dialog.js";
import { useElapsed } from "../parts/timing.js";
import { playBots } from "../site/entering.js";
import { at } from "../router.js";
import { SheetTable } from "../board/sheet.js";
import { figure, t } from "../words.js";
import { dealPath, reviewPath, tryAgain, wayBack } from "./practice.js";

const LAST_CARD_MS = 1500;

/** @param {import("../room/session/room-session.js").Here} here */
export function PracticeEnd({ session, state }) {
  const { room } = state;
  const seat = state.seat ?? 0;
  const view = /** @type {View & {sheet: Sheet}} */ (state.view);
  const [open, setOpen] = useState(/** @type {boolean | null} */ (null));
  const due = useElapsed(view.deal, LAST_CARD_MS);
  const first = room.first_try;
  const review = first ? wayBack(first, seat) : reviewPath(room, view.deal);
  const onward = useAction(() =>
    first
      ? tryAgain({ path: dealPath(first), seat, frame: first.frame, better: first.better }, review)
      : playBots(gameOf(room.game), "easy"),
  );
  const footer = html`
    <a class="button" href=${at(review)}>${t(first ? "practice.back" : "review")}</a>
    <button class="button primary" onClick=${onward}>
      ${t(first ? "coach.try" : "practice.play")}
    </button>
  `;
  const now = figure(view.sheet.points[seat]);
  return html`
    <div class="room-action">
      <button class="button primary" onClick=${() => setOpen(true)}>${t("sheet")}</button>
    </div>
    ${
      (open ?? due) &&
      html`
        <${Dialog}
          title=${t("sheet")}
          kind="scores"
          onClose=${() => setOpen(false)}
          footer=${footer}
        >
          <p>
            ${first && `${t("practice.compared", { now, before: figure(first.points) })} `}
            ${t(room.kind === "guided" ? "guide.end" : "practice.nothing")}
          </p>
          <${SheetTable} stage=${session.stageOf(state, view)} sheet=${view.sheet} />
          <a class="button" href=${at("/")}>${t("home")}</a>
        <//>
      `
    }
  `;
}
