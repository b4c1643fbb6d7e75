// Everything in a room that is not a card.
import { isPractice } from "../../coach/parts.js";
import { Lesson } from "../../games/lesson.js";
import { RulesInForce } from "../../games/options.js";
import { html } from "../../html.js";
import { Confirmed, Dialog } from "../../parts/dialog.js";
import { lazy } from "../../parts/lazy.js";
import { Settings } from "../../site/settings.js";
import { at } from "../../router.js";
import { t } from "../../words.js";
import { TurnAlertSwitch } from "../session/attention.js";
import { DialogButton } from "../session/buttons.js";
import { Invite } from "../waiting/invite.js";
import { canKeep, canManage } from "../session/roster.js";

/** @typedef {import("../dialogs.js").DialogProps} DialogProps */

const CarryOffer = lazy(async () => (await import("../../site/carry.js")).CarryOffer);

/**
 * The pages that only show something, each with the key of its title.
 * @type {Record<string, [string, (state: State) => Child]>}
 */
export const MENU_PAGES = {
  invite: [
    "invite",
    ({ room }) => html`
      <${Invite} code=${room.code} />
    `,
  ],
  rules: [
    "rules.in_force",
    ({ room, view }) => html`
      <${RulesInForce} room=${room} maxDeals=${view?.max_deals} />
    `,
  ],
  lesson: [
    "how_to_play",
    ({ room }) => html`
      <${Lesson} game=${room.game} options=${room.options} />
    `,
  ],
  carry: [
    "carry",
    ({ room }) => html`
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
export function MenuPage({ state, page, onClose }) {
  const [title, content] = MENU_PAGES[page];
  return html`
    <${Dialog} title=${t(title)} onClose=${onClose}>${content(state)}<//>
  `;
}

/** @param {DialogProps} props */
export function Menu({ session, state, onClose }) {
  const { room, view } = state;
  const send = (/** @type {string} */ type) => () => (session.ask({ type }), onClose());
  const shared = room.kind !== "daily" && !isPractice(room);
  const playing = room.phase === "playing";
  const entries = [
    shared && ["people", "people"],
    shared && ["standings", "standings"],
    canManage(state) && !playing && ["change", "change"],
    canKeep(state) && !room.name && ["keep", "keep"],
    ...Object.entries(MENU_PAGES).map(
      ([page, [title]]) => (shared || page !== "invite") && [page, title],
    ),
  ].filter((entry) => entry !== false);
  const leaving = playing ? (room.rated ? "leave.rated" : "leave.warning") : "leave.between";
  return html`
    <${Dialog} title=${t("menu")} kind="menu" onClose=${onClose}>
      <div class="menu-pages">
        ${entries.map(
          ([page, title]) => html`
            <${DialogButton} session=${session} page=${page}>${t(title)}<//>
          `,
        )}
      </div>
      <${TurnAlertSwitch} />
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
      <a class="button" href=${at("/")}>${t("home")}</a>
    <//>
  `;
}
