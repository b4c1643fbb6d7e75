import { useState } from "preact/hooks";
import { Spread } from "../cards/face.js";
import { games, KITS, offer } from "../games/catalogue.js";
import { classes, html, onSubmit } from "../html.js";
import { getOwn, guest } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { Choices, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icons.js";
import { Page } from "../site/page.js";
import { Tables, waitsForOthers, waitsForYou } from "../site/tables.js";
import { useEvery, useOnReturn } from "../parts/timing.js";
import { botLevel, LEVELS } from "../preferences.js";
import { CarryIn } from "../push/home-screen.js";
import { enterTyped, playBots } from "../site/entering.js";
import { at } from "../router.js";
import { CurrentTournament } from "../tournament/current.js";
import { t } from "../words.js";

const TABLES_SHOWN = 3;
const GAMES_FEATURED = 2;
const REFRESH_MS = 10_000;

export function Home() {
  const rooms = useYourTables();
  // The next step is a table that is waiting, if there is one, and otherwise a new game.
  const open = rooms.length > 0 && urgency(rooms[0]) > 0;
  const leading = open && !waitsForOthers(rooms[0]);
  const yours =
    rooms.length > 0 &&
    html`
      <${YourTables} rooms=${rooms} leading=${leading} />
    `;
  const places = [
    ["/daily", "calendar", t("daily"), t("daily.pitch")],
    ...(offer.hasPublicRooms ? [["/lobby", "people", t("lobby"), t("lobby.pitch")]] : []),
    ...(offer.hasRatings ? [["/ratings", "trophy", t("ratings"), t("ratings.pitch")]] : []),
  ].slice(0, offer.privateOnly ? 1 : undefined);
  return html`
    <${Page} title="" kind="home">
      <h1>${t("home.title")}</h1>
      <p class="lead">${t("home.lead")}</p>
      <${CarryIn} />
      <${CurrentTournament} />
      ${open && yours}
      <div class="games">
        ${games.slice(0, GAMES_FEATURED).map(
          (game) => html`
            <${GameCard} game=${game} leading=${!leading} />
          `,
        )}
        <ul class="panel rows more-games" aria-label=${t("games.more")}>
          ${games.slice(GAMES_FEATURED).map(
            (game) => html`
              <${GameRow} game=${game} />
            `,
          )}
        </ul>
      </div>
      ${!open && yours}
      <div class="pair">
        <section class="panel">
          <${Choices}
            label=${t("level")}
            value=${botLevel.value}
            onChange=${(/** @type {string} */ level) => (botLevel.value = level)}
            choices=${LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
          />
        </section>
        <${CodeForm} />
      </div>
      <nav class="places">
        ${places.map(
          ([path, icon, title, pitch]) => html`
            <a class="panel" href=${at(path)}>
              <${Icon} name=${icon} />
              <span class="who">
                ${title}
                <small>${pitch}</small>
              </span>
            </a>
          `,
        )}
      </nav>
      <div class="buttons">
        ${
          !offer.privateOnly &&
          !offer.hasPublicRooms &&
          html`
            <a class="button quiet" href=${at("/lobby")}>${t("home.strangers")}</a>
          `
        }
        ${
          !guest.value.token &&
          html`
            <a class="button quiet" href=${at("/recover")}>${t("recover.link")}</a>
          `
        }
      </div>
    <//>
  `;
}

/**
 * Tables that wait for this player come first, then kept ones, and matches that are over come last.
 * @param {Listing} room
 */
function urgency(room) {
  if (waitsForYou(room)) return 3;
  if (room.name) return 2;
  return room.phase === "finished" ? 0 : 1;
}

/** @param {Listing} room */
const isSolo = ({ name, daily, slow, phase, people = [] }) =>
  !name && !daily && !slow && phase !== "lobby" && people.length === 1;

function useYourTables() {
  /** @type {ReturnType<typeof useLoad<Listings | null>>} */
  const { data, refresh } = useLoad("/me/tables", getOwn);
  useEvery(() => document.hidden || refresh(), REFRESH_MS);
  useOnReturn(refresh);
  return (data?.rooms ?? [])
    .filter((room) => !(room.daily && room.phase === "finished"))
    .sort((a, b) => urgency(b) - urgency(a));
}

/** @param {{rooms: Listing[], leading: boolean}} props */
function YourTables({ rooms, leading }) {
  const [all, setAll] = useState(false);
  // Matches against bots pile up, and must not push the games off the first screen.
  const first = rooms.filter((room) => !isSolo(room) || room === rooms.find(isSolo));
  const shown = all ? rooms : first.filter((room, n) => n < TABLES_SHOWN || waitsForYou(room));
  return html`
    <section class="panel">
      <h2>${t("your_tables")}</h2>
      <${Tables} rooms=${shown} leading=${leading} />
      ${
        shown.length < rooms.length &&
        html`
          <button class="button quiet" onClick=${() => setAll(true)}>${t("more")}</button>
        `
      }
    </section>
  `;
}

/** @param {{game: GameInfo, leading: boolean}} props */
function GameCard({ game, leading }) {
  const play = useAction(() => playBots(game, botLevel.value));
  const kit = KITS[game.id];
  return html`
    <section class="game" aria-label=${game.title}>
      <div class="cover" aria-hidden="true">
        <${Spread} line=${kit.cover} pack=${kit.pack({})} />
      </div>
      <div class="about">
        <h2>${game.title}</h2>
        <p>${t(`pitch.${game.id}`)}</p>
        <a href=${at(`/rules/${game.id}`)}>${t("how_to_play")}</a>
      </div>
      <div class="buttons">
        <button class=${classes({ button: true, primary: leading })} onClick=${play}>
          ${t("play.bots")}
        </button>
        <a class="button" href=${at(`/host?game=${game.id}`)}>${t("play.friends")}</a>
      </div>
    </section>
  `;
}

/** @param {{game: GameInfo}} props */
function GameRow({ game }) {
  const play = useAction(() => playBots(game, botLevel.value));
  return html`
    <li aria-label=${game.title}>
      <a class="who" href=${at(`/rules/${game.id}`)}>
        ${game.title}
        <small>${t(`pitch.${game.id}`)}</small>
      </a>
      <button class="button" onClick=${play}>${t("play.bots.short")}</button>
      <a class="button" href=${at(`/host?game=${game.id}`)}>${t("play.friends.short")}</a>
    </li>
  `;
}

function CodeForm() {
  const [code, setCode] = useState("");
  const join = useAction(async () => enterTyped(code));
  return html`
    <form class="panel inline" onSubmit=${onSubmit(join)}>
      <${TextField}
        label=${t("code.ask")}
        value=${code}
        onInput=${setCode}
        required
        placeholder="ACD-347-KMX"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck=${false}
      />
      <button class="button">${t("join")}</button>
    </form>
  `;
}
