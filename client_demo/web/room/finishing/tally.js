// Who has won what at this table.
import { classes, html } from "../../html.js";
import { useLoad } from "../../parts/loading.js";
import { useEffect, useRef } from "../../vendor/preact.js";
import { nameOf, t } from "../../words.js";
import { DialogButton } from "../session/buttons.js";
import { canKeep, peopleOf } from "../session/roster.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/**
 * The room's standings, loaded again when a match ends or its people change.
 * @param {RoomInfo} room
 * @returns {ReturnType<typeof useLoad<Standings>>}
 */
export function useStandings(room) {
  const standings = useLoad(room.kind === "daily" ? null : `/rooms/${room.code}/standings`);
  const names = peopleOf(room).map(({ person, name }) => [person, name]);
  const basis = JSON.stringify([room.phase, room.claims, names]);
  const loadedFor = useRef(basis);
  useEffect(() => {
    if (loadedFor.current !== basis) standings.reload();
    loadedFor.current = basis;
  }, [basis]);
  return standings;
}

/** @param {{entries: Standing[], you?: string | null, caption?: string}} props */
export const StandingsTable = ({ entries, you, caption }) => html`
  <table class="figures standings">
    <thead>
      <tr>
        <th scope="col">${caption ?? t("standings.player")}</th>
        <th scope="col">${t("standings.won")}</th>
        <th scope="col">${t("standings.played")}</th>
      </tr>
    </thead>
    <tbody>
      ${entries.map(
        (entry) => html`
          <tr key=${entry.person} class=${classes({ you: entry.person === you })}>
            <th scope="row"><bdi>${nameOf(entry)}</bdi></th>
            <td><b>${entry.won}</b></td>
            <td>${entry.played}</td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;

/**
 * The evening so far or, before its first match, the table's standings. A player alone has none.
 * @param {Here & {kind?: string}} props
 */
export function Tally({ session, state, kind = "" }) {
  const { room } = state;
  const { evening = [], entries = [] } = useStandings(room).data ?? {};
  if (entries.length < 2) return null;
  return html`
    <section class="tally-so-far ${kind}">
      <${StandingsTable}
        entries=${evening.length ? evening : entries}
        you=${state.person}
        caption=${t(evening.length ? "standings.evening" : "standings.all")}
      />
      <div class="buttons">
        <${DialogButton} session=${session} page="standings">${t("standings")}<//>
        ${
          canKeep(state) &&
          !room.name &&
          html`
            <${DialogButton} session=${session} page="keep">${t("keep")}<//>
          `
        }
      </div>
    </section>
  `;
}
