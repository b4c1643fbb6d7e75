// A finished match: its result, its proofs, and the way into each deal.
import { useMemo } from "preact/hooks";
import { provenDeck } from "../cards/fairness.js";
import { MatchCoach } from "../coach/summary.js";
import { KITS, titleOf } from "../games/catalogue.js";
import { lineUpOf } from "../games/line-up.js";
import { html } from "../html.js";
import { isRefusal } from "../net/api.js";
import { useLoad } from "../parts/loading.js";
import { Icon } from "../parts/icons.js";
import { headline, inOrder, Outcomes } from "../parts/outcome.js";
import { Page, Pending } from "../site/page.js";
import { ShareButtons } from "../parts/sharing.js";
import { asked, at, fullAddress } from "../router.js";
import { Chart } from "../table/chart.js";
import { Proof } from "../board/sheet.js";
import { namesOf, signed, t, timeName } from "../words.js";
import { Replay } from "./replay.js";

/**
 * A link may name the table at which a deal was played. Once that has moved on, the history has it.
 * @param {{id: string}} props
 */
export function MatchPage({ id }) {
  const code = asked("deal") && asked("room");
  /** @type {ReturnType<typeof useLoad<Listing>>} */
  const found = useLoad(code ? `/rooms/${encodeURIComponent(code)}` : null);
  const room = found.data;
  if (!code || (room ? room.match !== id : isRefusal(found.error, "unknown_room")))
    return html`
      <${FinishedMatch} id=${id} />
    `;
  if (!room)
    return html`
      <${Page} title=${t("review")}><${Pending} ...${found} /><//>
    `;
  return html`
    <${DealAtTable} id=${id} room=${room} />
  `;
}

/**
 * A deal that has ended at a table of bots, whose match may not have.
 * @param {{id: string, room: Listing}} props
 */
function DealAtTable({ id, room }) {
  const deal = Math.max(1, Math.trunc(Number(asked("deal"))) || 1) - 1;
  const seat = room.seat ?? 0;
  // Whoever reads this has left the table to do so, which is no news to them.
  const players = room.seats.map((each) => ({ ...each, away: false }));
  const summary = { match: id, game: room.game, options: room.options, players, seat };
  return html`
    <${Replay} key=${deal} summary=${summary} deal=${deal} seat=${seat} room=${room.code} />
  `;
}

/** @param {{id: string}} props */
function FinishedMatch({ id }) {
  /** @type {ReturnType<typeof useLoad<Summary>>} */
  const found = useLoad(`/matches/${id}/summary`);
  const summary = found.data;
  if (!summary)
    return html`
      <${Page} title=${t("review")}><${Pending} ...${found} /><//>
    `;
  const deal = Number(asked("deal")) - 1;
  if (!(deal in summary.points))
    return html`
      <${Overview} summary=${summary} />
    `;
  const wanted = Number(asked("seat") ?? NaN);
  const seat = wanted in summary.players ? wanted : (summary.seat ?? 0);
  return html`
    <${Replay} key="${deal} ${seat}" summary=${summary} deal=${deal} seat=${seat} />
  `;
}

/** @param {{summary: Summary}} props */
function Overview({ summary }) {
  const { match, game, options, players, sealed_until: sealed } = summary;
  /** @type {ReturnType<typeof useLoad<ProtocolRecord>>} */
  const { data: record, error, reload } = useLoad(sealed ? null : `/matches/${match}`);
  const verdict = useMemo(
    () =>
      record?.deals.every(
        (deal) => `${provenDeck(deal, KITS[game], options, players.length)}` === `${deal.deck}`,
      ) ?? null,
    [record],
  );
  const room = asked("room");
  // A player has just seen the result, and comes for the coach.
  const played = typeof summary.seat === "number";
  const coach =
    !sealed &&
    html`
      <${MatchCoach} summary=${summary} />
    `;
  return html`
    <${Page} title=${titleOf(summary)} kind="narrow">
      <p class="lead">${timeName(summary.finished)}</p>
      ${
        room &&
        html`
          <a class="button" href=${at(`/r/${encodeURIComponent(room)}`)}>${t("coach.to_table")}</a>
        `
      }
      ${played && coach}
      <section class="panel">
        <h2>${headline(players, summary.seat)}</h2>
        <${Outcomes} players=${players} totals=${summary.totals} you=${summary.seat} />
        ${
          options.teams &&
          html`
            <p class="aside centred">${lineUpOf(summary, namesOf(players))}</p>
          `
        }
        ${
          Boolean(summary.taken_back) &&
          html`
            <p class="aside centred">${t("take_back.count", { n: summary.taken_back ?? 0 })}</p>
          `
        }
        <${Chart} summary=${summary} />
        <${Proof} verdict=${verdict} />
        ${
          Boolean(error) &&
          html`
            <p class="aside centred" role="status">${t("proof.missing")}</p>
            <button class="button" onClick=${reload}>${t("retry")}</button>
          `
        }
      </section>
      ${
        sealed
          ? html`
              <p class="panel">
                ${summary.daily ? t("review.sealed", { time: timeName(sealed) }) : t("tournament.sealed")}
              </p>
            `
          : html`
              ${!played && coach}
              <section class="panel">
                <h2>${t("review")}</h2>
                <ul class="rows">
                  ${summary.points.map(
                    (row, deal) => html`
                      <li>
                        <a href=${at(`/m/${match}?deal=${deal + 1}`)}>
                          <span class="who">
                            ${t("deal", { n: deal + 1 })}
                            <small>${inOrder(players, row.map(signed))}</small>
                          </span>
                          <${Icon} name="next" />
                        </a>
                      </li>
                    `,
                  )}
                </ul>
                <${ShareButtons} text=${fullAddress(`/m/${match}`)} label=${t("copy.link")} />
                <a
                  class="button"
                  href=${at(`/api/v1/matches/${match}`)}
                  download="sobremesa-${game}-${match}.json"
                >
                  <${Icon} name="download" />
                  ${t("review.download")}
                </a>
              </section>
            `
      }
    <//>
  `;
}
