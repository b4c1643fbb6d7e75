// Everything in a room that is not a card.
import { isPractice } from "../../coach/parts.js";
import { Lesson } from "../../games/lesson.js";
import { RulesInForce } from "../../games/options.js";
import { html } from "../../html.js";
import { Confirmed, Dialog } from "../../parts/dialog.js";
import { SilenceSwitch } from "../../push/settings.js";
import { at } from "../../router.js";
import { CarryOffer } from "../../site/carry.js";
import { Settings } from "../../site/settings.js";
import { t } from "../../words.js";
import { gathers } from "../gathering/gathering.js";
import { VideoLink } from "../gathering/video-link.js";
import { Invite } from "../hosting/invite.js";
import { TurnAlertSwitch } from "../session/attention.js";
import { DialogButton } from "../session/buttons.js";
import { canManage, hostsFriends } from "../session/roster.js";
import { slowPlayTitle } from "../slow/slow-play.js";

/** @typedef {import("../session/room-session.js").DialogProps} DialogProps */

/**
 * The pages that only show something, each with the key of its title.
 * @type {Record<string, [string, (here: import("../session/room-session.js").Here) => Child]>}
 */
export const MENU_PAGES = {
  invite: [
    "invite",
    (here) => html`
      <${Invite} ...${here} />
    `,
  ],
  rules: [
    "rules.in_force",
    ({ state: { room, view } }) => html`
      <${RulesInForce} room=${room} maxDeals=${view?.max_deals} />
    `,
  ],
  lesson: [
    "how_to_play",
    ({ state: { room } }) => html`
      <${Lesson} game=${room.game} options=${room.options} seats=${room.seats.length} />
    `,
  ],
  carry: [
    "carry",
    ({ state: { room } }) => html`
      <${CarryOffer} room=${room.code} />
    `,
  ],
  settings: [
    "settings",
    () => html`
      <${Settings} />
    `,
  ],
};

/** @param {DialogProps} props */
export function MenuPage({ session, state, page, onClose }) {
  const [title, content] = MENU_PAGES[page];
  return html`
    <${Dialog} title=${t(title)} onClose=${onClose}>${content({ session, state })}<//>
  `;
}

/** @param {DialogProps} props */
export function Menu({ session, state, onClose }) {
  const { room, view } = state;
  const send = (/** @type {string} */ type) => () => (session.ask({ type }), onClose());
  const company = room.kind !== "daily" && !isPractice(room);
  const shared = company && !session.frame;
  const slowPlay = slowPlayTitle(state);
  const playing = room.phase === "playing";
  const entries = [
    company && ["people", "people"],
    shared && ["standings", "standings"],
    canManage(state) && !playing && ["change", "change"],
    hostsFriends(state) && !room.name && ["keep", "keep"],
    gathers(room) && ["gathering", "gathering"],
    slowPlay && ["slow", slowPlay],
    ...Object.entries(MENU_PAGES).map(
      ([page, [title]]) => (shared || page !== "invite") && [page, title],
    ),
  ].filter((entry) => entry !== false);
  const fromRated = room.decided ? "decided" : "leave.rated";
  const leaving = playing ? (room.rated ? fromRated : "leave.warning") : "leave.between";
  return html`
    <${Dialog} title=${t("menu")} kind="menu" onClose=${onClose}>
      <${VideoLink} room=${room} />
      <div class="menu-pages">
        ${entries.map(
          ([page, title]) => html`
            <${DialogButton} session=${session} page=${page}>${t(title)}<//>
          `,
        )}
      </div>
      ${
        (room.slow || room.name) &&
        html`
          <${SilenceSwitch} code=${room.code} />
        `
      }
      ${
        !room.slow &&
        html`
          <${TurnAlertSwitch} />
        `
      }
      ${
        playing &&
        canManage(state) &&
        view &&
        view.deal + 1 < view.max_deals &&
        html`
          <${Confirmed}
            label=${t("last_deal")}
            warning=${t("last_deal.warning")}
            onConfirm=${send("last_deal")}
          />
        `
      }
      ${
        state.seat !== null &&
        shared &&
        view &&
        html`
          <${Confirmed} label=${t("leave")} warning=${t(leaving)} onConfirm=${send("leave")} />
        `
      }
      ${
        session.frame &&
        html`
          <${session.frame.NextStep} session=${session} state=${state} />
        `
      }
      <a class="button" href=${at("/")}>${t("home")}</a>
    <//>
  `;
}
