// The room's dialogs, of which one is open at a time. Most are fetched when first opened.
import { html } from "../html.js";
import { lazy } from "../parts/lazy.js";
import { ChatDialog } from "./talking/chat.js";
import { ResultMenu } from "./finishing/result-menu.js";
import { RemoveDialog } from "./hosting/keeping-out.js";
import { Menu, MENU_PAGES, MenuPage } from "./playing/menu.js";

/** @type {Record<string, (props: import("./session/room-session.js").DialogProps) => Child>} */
const DIALOGS = {
  menu: Menu,
  chat: ChatDialog,
  after: ResultMenu,
  remove: RemoveDialog,
  people: lazy(async () => (await import("./talking/people.js")).PeopleDialog),
  person: lazy(async () => (await import("./talking/person.js")).PersonDialog),
  name: lazy(async () => (await import("./joining/identity.js")).NameDialog),
  standings: lazy(async () => (await import("./finishing/standings.js")).StandingsDialog),
  keep: lazy(async () => (await import("./hosting/keep.js")).KeepDialog),
  change: lazy(async () => (await import("./hosting/change-game.js")).ChangeGameDialog),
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
