// A tournament's one link: for those who enter, those who play, and those who organise.
import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { useLoad } from "../parts/loading.js";
import { SharedLink } from "../parts/sharing.js";
import { asked, at } from "../router.js";

import { Page, Pending } from "../site/page.js";
import { t } from "../words.js";
import { forget, remember } from "./current.js";
import { Deals } from "./deals.js";
import { Entrants } from "./entrants.js";
import { useTournament } from "./following.js";
import { Organising } from "./organising.js";
import { yourself, yourTable } from "./people.js";
import { Projector } from "./projector.js";
import { Rounds } from "./rounds.js";
import { Rulings, Standings } from "./standings.js";
import { Terms, TermsInFull } from "./terms.js";
import { showToSeat } from "./usher.js";
import { YourPart } from "./your-part.js";

/** @typedef {import("./following.js").Following} Following */

/** @param {{id: string}} props */
export function TournamentPage({ id }) {
  const { tournament, ask, ...loading } = useTournament(id);
  const projected = asked("projector") !== null;
  const room = tournament && !projected && yourTable(tournament) ? tournament.room : null;
  useEffect(() => {
    if (room) showToSeat(room);
  }, [room]);
  useEffect(() => {
    if (!tournament) return;
    const you = yourself(tournament);
    const belongs = you?.organiser || you?.status === "entered" || you?.status === "waiting";
    if (belongs && tournament.phase !== "finished") remember(tournament.code, tournament.name);
    else forget(tournament.code);
  }, [tournament]);
  if (!tournament)
    return html`
      <${Page} title="" kind="narrow"><${Pending} ...${loading} /><//>
    `;
  const View = projected ? Projector : asked("round") ? Deals : Overview;
  return html`
    <${View} tournament=${tournament} ask=${ask} />
  `;
}

/** @param {Following} following */
function Overview(following) {
  const { tournament } = following;
  const { code, name, phase } = tournament;
  const organises = yourself(tournament)?.organiser;
  const inviteFirst = organises && phase === "entry";
  // QR codes are rationed by address, so one is fetched only to be shown.
  const [inviting, setInviting] = useState(false);
  const invite = html`
    <${Invite} code=${code} />
  `;
  return html`
    <${Page} title=${name} kind="narrow tournament">
      <${Terms} tournament=${tournament} />
      ${
        inviteFirst &&
        html`
          <section class="panel">
            <h2>${t("tournament.invite")}</h2>
            ${invite}
          </section>
        `
      }
      ${
        organises &&
        html`
          <${Organising} ...${following} />
        `
      }
      <${YourPart} ...${following} />
      ${
        phase === "playing" &&
        html`
          <${Rounds} ...${following} />
        `
      }
      ${
        phase !== "entry" &&
        html`
          <${Standings} tournament=${tournament} />
        `
      }
      ${
        phase !== "entry" &&
        phase !== "playing" &&
        html`
          <${Rounds} ...${following} />
        `
      }
      <${Rulings} tournament=${tournament} />
      <${TermsInFull} tournament=${tournament} />
      ${
        phase !== "finished" &&
        html`
          <${Entrants} ...${following} />
        `
      }
      ${
        !inviteFirst &&
        phase !== "finished" &&
        html`
          <details class="panel" onToggle=${() => setInviting(true)}>
            <summary>${t("tournament.invite")}</summary>
            ${inviting && invite}
          </details>
        `
      }
      ${
        (organises || phase !== "entry") &&
        html`
          <div class="buttons">
            <a class="button quiet" href=${at(`/t/${code}?projector`)}>
              ${t("tournament.projector")}
            </a>
            ${
              phase !== "entry" &&
              html`
                <a
                  class="button quiet"
                  href=${at(`/api/v1/tournaments/${code}/results.csv`)}
                  download="tournament-${code}.csv"
                >
                  ${t("tournament.csv")}
                </a>
              `
            }
          </div>
        `
      }
    <//>
  `;
}

/** @param {{code: string}} props */
function Invite({ code }) {
  const invite = useLoad(`/tournaments/${code}/invite`);
  return invite.data
    ? html`
        <${SharedLink} picture=${invite.data} />
      `
    : html`
        <${Pending} ...${invite} />
      `;
}
