// The table of a capturing game: choose a card, then the way to play it.
import { cardName, sorted } from "../cards/deck.js";
import { Back, Minis } from "../cards/face.js";
import { classes, html } from "../html.js";
import { IconButton } from "../parts/icons.js";
import { notify } from "../parts/notices.js";
import { CardButton, Hand } from "../table/hand.js";
import { Motion } from "../table/motion.js";
import { Controls, useChoice, whoseTurn } from "../table/turn.js";
import { useEffect, useRef } from "../vendor/preact.js";
import { t } from "../words.js";

/** @typedef {Stage<CaptureView>} CaptureStage */

/** @param {{stage: CaptureStage}} props */
export function CaptureBoard({ stage }) {
  const { view, pack, legal } = stage;
  const [chosen, choose] = useChoice(stage);
  const stars = stage.stars.map((place) => legal[place]);
  const waysOf = (/** @type {Card | undefined} */ card) =>
    legal
      .filter((move) => move.card === card)
      .sort((one, other) => +stars.includes(other) - +stars.includes(one));
  const ways = chosen ? waysOf(chosen.card) : [];
  const marked = ways.flatMap((way) => way.take ?? []);

  /** @param {Card} card */
  function tapHand(card) {
    if (chosen?.card === card) stage.play(chosen);
    else if (waysOf(card).length) choose(waysOf(card)[0]);
    else notify(legal.length ? t("error.capture_required") : whoseTurn(stage));
  }

  /**
   * Each tap goes on to the next way that has this card in it.
   * @param {Card} card
   */
  function tapTable(card) {
    const fitting = (marked.includes(card) ? ways : legal).filter((way) =>
      way.take?.includes(card),
    );
    if (fitting.length)
      choose(fitting[(fitting.findIndex((way) => way === chosen) + 1) % fitting.length]);
    else notify(legal.length ? t("capture.out_of_reach") : whoseTurn(stage));
  }

  const hand = sorted(view.hand, pack).map((card) => ({
    card,
    raised: chosen?.card === card,
    barred:
      legal.length && !stage.replay && !waysOf(card).length ? t("error.capture_required") : "",
  }));
  return html`
    <${Motion} pack=${pack} journeys=${journeysOf(stage.events)} dealer=${view.dealer}>
      <section class="felt" aria-label=${t("table")}>
        <${Piles} stage=${stage} />
        <div class="lying" data-middle>
          <div style=${columnsFor(view.table.length)}>
            ${view.table.map(
              (card) => html`
                <${CardButton}
                  key=${card}
                  card=${card}
                  pack=${pack}
                  place="table"
                  onTap=${tapTable}
                  raised=${Boolean(chosen?.take?.includes(card))}
                  marked=${marked.includes(card)}
                  faded=${marked.length > 0 && !marked.includes(card)}
                />
              `,
            )}
          </div>
        </div>
        <${Fanfare} stage=${stage} />
      </section>
      <${Hand} stage=${stage} cards=${hand} onTap=${tapHand} />
      <${Controls} stage=${stage} move=${chosen} label=${buttonLabel(chosen)}>
        ${
          ways.length > 1
            ? html`
                <${Ways}
                  ways=${ways}
                  chosen=${chosen}
                  stars=${stars}
                  pack=${pack}
                  onChoose=${choose}
                />
              `
            : html`
                <p>${promptFor(stage, chosen)}</p>
              `
        }
      <//>
    <//>
  `;
}

/**
 * For the style sheet, which picks the number of rows that gives the largest cards.
 * @param {number} cards
 */
const columnsFor = (cards) =>
  Object.fromEntries([1, 2, 3, 4].map((rows) => [`--in-${rows}`, Math.ceil(cards / rows) || 1]));

/** @param {Move | null} move */
const buttonLabel = (move) =>
  t(!move ? "play" : move.take?.length ? "capture.take" : "capture.leave");

/**
 * @param {CaptureStage} stage
 * @param {Move | null} move
 */
function promptFor(stage, move) {
  if (!move?.card) return stage.legal.length ? t("turn.choose") : whoseTurn(stage);
  if (!move.take?.length) return t("capture.stays", { card: cardName(move.card, stage.pack) });
  if (move.take.length === stage.view.table.length) return t("capture.clears");
  return t("capture.takes", { n: move.take.length });
}

/** @param {TableEvent[]} events */
function journeysOf(events) {
  /** @type {Journeys} */
  const journeys = { from: {}, to: {}, held: true };
  for (const event of events) {
    if (!("take" in event)) continue;
    if ("card" in event) journeys.from[event.card] = event.seat;
    if ("card" in event && event.take.length) journeys.to[event.card] = event.seat;
    for (const card of event.take) journeys.to[card] = event.seat;
  }
  return journeys;
}

/**
 * @param {{ways: Move[], chosen: Move, stars: Move[], pack: Pack, onChoose(way: Move): void}} props
 */
function Ways({ ways, chosen, stars, pack, onChoose }) {
  const strip = useRef(/** @type {HTMLElement | null} */ (null));
  const place = ways.indexOf(chosen);
  const step = (/** @type {number} */ by) =>
    onChoose(ways[(place + by + ways.length) % ways.length]);
  useEffect(() => {
    strip.current?.children[place]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [chosen]);
  const many = ways.length > 3;
  return html`
    ${
      many &&
      html`
        <${IconButton} name="back" label=${t("previous")} onClick=${() => step(-1)} />
      `
    }
    <div class="ways" role="group" aria-label=${t("capture.ways", { n: ways.length })} ref=${strip}>
      ${ways.map(
        (way) => html`
          <button
            class=${classes({ way: true, best: stars.includes(way) })}
            aria-pressed=${way === chosen}
            tabindex=${many && way !== chosen ? -1 : 0}
            onClick=${() => onChoose(way)}
          >
            <${Minis} cards=${way.take} pack=${pack} />
            ${
              stars.includes(way) &&
              html`
                <span role="img" aria-label=${t("capture.best")}>★</span>
              `
            }
          </button>
        `,
      )}
    </div>
    ${
      many &&
      html`
        <span class="way-count">${place + 1}/${ways.length}</span>
        <${IconButton} name="next" label=${t("next")} onClick=${() => step(1)} />
      `
    }
  `;
}

/**
 * The stock, and the last capture.
 * @param {{stage: CaptureStage}} props
 */
function Piles({ stage: { view, names, pack } }) {
  const last = view.last_capture;
  const name = last ? names[last.seat] : "";
  return html`
    <div class="piles">
      <div class=${classes({ stock: true, empty: !view.stock })}>
        <span data-stock><${Back} /></span>
        ${view.stock ? t("stock", { n: view.stock }) : t("stock.none")}
      </div>
      ${
        last &&
        html`
          <div class="last-capture">
            <span>
              <small>
                ${last.card ? t("capture.last") : t("capture.opening", { n: 15 * last.sweeps })}
              </small>
              <bdi>${name}</bdi>
            </span>
            <${Minis} cards=${last.card ? [last.card, ...last.take] : last.take} pack=${pack} />
          </div>
        `
      }
    </div>
  `;
}

/** @param {{stage: CaptureStage}} props */
function Fanfare({ stage: { view, game, names } }) {
  const last = view.last_capture;
  if (!last?.sweeps || view.table.length) return null;
  return html`
    <p class="fanfare" key=${last.take[0]}>
      <strong>${t(`sweep.${game}`)}${last.sweeps > 1 && ` ×${last.sweeps}`}</strong>
      ${
        last.card
          ? html`
              <bdi>${names[last.seat]}</bdi>
            `
          : t("capture.opened", { name: names[last.seat], n: 15 * last.sweeps })
      }
    </p>
  `;
}
