// The operator's four lists: reports, rooms, guests and the log.
import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../games/catalogue.js";
import { html, onSubmit } from "../html.js";
import { usePages } from "../parts/loading.js";
import { TextField } from "../parts/fields.js";
import { More, Pending } from "../site/page.js";
import { dayName, timeName } from "../words.js";
import { ActionButton, GuestActions, GuestName } from "./actions.js";
import { adminCall, refreshes, revision } from "./api.js";
import { say } from "./words.js";

/**
 * A `steady` list is not loaded again after an action.
 * @param {{field: string, query?: string, steady?: boolean, row(item: any): Child}} props
 */
function List({ field, query = "limit=50", steady, row }) {
  const list = usePages(`/${field}?${query}`, field, (path) => adminCall("GET", path));
  useEffect(() => void (list.data && list.reload()), [refreshes.value, steady || revision.value]);
  if (!list.data)
    return html`
      <${Pending} ...${list} />
    `;
  if (list.data.cut_short)
    return html`
      ${list.rows.map(row)}
      <p class="aside centred">${say("more_players")}</p>
    `;
  if (!list.rows.length)
    return html`
      <p class="aside centred">${say(`no_${field}`)}</p>
    `;
  return html`
    ${list.rows.map(row)}
    <${More} more=${list.more} />
  `;
}

/** @param {ReportInfo} report */
function reportRow({ report, at, reported, reporter, name, room, text, earlier }) {
  const facts = [
    timeName(at),
    room ? say("in_room", { room }) : say("on_leaderboard"),
    reporter && say("reported_by", { name: reporter.name }),
  ];
  return html`
    <section class="panel" key=${report}>
      <${GuestName} guest=${reported} />
      <div class="evidence">
        <small>${say(text === null ? "reported_name" : "reported_line")}</small>
        ${earlier.map(
          (line) => html`
            <p dir="auto">${line}</p>
          `,
        )}
        <p dir="auto"><b>${text ?? name}</b></p>
      </div>
      <small>${facts.filter(Boolean).join(" · ")}</small>
      <${GuestActions} guest=${reported} />
      <${ActionButton} label=${say("dismiss")} method="POST" path="/reports/${report}/dismissal" />
    </section>
  `;
}

/** @param {LiveRoomInfo} room */
function roomRow({ code, game, kind, phase, name, closed, people }) {
  const facts = [
    gameOf(game).title,
    say(`kind.${kind}`),
    say(closed ? "closed" : `phase.${phase}`),
  ];
  return html`
    <section class="panel" key=${code}>
      <p class="who">
        ${`${code} `}
        <bdi>${name}</bdi>
        <small>${facts.join(" · ")}</small>
      </p>
      ${people.map(
        (guest) => html`
          <details key=${guest.player}>
            <summary><bdi>${guest.name}</bdi></summary>
            <${GuestActions} guest=${guest} />
          </details>
        `,
      )}
      <${ActionButton}
        label=${say(closed ? "reopen_room" : "close_room")}
        method=${closed ? "DELETE" : "POST"}
        path="/rooms/${code}/closure"
        warning=${closed ? "" : say("close_room.warning", { room: code })}
      />
    </section>
  `;
}

/**
 * The row follows what is done to the guest, who no longer has that name once it is reset.
 * @param {{found: GuestInfo}} props
 */
function FoundGuest({ found }) {
  const [guest, setGuest] = useState(found);
  useEffect(() => setGuest(found), [found]);
  return html`
    <section class="panel">
      <${GuestName} guest=${guest} was=${found.name} />
      <small>${say("guest_facts", { n: guest.played, day: dayName(guest.seen) })}</small>
      <${GuestActions} guest=${guest} onChanged=${setGuest} />
    </section>
  `;
}

/** @param {GuestInfo} guest */
const guestRow = (guest) => html`
  <${FoundGuest} key=${guest.player} found=${guest} />
`;

/** @param {ActionInfo} action */
const actionRow = ({ action, at, kind, name, tag, room, undone, can_undo }) => html`
  <section class="panel inline logged" key=${action}>
    <span class="who">
      ${say(`did.${kind}`, { subject: room ?? name ?? say("deleted_guest") })}
      <small>
        ${[tag && `#${tag}`, timeName(at), undone && say("undone")].filter(Boolean).join(" · ")}
      </small>
    </span>
    ${
      can_undo &&
      html`
        <${ActionButton} label=${say("undo")} method="POST" path="/actions/${action}/undo" />
      `
    }
  </section>
`;

function GuestSearch() {
  const [typed, setTyped] = useState("");
  const [name, setName] = useState("");
  return html`
    <form
      class="panel inline"
      onSubmit=${onSubmit(() => (setName(typed.trim()), refreshes.value++))}
    >
      <${TextField} label=${say("name")} value=${typed} onInput=${setTyped} required dir="auto" />
      <button class="button">${say("find")}</button>
    </form>
    ${
      name &&
      html`
        <${List} field="players" query=${new URLSearchParams({ name })} row=${guestRow} steady />
      `
    }
  `;
}

/**
 * @param {string} field
 * @param {(item: any) => Child} row
 */
const listOf = (field, row) => () => html`
  <${List} field=${field} row=${row} />
`;

/** @type {Record<string, () => Child>} */
export const TABS = {
  reports: listOf("reports", reportRow),
  rooms: listOf("rooms", roomRow),
  guests: GuestSearch,
  log: listOf("actions", actionRow),
};
