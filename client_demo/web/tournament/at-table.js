// What a tournament's room shows in place of a host's waiting room and a rematch.
import { useEffect } from "preact/hooks";
import { titleOf } from "../games/catalogue.js";
import { RulesInForce } from "../games/options.js";
import { html } from "../html.js";
import { at, go } from "../router.js";
import { Page } from "../site/page.js";
import { namesOf, t } from "../words.js";
import { remember } from "./current.js";

const RESULT_SHOWN_MS = 20_000;

/** @param {{state: State}} props */
function Waiting({ state: { room } }) {
  const names = namesOf(room.seats);
  return html`
    <${Page} title=${titleOf(room)} kind="narrow tournament">
      <section class="panel">
        <ul class="rows entrants">
          ${room.seats.map(
            (seat, n) =>
              seat &&
              html`
                <li>
                  <bdi class="who">${names[n]}</bdi>
                  <span class="pill ${seat.away ? "" : "lit"}">
                    ${t(seat.bot ? "tournament.bot" : seat.away ? "tournament.not_here" : "tournament.here")}
                  </span>
                </li>
              `,
          )}
        </ul>
        <p class="aside centred" role="status">${t("tournament.table.waiting")}</p>
      </section>
      <details class="panel">
        <summary>${t("rules.in_force")}</summary>
        <${RulesInForce} room=${room} />
      </details>
      <a class="button quiet" href=${at(`/t/${room.belongs_to}`)}>${t("tournament.back")}</a>
    <//>
  `;
}

/** @param {{state: State}} props */
const NextStep = ({ state }) => html`
  <a class="button primary" href=${at(`/t/${state.room.belongs_to}`)}>${t("tournament.back")}</a>
`;

/**
 * Someone who came straight here is followed too, and nobody is left at an old result.
 * @param {{state: State}} props
 */
function Beside({ state: { room, seat } }) {
  useEffect(() => {
    if (seat !== null && room.belongs_to && room.phase !== "finished") remember(room.belongs_to);
  }, [seat]);
  const over = room.phase === "finished";
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(() => go(`/t/${room.belongs_to}`, { replace: true }), RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [over]);
  return null;
}

const FRAME = { Waiting, NextStep, Beside };

/** @param {RoomInfo} room */
export const tournamentFrame = (room) => (room.kind === "tournament" ? FRAME : null);
