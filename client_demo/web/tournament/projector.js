// For a screen that the whole hall can see: the way in, the tables and the standings.
import { useRef } from "preact/hooks";
import { html } from "../html.js";
import { useLoad } from "../parts/loading.js";
import { useEvery } from "../parts/timing.js";
import { Page } from "../site/page.js";
import { t } from "../words.js";
import { entered, namesIn } from "./people.js";
import { Tables, useProgress } from "./rounds.js";
import { Standings } from "./standings.js";
import { Terms } from "./terms.js";

const TURN_MS = 8000;

/** @param {{tournament: TournamentInfo}} props */
export function Projector({ tournament }) {
  const { code, name, round } = tournament;
  /** @type {Picture | undefined} */
  const picture = useLoad(`/tournaments/${code}/invite`).data;
  const progress = useProgress(tournament, true);
  const people = entered(tournament).map(({ person }) => person);
  return html`
    <${Page} title=${name} kind="projector ${round ? "" : "entering"}">
      <${Terms} tournament=${tournament} />
      <div class="columns">
        <section class="panel centred">
          ${
            picture &&
            html`
              <img src=${picture.qr} alt=${t("qr")} />
              <p class="address">
                ${picture.url.slice(0, -code.length)}
                <b>${code}</b>
              </p>
            `
          }
        </section>
        <${Turning}>
          <section class="panel">
            <h2>
              ${round ? t("tournament.round", { n: round }) : t("tournament.entered", { n: people.length })}
            </h2>
            ${
              round
                ? html`
                    <${Tables} tournament=${tournament} round=${round} progress=${progress} />
                  `
                : html`
                    <p>${namesIn(tournament, people)}</p>
                  `
            }
          </section>
        <//>
        ${
          round > 0 &&
          html`
            <${Turning}><${Standings} tournament=${tournament} plain /><//>
          `
        }
      </div>
    <//>
  `;
}

/**
 * Nobody scrolls a projector, so what does not fit is shown a screenful at a time.
 * @param {{children: Child}} props
 */
function Turning({ children }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  useEvery(() => {
    if (!frame.current) return;
    const { scrollTop, clientHeight, scrollHeight } = frame.current;
    const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
    frame.current.scrollTo({ top: atEnd ? 0 : scrollTop + 0.85 * clientHeight });
  }, TURN_MS);
  return html`
    <div class="turning" tabindex="0" ref=${frame}>${children}</div>
  `;
}
