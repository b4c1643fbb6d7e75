// A table's standings, for the evening and by game, and its past matches.
import { useState } from "preact/hooks";
import { gameOf, titleOf } from "../../games/catalogue.js";
import { html } from "../../html.js";
import { download } from "../../net/download.js";
import { Dialog } from "../../parts/dialog.js";
import { Select } from "../../parts/fields.js";
import { Icon } from "../../parts/icons.js";
import { useAction, usePages } from "../../parts/loading.js";
import { headline } from "../../parts/outcome.js";
import { More, Pending } from "../../site/page.js";
import { bySeat, figure, nameOf, namesOf, t, timeName } from "../../words.js";
import { DailiesAtTable } from "../gathering/dailies.js";
import { CommandButton, DialogButton, MatchLink } from "../session/buttons.js";
import { claimable } from "../session/people.js";
import { hostsFriends } from "../session/roster.js";
import { StandingsTable, useFreshRecord, useStandings } from "./tally.js";

/** @typedef {import("../session/room-session.js").DialogProps} DialogProps */

const MATCHES_PER_PAGE = 10;

/** @param {DialogProps} props */
export function StandingsDialog(props) {
  const { session, state, onClose } = props;
  const { room } = state;
  const loaded = useStandings(room);
  const footer =
    hostsFriends(state) &&
    html`
      <${DialogButton} session=${session} page="keep">${t(room.name ? "keep.rename" : "keep")}<//>
    `;
  return html`
    <${Dialog} title=${room.name ?? t("standings")} onClose=${onClose} footer=${footer}>
      ${
        loaded.data
          ? html`
              <${Rankings} ...${props} standings=${loaded.data} />
            `
          : html`
              <${Pending} ...${loaded} />
            `
      }
      <${DailiesAtTable} state=${state} />
      <${PastMatches} room=${room} />
    <//>
  `;
}

/** @param {DialogProps & {standings: Standings}} props */
function Rankings({ session, state, onClose, standings }) {
  const [chosen, setChosen] = useState(t("standings.all"));
  if (!standings.entries.length)
    return html`
      <p class="aside">${t("standings.none")}</p>
    `;
  /** @type {Record<string, Standing[]>} */
  const lists = { [t("standings.all")]: standings.entries };
  if (standings.evening.length) lists[t("standings.evening")] = standings.evening;
  for (const [game, entries] of Object.entries(standings.games))
    lists[gameOf(game).title] = entries;
  const absent = claimable(state.room).filter(({ person }) =>
    standings.entries.some((entry) => entry.person === person),
  );
  return html`
    <${Select}
      bare
      label=${t("standings")}
      value=${chosen}
      onChange=${setChosen}
      choices=${Object.keys(lists).map((label) => ({ value: label, label }))}
    />
    <${StandingsTable} state=${state} entries=${lists[chosen] ?? standings.entries} />
    ${
      absent.length > 0 &&
      html`
        <details>
          <summary>${t("claim.ask")}</summary>
          <div class="buttons">
            ${absent.map(
              (entry) => html`
                <${CommandButton}
                  session=${session}
                  command=${{ type: "claim", person: entry.person }}
                  onSent=${onClose}
                >
                  ${t("claim.as", { name: nameOf(entry) })}
                <//>
              `,
            )}
          </div>
        </details>
      `
    }
  `;
}

/** @param {{room: RoomInfo}} props */
function PastMatches({ room }) {
  const pages = usePages(`/rooms/${room.code}/matches?limit=${MATCHES_PER_PAGE}`, "matches");
  useFreshRecord(room, pages);
  const save = useAction(() =>
    download(`/rooms/${room.code}/matches.csv`, "sobremesa-matches.csv"),
  );
  /** @type {Summary[]} */
  const matches = pages.rows;
  if (pages.error)
    return html`
      <${Pending} ...${pages} />
    `;
  if (!matches.length) return null;
  return html`
    <button class="button" onClick=${save}>
      <${Icon} name="download" />
      ${t("standings.download")}
    </button>
    <h3>${t("standings.matches")}</h3>
    <ul class="rows">
      ${matches.map(
        ({ match, game, options, players, totals, finished }) => html`
          <li key=${match}>
            <${MatchLink} room=${room} match=${match}>
              <span class="who">
                ${headline(players)}
                <small>${bySeat(namesOf(players), totals.map(figure))}</small>
                <small>${`${titleOf({ game, options })} · ${timeName(finished)}`}</small>
              </span>
            <//>
          </li>
        `,
      )}
    </ul>
    <${More} more=${pages.more} />
  `;
}
