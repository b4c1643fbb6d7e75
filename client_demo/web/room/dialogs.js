// The room's dialogs, of which one is open at a time. Most are fetched when first opened.
import { html } from "../html.js";
import { lazy } from "../parts/lazy.js";
import { ChatDialog } from "./talking/chat.js";
import { Menu, MENU_PAGES, MenuPage } from "./playing/menu.js";

/**
 * @typedef {import("./session/room-session.js").Here & import("./session/room-session.js").OpenDialog
 *   & {onClose(): void}} DialogProps
 */

/** @type {Record<string, (props: DialogProps) => Child>} */
const DIALOGS = {
  menu: Menu,
  chat: ChatDialog,
  people: lazy(async () => (await import("./talking/people.js")).PeopleDialog),
  person: lazy(async () => (await import("./talking/person.js")).PersonDialog),
  name: lazy(async () => (await import("./joining/identity.js")).NameDialog),
  standings: lazy(async () => (await import("./finishing/standings.js")).StandingsDialog),
  keep: lazy(async () => (await import("./waiting/hosting.js")).KeepDialog),
  change: lazy(async () => (await import("./waiting/hosting.js")).ChangeRulesDialog),
};

/** @param {import("./session/room-session.js").Here} props */
export function RoomDialog({ session, state }) {
  const open = session.dialog.value;
  if (!open) return null;
  return html`
    <${open.page in MENU_PAGES ? MenuPage : DIALOGS[open.page]}
      key=${open.page}
      ...${{ ...open, session, state }}
      onClose=${() => (session.dialog.value = null)}
    />
  `;
}
