// What the home page and an invite can be shown without. It is fetched as soon as they are up.
export { Admin } from "./pages/admin.js";
export { Daily } from "./pages/daily.js";
export { Host } from "./pages/host.js";
export { Lobby } from "./pages/lobby.js";
export { MatchPage } from "./pages/match.js";
export { Profile } from "./pages/profile.js";
export { Quick } from "./pages/quick.js";
export { Ratings } from "./pages/ratings.js";
export { Recover } from "./pages/recover.js";
export { Rules } from "./pages/rules.js";
export { Room } from "./room/room.js";
export { Carry } from "./site/carry.js";
