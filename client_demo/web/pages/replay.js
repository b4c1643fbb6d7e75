// One deal, move by move, with every hand face up and the coach's notes.
import { useEffect, useState } from "preact/hooks";
import { Notes, Verdict } from "../coach/notes.js";
import { dealPath } from "../coach/practice.js";
import { KITS } from "../games/catalogue.js";
import { html } from "../html.js";
import { act } from "../net/api.js";
import { useLoad } from "../parts/loading.js";
import { Dialog } from "../parts/dialog.js";
import { Select } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icons.js";
import { Page, Pending, useTitle } from "../site/page.js";
import { useEvery } from "../parts/timing.js";
import { asked, at, go } from "../router.js";
import { SheetTable } from "../board/sheet.js";
import { Surface } from "../board/surface.js";
import { namesOf, t } from "../words.js";

const STEP_MS = 1500;
/** Safari refuses more than 100 changes of address in 10 seconds, which a slider can make. */
const LINK_DELAY_MS = 150;
const NOTES_MARKED = 3;

/**
 * With the code of a `room`, the deal is from the match at that table, which has no `points` yet.
 * @typedef {Pick<Summary, "match" | "game" | "options" | "players" | "seat">} Played
 * @typedef {{summary: Played & Partial<Summary>, deal: number, seat: number, room?: string}} Place
 */

/** @param {Place} place */
export function Replay(place) {
  const path = dealPath({ ...place, match: place.summary.match });
  const found = useLoad(`${path}?seat=${place.seat}`);
  if (!found.data)
    return html`
      <${Page} title=${t("review")}><${Pending} ...${found} /><//>
    `;
  return html`
    <${Stepper} ...${place} path=${path} frames=${found.data.frames} />
  `;
}

/** @param {Place & {path: string, frames: Frame[]}} props */
function Stepper({ summary, deal, seat, room, path, frames }) {
  const last = frames.length - 1;
  const { position, running, show, step, toggle } = usePlayback(last);
  const link = (/** @type {number} */ number, /** @type {number} */ chair, move = 0) =>
    `/m/${summary.match}?deal=${number + 1}&${room ? `room=${room}` : `seat=${chair}`}` +
    (move ? `&move=${move}` : "");
  const exit = room ? `/r/${room}` : `/m/${summary.match}`;
  useEffect(() => {
    const keep = () => go(link(deal, seat, position), { replace: true });
    const timer = setTimeout(keep, LINK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [position]);
  const [dialog, setDialog] = useState(asked("room") ? "coach" : "");
  const [coached, setCoached] = useState(seat === summary.seat);
  const review = useLoad(coached ? `${path}/review?seat=${seat}` : null, (key) => act("GET", key));
  /** @type {Note[]} */
  const notes = [...(review.data?.notes ?? [])]
    .sort((a, b) => b.cost - a.cost)
    .slice(0, NOTES_MARKED);
  useArrowKeys(step);
  useTitle(t("review"));

  const { game, options, players } = summary;
  const { view, events, hands } = frames[position];
  const note = notes.find((each) => each.frame === position);
  /** @type {Stage} */
  const stage = {
    ...{ game, options, view, events, seat, seats: players, turn: position, stars: [], play() {} },
    pack: KITS[game].pack(options),
    names: namesOf(players),
    legal: note ? [note.better] : [],
    advice: note ? { move: note.better, reason: note.reason } : null,
  };
  const told = events
    .map((event) => KITS[game].tell(event, stage))
    .filter(Boolean)
    .join(" ");
  const prompt = note
    ? html`
        <${Verdict}
          note=${note}
          made=${frames[position + 1].move}
          setting=${stage}
          onOpen=${() => setDialog("coach")}
        />
      `
    : html`
        <p aria-live="polite">${told || t("review.start")}</p>
      `;
  const action = html`
    <${IconButton}
      name="back"
      label=${t("previous")}
      aria-disabled=${!position}
      onClick=${() => step(-1)}
    />
    <${IconButton}
      name=${running ? "pause" : "play"}
      label=${t("review.run")}
      aria-pressed=${running}
      onClick=${toggle}
    />
    <${IconButton}
      name="next"
      label=${t("next")}
      onClick=${() => (position < last ? step(1) : setDialog("sheet"))}
    />
  `;
  const bar = html`
    <a class="icon-button" href=${at(exit)} aria-label=${t("close")}>
      <${Icon} name="close" />
    </a>
    <h1>${t("deal", { n: deal + 1 })}</h1>
    <div class="timeline">
      <input
        type="range"
        min="0"
        max=${last}
        value=${position}
        aria-label=${t("review.move")}
        aria-valuetext=${position < last ? t("review.position", { n: position + 1, of: last }) : t("review.end")}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ e) => show(e.currentTarget.valueAsNumber)}
      />
      ${notes.map(
        (each) => html`
          <i style=${{ "--at": each.frame / last }} />
        `,
      )}
    </div>
    <${IconButton}
      name="hint"
      label=${t("coach")}
      onClick=${() => (setCoached(true), setDialog("coach"))}
    >
      ${
        notes.length > 0 &&
        html`
          <span class="unread" aria-hidden="true">${notes.length}</span>
        `
      }
    <//>
  `;
  const close = () => setDialog("");
  const onward = deal + 1 < (summary.points?.length ?? 0);
  return html`
    <${Surface} stage=${{ ...stage, replay: { hands, prompt, action } }} bar=${bar}>
      ${
        dialog === "coach" &&
        html`
          <${Dialog}
            title=${t("coach")}
            onClose=${close}
            footer=${
              room &&
              html`
                <a class="button" href=${at(exit)}>${t("coach.to_table")}</a>
              `
            }
          >
            ${
              !room &&
              html`
                <${Select}
                  label=${t("review.seat")}
                  value=${seat}
                  choices=${stage.names.map((label, value) => ({ value, label }))}
                  onChange=${(/** @type {number} */ chair) => go(link(deal, chair, position), { replace: true })}
                />
              `
            }
            <${Notes}
              review=${review}
              notes=${note ? [note, ...notes.filter((each) => each !== note)] : notes}
              frames=${frames}
              setting=${stage}
              path=${path}
              seat=${seat}
              onPick=${(/** @type {number} */ frame) => (show(frame), close())}
            />
          <//>
        `
      }
      ${
        dialog === "sheet" &&
        html`
          <${Dialog}
            title=${t("deal", { n: deal + 1 })}
            kind="scores"
            onClose=${close}
            footer=${html`
              <a class="button primary" href=${at(onward ? link(deal + 1, seat) : exit)}>
                ${t("continue")}
              </a>
            `}
          >
            <${SheetTable} stage=${stage} sheet=${view.sheet} />
          <//>
        `
      }
    <//>
  `;
}

/**
 * Which move is shown, starting from the one in the link. Any move by hand stops the playing.
 * @param {number} last
 */
function usePlayback(last) {
  const within = (/** @type {number} */ move) => Math.max(0, Math.min(last, move));
  const [{ position, running }, set] = useState({
    position: within(Math.trunc(Number(asked("move"))) || 0),
    running: false,
  });
  const advance = () =>
    set((now) => ({ position: within(now.position + 1), running: now.position + 1 < last }));
  useEvery(advance, running ? STEP_MS : null);
  return {
    position,
    running,
    show: (/** @type {number} */ move) => set({ position: within(move), running: false }),
    step: (/** @type {number} */ by) =>
      set((now) => ({ position: within(now.position + by), running: false })),
    toggle: () => set({ position: position === last ? 0 : position, running: !running }),
  };
}

/** @param {(by: number) => void} step */
function useArrowKeys(step) {
  useEffect(() => {
    const press = (/** @type {KeyboardEvent} */ event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !(/** @type {Element} */ (event.target).closest("input, dialog"))) step(by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
