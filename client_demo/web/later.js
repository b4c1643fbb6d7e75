// What the home page and an invite can be shown without. It is fetched as soon as they are up.
import { html } from "./html.js";
import { Host as HostPage } from "./pages/host.js";
import { Room as AnyRoom } from "./room/room.js";
import { tournamentFrame } from "./tournament/at-table.js";
import { TournamentLink } from "./tournament/making.js";

export { Admin } from "./pages/admin.js";
export { Daily } from "./pages/daily.js";
export { Lobby } from "./pages/lobby.js";
export { MatchPage } from "./pages/match.js";
export { Profile } from "./pages/profile.js";
export { Quick } from "./pages/quick.js";
export { Ratings } from "./pages/ratings.js";
export { Recover } from "./pages/recover.js";
export { Rules } from "./pages/rules.js";
export { Carry } from "./site/carry.js";
export { MakeTournament } from "./tournament/making.js";
export { TournamentPage } from "./tournament/page.js";
export { Usher } from "./tournament/usher.js";

// Rooms and the host's page know nothing of tournaments, so they are introduced here.
export const Host = () => html`
  <${HostPage}><${TournamentLink} /><//>
`;

/** @param {{code: string}} props */
export const Room = ({ code }) => html`
  <${AnyRoom} code=${code} frameOf=${tournamentFrame} />
`;
