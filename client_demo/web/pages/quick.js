// Waiting for a quick match. The player is in the queue for as long as this page is open.
import { useEffect, useState } from "preact/hooks";
import { gameOf, offer } from "../games/catalogue.js";
import { ending } from "../games/options.js";
import { html, onSubmit } from "../html.js";
import { guest } from "../net/api.js";
import { holdUpgradeWhile } from "../net/upgrade.js";
import { useAction } from "../parts/loading.js";
import { NameField } from "../parts/fields.js";
import { Page, Pending } from "../site/page.js";
import { useEvery } from "../parts/timing.js";
import { TurnAlertSwitch, useWakeLock } from "../room/session/attention.js";
import { ConnectionNotice, Disconnected } from "../room/joining/connection.js";
import { nameField, saveName } from "../site/entering.js";
import { QuickQueue } from "../room/joining/quick-queue.js";
import { asked, at } from "../router.js";
import { Avatar } from "../table/plates.js";
import { t } from "../words.js";
import { Lobby } from "./lobby.js";

const TICK_MS = 500;

export function Quick() {
  const game = gameOf(asked("game"));
  // A match with strangers is rated, so coming back to this page must not begin one.
  const [wanted, setWanted] = useState(!history.state?.searched);
  useEffect(() => history.replaceState({ ...history.state, searched: true }, ""), [game.id]);
  const find = useAction(async () => {
    await saveName();
    setWanted(true);
  });
  if (offer.privateOnly)
    return html`
      <${Lobby} />
    `;
  if (wanted && guest.value.name)
    return html`
      <${Search} key=${game.id} game=${game} />
    `;
  return html`
    <${Page} title=${t("quick")} kind="narrow">
      <p class="lead">${game.title}</p>
      <form class="panel" onSubmit=${onSubmit(find)}>
        <${NameField} ...${nameField()} />
        <button class="button primary">${t("quick.find")}</button>
      </form>
    <//>
  `;
}

/** @param {{game: GameInfo}} props */
function Search({ game }) {
  const [queue] = useState(() => new QuickQueue(game.id));
  useEffect(() => queue.join(), []);
  // A reload would end the search, as coming back to this page does.
  const isSearching = () => !queue.refusal.peek() && !queue.socket.peek()?.blocked.peek();
  useEffect(() => holdUpgradeWhile(isSearching), []);
  useWakeLock();
  const [socket, refusal] = [queue.socket.value, queue.refusal.value];
  const room = socket?.state.value?.room;
  if (socket?.blocked.value)
    return html`
      <${Disconnected} socket=${socket} />
    `;
  return html`
    <${Page} title=${t("quick")} kind="narrow">
      <p class="lead">
        ${[game.title, room && ending(room.options, room.game)].filter(Boolean).join(" · ")}
      </p>
      ${
        room && !refusal
          ? html`
              <${Waiting} queue=${queue} room=${room} />
            `
          : html`
              <${Pending} error=${refusal} />
            `
      }
    <//>
    ${
      socket &&
      html`
        <${ConnectionNotice} socket=${socket} />
      `
    }
  `;
}

/** @param {{queue: QuickQueue, room: RoomInfo}} props */
function Waiting({ queue, room }) {
  const [now, setNow] = useState(performance.now());
  useEvery(() => setNow(performance.now()), TICK_MS);
  const playBots = useAction(() => queue.playBots());
  const seconds = Math.ceil((queue.botsOfferedAt - now) / 1000);
  const seats = room.seats.map((who) => (who?.away ? null : who));
  const waiting = seats.filter(Boolean).length;
  return html`
    <section class="panel centred">
      <div class="searching roomy" aria-hidden="true">
        ${seats.map((who, seat) =>
          who
            ? html`
                <${Avatar} who=${who} seat=${seat} />
              `
            : html`
                <span class="avatar vacant" />
              `,
        )}
      </div>
      <h2>${t("quick.looking")}</h2>
      <p role="status">${t("quick.waiting", { n: waiting, of: room.seats.length })}</p>
      ${
        seconds > 0
          ? html`
              <p class="aside">${t("quick.bots_in", { n: seconds })}</p>
            `
          : html`
              <button class="button primary" onClick=${playBots}>${t("quick.bots")}</button>
              <p class="aside">${t("quick.unrated")}</p>
            `
      }
      <a class="button" href=${at("/lobby")}>${t("quick.leave")}</a>
      <${TurnAlertSwitch} />
    </section>
  `;
}
