// Where an invite leads: straight in for someone who has been there, else a name and one tap.
import { Spread } from "../cards/face.js";
import { KITS, titleOf } from "../games/catalogue.js";
import { ending } from "../games/options.js";
import { html, onSubmit } from "../html.js";
import { guest, ownToken, Refusal } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { NameField } from "../parts/fields.js";
import { Page, Pending } from "../site/page.js";
import { useEvery } from "../parts/timing.js";
import { at, go } from "../router.js";
import { useRef, useState } from "../vendor/preact.js";
import { listed, nameOf, t } from "../words.js";
import { nameField, pendingCommands, saveName } from "../site/entering.js";
import { Room } from "../room/room.js";
import { isClaimable, peopleOf, sameName } from "../room/session/roster.js";

/** @typedef {import("../room/session/room-session.js").Command} Command */

const REFRESH_MS = 4000;
const PASSING = ["offline", "unavailable", "rate_limited"];

/** @param {{id: string}} props */
export function JoinPage({ id }) {
  const [entered, setEntered] = useState(pendingCommands.has(id) ? id : null);
  /** @type {ReturnType<typeof useLoad<Listing>>} */
  const found = useLoad(entered ? null : `/rooms/${id}`);
  const passing = found.error instanceof Refusal && PASSING.includes(found.error.code);
  // A refresh that fails must not take the form away from someone who is typing.
  const last = useRef(found.data);
  const room = (last.current = found.data ?? (passing ? last.current : undefined));
  const known = room && !room.removed && (room.person || room.seat !== null);
  const code = entered ?? (known ? room.code : null);
  const refreshing = !code && (passing || (room && !room.removed));
  useEvery(() => document.hidden || found.reload(), refreshing ? REFRESH_MS : null);
  if (code)
    return html`
      <${Room} code=${code} />
    `;
  if (room && !room.removed)
    return html`
      <${Welcome} room=${room} onEnter=${() => setEntered(room.code)} />
    `;
  const trouble = room ? { error: new Refusal("removed") } : found;
  return html`
    <${Page} title=${trouble.error ? t("invite.title") : ""} kind="narrow">
      <${Pending} ...${trouble} />
    <//>
  `;
}

/**
 * Those whom a newcomer might be: people seated and away, and absent members of the standings.
 * @param {Listing} room
 */
function useAbsentees(room) {
  /** @type {Standings | undefined} */
  const standings = useLoad(room.kind === "private" ? `/rooms/${room.code}/standings` : null).data;
  const seated = peopleOf(room).filter((who) => isClaimable(room, who));
  const members = (standings?.entries ?? []).filter(
    ({ person, here }) => !here && !peopleOf(room).some((who) => who.person === person),
  );
  return [...seated, ...members.map((member) => ({ ...member, seat: null }))];
}

/** @param {{room: Listing, onEnter(): void}} props */
function Welcome({ room, onEnter }) {
  const name = nameField();
  const absentees = useAbsentees(room);
  const namesake = absentees.find((who) => sameName(who.name, name.value));
  const free = room.phase === "lobby" && room.seats.includes(null);
  const mayPlay = free || room.kind !== "quick";
  const enter = useAction(
    async (/** @type {Command[]} */ commands, /** @type {string} */ knownAs) => {
      const chosen = name.value.trim() || knownAs;
      await (chosen || commands.length ? saveName(chosen) : ownToken());
      pendingCommands.set(room.code, commands);
      onEnter();
    },
  );
  // Asking, unlike sitting, still leads somewhere if the last chair goes while a name is typed.
  const ask = () => enter([{ type: "ask_seat" }], "");
  const play = room.kind === "quick" ? () => go(`/quick?game=${room.game}`) : ask;
  const watch = () => enter([], "");
  const claim = (/** @type {(typeof absentees)[number]} */ { person, seat, name: knownAs }) =>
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
  const [kit, title] = [KITS[room.game], titleOf(room)];
  const present = peopleOf(room).filter((who) => !who.away);
  const twin = present.find((who) => who.seat !== null && sameName(who.name, name.value));
  return html`
    <${Page} title=${room.name ?? title} kind="narrow welcome">
      <p class="lead">
        ${[room.name && title, ending(room.options, room.game)].filter(Boolean).join(" · ")}
      </p>
      ${
        !absentees.length &&
        html`
          <div class="cover"><${Spread} line=${kit.cover} pack=${kit.pack({})} /></div>
        `
      }
      ${!free && returning}
      <form key="form" class="panel" onSubmit=${onSubmit(firstChoice)}>
        <p class="centred">
          ${present.length ? t("invite.seated", { names: listed(present.map(nameOf)) }) : t("invite.nobody")}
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
 * The key of what a newcomer can expect when no chair is free.
 * @param {Listing} room
 */
function situation({ kind, phase, seats }) {
  if (kind === "quick") return "invite.full";
  if (!seats.some((who) => who?.bot)) return "invite.queue";
  return phase === "playing" ? "invite.bot_chair" : "invite.next_match";
}
