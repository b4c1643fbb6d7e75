// Who has won what at this table.
import { useEffect, useRef } from "preact/hooks";
import { classes, html } from "../../html.js";
import { useLoad } from "../../parts/loading.js";
import { figure, nameOf, t } from "../../words.js";
import { asKnownNow, namesKey } from "../session/people.js";

/**
 * Fetches a part of the table's record again whenever a match ends or a name changes.
 * @param {RoomInfo} room
 * @param {{refresh(): void}} loaded
 */
export function useFreshRecord(room, loaded) {
  const basis = `${room.phase} ${namesKey(room)}`;
  const loadedFor = useRef(basis);
  useEffect(() => {
    if (loadedFor.current !== basis) loaded.refresh();
    loadedFor.current = basis;
  }, [basis]);
}

/**
 * @param {RoomInfo} room
 * @returns {ReturnType<typeof useLoad<Standings>>}
 */
export function useStandings(room) {
  const standings = useLoad(room.kind === "daily" ? null : `/rooms/${room.code}/standings`);
  useFreshRecord(room, standings);
  return standings;
}

/** @param {{state: State, entries: Standing[], caption?: string}} props */
export const StandingsTable = ({ state, entries, caption }) => html`
  <table class="figures standings">
    <thead>
      <tr>
        <th scope="col">${caption ?? t("standings.player")}</th>
        <th scope="col">${t("standings.won")}</th>
        <th scope="col">${t("standings.drawn")}</th>
        <th scope="col">${t("standings.played")}</th>
      </tr>
    </thead>
    <tbody>
      ${entries.map(
        (entry) => html`
          <${Row} key=${entry.person} entry=${asKnownNow(state.room, entry)} you=${state.person} />
        `,
      )}
    </tbody>
  </table>
`;

/** @param {{entry: Standing, you?: string | null}} props */
function Row({ entry, you }) {
  const { points_for: scored = 0, points_against: conceded = 0 } = entry;
  // Matches that an earlier version stored have no points.
  const counted = scored !== 0 || conceded !== 0;
  return html`
    <tr class=${classes({ you: entry.person === you })}>
      <th scope="row">
        <bdi translate=${false}>${nameOf(entry)}</bdi>
        ${
          counted &&
          html`
            <small>
              ${t("standings.points", { scored: figure(scored), conceded: figure(conceded) })}
            </small>
          `
        }
      </th>
      <td><b>${entry.won}</b></td>
      <td>${entry.drawn ?? 0}</td>
      <td>${entry.played}</td>
    </tr>
  `;
}

/**
 * The evening so far or, before its first match, the table's standings. A player alone has none.
 * @param {{state: State, kind?: string, children?: Child}} props
 */
export function Tally({ state, kind = "", children }) {
  const { evening = [], entries = [] } = useStandings(state.room).data ?? {};
  if (entries.length < 2) return null;
  return html`
    <section class="tally-so-far ${kind}">
      <${StandingsTable}
        state=${state}
        entries=${evening.length ? evening : entries}
        caption=${t(evening.length ? "standings.evening" : "standings.all")}
      />
      ${children}
    </section>
  `;
}
