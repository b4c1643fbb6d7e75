// The coach's notes on a deal.
import { sorted } from "../cards/deck.js";
import { html } from "../html.js";
import { explain, isRefusal } from "../net/api.js";
import { t } from "../words.js";
import { inPoints, worded } from "./facts.js";
import { ExplainedMove, ShownCards, ShownMove } from "./moves.js";
import { TryAgain } from "./practice.js";

/** @typedef {import("./facts.js").Setting} Setting */

/**
 * A note in as little room as the table has for it.
 * @param {{note: Note, made: Move, setting: Setting, onOpen(): void}} props
 */
export function Verdict({ note, made, setting, onOpen }) {
  const fact = note.better_facts?.[0];
  return html`
    <button class="verdict" onClick=${onOpen}>
      <${ShownMove} label=${t("review.made")} move=${made} pack=${setting.pack} />
      <${ShownMove} label=${t("review.better")} move=${note.better} pack=${setting.pack} />
      <span class="why">
        <b>${t("coach.gain", { points: inPoints(note.cost) })}</b>
        ${` ${fact ? worded(fact, setting) : t(`reason.${note.reason}`)}`}
      </span>
    </button>
  `;
}

/**
 * A note in full. The children are its buttons.
 * @param {Omit<Moment, "deal" | "frame"> & {title: string, setting: Setting, children: Child}} props
 */
export function Mistake({ title, made, better, cost, view, setting, children, ...facts }) {
  const {
    hand,
    table = [],
    builds = [],
    trick = [],
  } = /** @type {Partial<CassinoView & TrickView>} */ (view);
  const lying = [
    ...table,
    ...builds.flatMap((build) => build.cards),
    ...trick.map(({ card }) => card),
  ];
  return html`
    <article class="mistake">
      <p><b>${title} · ${t("coach.cost", { points: inPoints(cost) })}</b></p>
      <div class="explained">
        <${ShownCards}
          label=${t("coach.hand")}
          cards=${sorted(hand ?? [], setting.pack)}
          pack=${setting.pack}
        />
        ${
          lying.length > 0 &&
          html`
            <${ShownCards} label=${t("coach.table")} cards=${lying} pack=${setting.pack} />
          `
        }
      </div>
      <${ExplainedMove}
        label=${t("review.made")}
        move=${made}
        facts=${facts.made_facts}
        setting=${setting}
      />
      <${ExplainedMove}
        label=${t("review.better")}
        move=${better}
        facts=${facts.better_facts}
        setting=${setting}
      />
      <div class="buttons">${children}</div>
    </article>
  `;
}

/** @param {{error?: unknown, reload(): void}} props */
export const CoachFailed = ({ error, reload }) => html`
  <p>${isRefusal(error, "unavailable") ? t("coach.busy") : explain(error)}</p>
  ${
    !isRefusal(error, "no_coach") &&
    html`
      <button class="button" onClick=${reload}>${t("retry")}</button>
    `
  }
`;

/**
 * `path` is the deal's in the API.
 * @param {{review: {data?: unknown, error?: unknown, reload(): void}, notes: Note[], frames: Frame[],
 *   setting: Setting, path: string, seat: number, onPick(frame: number): void}} props
 */
export function Notes({ review, notes, frames, setting, path, seat, onPick }) {
  if (review.error)
    return html`
      <${CoachFailed} ...${review} />
    `;
  if (!review.data)
    return html`
      <p class="loading" role="status">${t("coach.thinking")}</p>
    `;
  return html`
    ${notes.map(
      ({ frame, ...note }) => html`
        <${Mistake}
          ...${note}
          made=${frames[frame + 1].move}
          view=${frames[frame].view}
          title=${t("coach.move", { n: frame + 1 })}
          setting=${setting}
        >
          <button class="button" onClick=${() => onPick(frame)}>${t("coach.see")}</button>
          <${TryAgain}
            kind="primary"
            path=${path}
            seat=${seat}
            frame=${frame}
            better=${note.better}
          />
        <//>
      `,
    )}
    <p class="aside">${t(notes.length ? "coach.how" : "coach.none")}</p>
  `;
}
