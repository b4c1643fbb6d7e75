// What every capturing game has on its table: the stock, the loose cards, the hand and the controls.
import { useEffect } from "preact/hooks";
import { cardName, cardNames } from "../../cards/deck.js";
import { CardBack } from "../../cards/face.js";
import { classes, html } from "../../html.js";
import { announce } from "../../parts/notices.js";
import { grid } from "../../table/arrangement.js";
import { CardButton, slantOf } from "../../table/card-button.js";
import { Controls } from "../../table/controls.js";
import { Hand } from "../../table/hand.js";
import { useBox } from "../../table/measuring.js";
import { Motion } from "../../table/motion.js";
import { Recall } from "../../table/recall.js";
import { t } from "../../words.js";
import { keyOf, tableCardsOf, waysOf } from "../../table/selection.js";
import { Fanfare } from "./fanfare.js";
import { Race } from "./race.js";

/** @typedef {Stage<CaptureView | CassinoView>} CaptureStage */
/** @typedef {import("../../table/turn.js").Turn} Turn */

/** A card's width on the table, in pixels: a share of the room, between these two. */
const [LARGE, LARGEST] = [84, 128];

/**
 * `children` lie on the table above the loose cards.
 * @param {{stage: CaptureStage, turn: Turn, label: string, prompt: string, choices: Child,
 *   contests: import("./race.js").Contest[], children?: Child}} props
 */
export function CaptureTable({ stage, turn, contests, children, ...controls }) {
  const { view, pack } = stage;
  const { move } = turn.selection;
  useEffect(() => {
    if (!move?.card || !tableCardsOf(move).length || stage.replay) return;
    const [card, cards] = [cardName(move.card, pack), cardNames(tableCardsOf(move), pack)];
    announce(t("capture.shown", { action: controls.label, card, cards }));
  }, [keyOf(move)]);
  return html`
    <${Motion}
      stage=${stage}
      journeys=${journeysOf(stage.events)}
      round="${view.deal} ${view.stock}"
    >
      <${Stock} count=${view.stock} />
      <${LastCapture} stage=${stage} />
      <section class="felt" aria-label=${t("table")}>
        ${children}
        <${LooseCards} stage=${stage} turn=${turn} />
        <${Fanfare} stage=${stage} />
      </section>
      ${
        stage.aids !== false &&
        html`
          <${Race} stage=${stage} contests=${contests} />
        `
      }
      <${Hand} stage=${stage} looks=${turn.looks} order="rank" act=${turn.act} />
      <${Controls} stage=${stage} ...${controls} ...${turn.controls} />
    <//>
  `;
}

/**
 * How each table card looks under the selection.
 * @param {Turn} turn
 */
export function tableLooks({ selection, next, moves }) {
  const shown = next?.picked ?? tableCardsOf(selection.move);
  const ways = selection.card || !selection.move ? waysOf(selection, moves) : moves.legal;
  const reachable = new Set(ways.flatMap(tableCardsOf));
  return (/** @type {Card} */ card) => ({
    raised: shown.includes(card),
    picked: (next ?? selection).picked.includes(card),
    marked: reachable.has(card),
    faded: reachable.size > 0 && !reachable.has(card),
  });
}

/** @param {{stage: CaptureStage, turn: Turn}} props */
function LooseCards({ stage: { view, pack, replay }, turn }) {
  const [ref, box] = useBox();
  const largest = Math.max(LARGE, Math.min(LARGEST, box.width / 3.5));
  const { width, columns, overlap, scrolls } = grid(view.table.length, box, largest);
  const lookOf = tableLooks(turn);
  const style = { "--width": `${width}px`, "--columns": columns, "--overlap": `${overlap}px` };
  return html`
    <div class=${classes({ lying: true, scrolls })} data-middle ref=${ref}>
      <div style=${style} inert=${Boolean(replay)}>
        ${view.table.map(
          (card) => html`
            <${CardButton}
              key=${card}
              card=${card}
              pack=${pack}
              place="table"
              style=${{ "--tilt": `${slantOf(card)}deg` }}
              act=${turn.act}
              ...${lookOf(card)}
            />
          `,
        )}
      </div>
    </div>
  `;
}

/** @param {TableEvent[]} events */
function journeysOf(events) {
  /** @type {Journeys} */
  const journeys = { from: {}, to: {}, held: true };
  for (const event of events) {
    if ("card" in event) journeys.from[event.card] = event.seat;
    if (!("take" in event)) continue;
    if ("card" in event && event.take.length) journeys.to[event.card] = event.seat;
    for (const card of event.take) journeys.to[card] = event.seat;
  }
  return journeys;
}

/** @param {{count: number}} props */
function Stock({ count }) {
  const label = count ? t("stock", { n: count }) : t("stock.none");
  return html`
    <div class="stock" role="img" aria-label=${label} title=${label}>
      <span
        class=${classes({ packet: true, empty: !count })}
        style=${{ "--cards": count }}
        data-stock
      >
        ${
          count > 0 &&
          html`
            <${CardBack} />
            <b>${count}</b>
          `
        }
      </span>
    </div>
  `;
}

/** @param {{stage: CaptureStage}} props */
function LastCapture({ stage: { view, names, pack } }) {
  const last = view.last_capture;
  if (!last) return null;
  const played = last.card ? [{ card: last.card, marks: [t("capture.played")] }] : [];
  return html`
    <${Recall}
      key=${view.deal}
      title=${last.card ? t("capture.last") : t("capture.opening", { n: 15 * last.sweeps })}
      summary=${t("capture.by", { name: names[last.seat] })}
      cards=${[...played, ...last.take.map((card) => ({ card }))]}
      pack=${pack}
    />
  `;
}
