// The room's dialogs, of which one is open at a time.
import { html } from "../html.js";
import { ResultMenu } from "./finishing/result-menu.js";
import { StandingsDialog } from "./finishing/standings.js";
import { GatheringDialog } from "./gathering/gathering.js";
import { PlanDialog } from "./gathering/plan-form.js";
import { LinkDialog } from "./gathering/video-link.js";
import { ChangeGameDialog } from "./hosting/change-game.js";
import { KeepDialog } from "./hosting/keep.js";
import { RemoveDialog } from "./hosting/keeping-out.js";
import { NameDialog } from "./joining/identity.js";
import { Menu, MENU_PAGES, MenuPage } from "./playing/menu.js";
import { SlowPlayDialog } from "./slow/slow-play.js";
import { ChatDialog } from "./talking/chat.js";
import { PeopleDialog } from "./talking/people.js";
import { PersonDialog } from "./talking/person.js";

/** @type {Record<string, (props: import("./session/room-session.js").DialogProps) => Child>} */
const DIALOGS = {
  menu: Menu,
  chat: ChatDialog,
  after: ResultMenu,
  remove: RemoveDialog,
  people: PeopleDialog,
  person: PersonDialog,
  name: NameDialog,
  standings: StandingsDialog,
  keep: KeepDialog,
  change: ChangeGameDialog,
  slow: SlowPlayDialog,
  gathering: GatheringDialog,
  plan: PlanDialog,
  link: LinkDialog,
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
