// What an invite shows to someone who has not been at the table: a name, and one tap.
import { Spread } from "../../cards/face.js";
import { KITS, titleOf } from "../../games/catalogue.js";
import { html, onSubmit } from "../../html.js";
import { guest, ownToken } from "../../net/api.js";
import { connectAhead } from "../../net/arrival.js";
import { NameField } from "../../parts/fields.js";
import { useAction } from "../../parts/loading.js";
import { at, go } from "../../router.js";
import { nameField, saveName } from "../../site/entering.js";
import { Page } from "../../site/page.js";
import { listed, nameOf, t } from "../../words.js";
import { claimable, peopleOf, presentIn, sameName } from "../session/people.js";
import { takesNewcomers } from "../session/roster.js";
import { RulesInBrief } from "../session/rules-in-brief.js";

/** @typedef {import("../session/room-session.js").Command} Command */

/** @param {{room: Listing, onEnter(commands: Command[]): void}} props */
export function Welcome({ room, onEnter }) {
  const name = nameField();
  const absentees = claimable(room);
  const namesake = absentees.find((who) => sameName(who.name, name.value));
  const free = room.phase === "lobby" && room.seats.includes(null);
  const mayPlay = takesNewcomers(room) || (free && room.kind === "quick");
  const connect = () => connectAhead(room.code);
  const enter = useAction(
    async (/** @type {Command[]} */ commands, /** @type {string} */ knownAs) => {
      connect();
      const chosen = name.value.trim() || knownAs;
      await (chosen || commands.length ? saveName(chosen) : ownToken());
      onEnter(commands);
    },
  );
  // Asking, unlike sitting, still leads somewhere if the last chair goes while a name is typed.
  const ask = () => enter([{ type: "ask_seat" }], "");
  const play = room.kind === "quick" ? () => go(`/quick?game=${room.game}`) : ask;
  const watch = () => enter([], "");
  const claim = (/** @type {PersonInfo} */ { person, seat, name: knownAs }) =>
    enter([{ type: "claim", person }, ...(seat === null ? [{ type: "ask_seat" }] : [])], knownAs);

  /** @type {[string, () => void][]} */
  const choices = [[t("watch"), watch]];
  if (mayPlay) choices.unshift([t(free ? "sit" : "queue.join"), play]);
  if (namesake) choices.unshift([t("claim.as", { name: nameOf(namesake) }), () => claim(namesake)]);
  const [[firstLabel, firstChoice], ...otherChoices] = choices;
  const others = absentees.filter((who) => who !== namesake);
  const returning =
    others.length > 0 &&
    html`
      <section class="panel returning">
        <h2>${t("claim.ask")}</h2>
        <p class="aside">${t("claim.how")}</p>
        <div class="buttons">
          ${others.map(
            (who) => html`
              <button key=${who.person} class="button" onClick=${() => claim(who)}>
                ${t("claim.as", { name: nameOf(who) })}
              </button>
            `,
          )}
        </div>
      </section>
    `;
  const kit = KITS[room.game];
  const present = presentIn(room);
  const twin = present.find((who) => who.seat !== null && sameName(who.name, name.value));
  return html`
    <${Page} title=${room.name ?? titleOf(room)} kind="narrow welcome">
      <${RulesInBrief} table=${room} />
      ${
        !absentees.length &&
        html`
          <div class="cover"><${Spread} line=${kit.cover} pack=${kit.pack({})} /></div>
        `
      }
      ${!free && returning}
      <form
        key="form"
        class="panel"
        onSubmit=${onSubmit(firstChoice)}
        onInput=${connect}
        onPointerDown=${connect}
      >
        <p class="centred">
          ${companyAt(room)}
          ${
            !free &&
            html`
              <small>${t(situation(room))}</small>
            `
          }
        </p>
        <${NameField} ...${name} required=${mayPlay} />
        ${
          twin &&
          room.kind === "private" &&
          html`
            <p class="aside" role="status">${t("claim.connected", { name: twin.name })}</p>
          `
        }
        <button class="button primary">${firstLabel}</button>
        ${otherChoices.map(
          ([label, choose]) => html`
            <button type="button" class="button quiet" onClick=${choose}>${label}</button>
          `,
        )}
      </form>
      ${free && returning}
      ${
        !guest.value.token &&
        html`
          <a class="button quiet" href=${at(`/recover?room=${room.code}`)}>${t("recover.link")}</a>
        `
      }
    <//>
  `;
}

/**
 * A slow table is not deserted for having nobody connected.
 * @param {Listing} room
 */
function companyAt(room) {
  const people = room.slow ? peopleOf(room) : presentIn(room);
  if (!people.length) return t("invite.nobody");
  return t(room.slow ? "slow.seated" : "invite.seated", { names: listed(people.map(nameOf)) });
}

/**
 * The key of what a newcomer can expect when no chair is free.
 * @param {Listing} room
 */
function situation(room) {
  const { phase, seats } = room;
  if (!takesNewcomers(room)) return "invite.full";
  if (!seats.some((who) => who?.bot)) return "invite.queue";
  return phase === "playing" ? "invite.bot_chair" : "invite.next_match";
}
