// Makes cards travel. The table is always drawn as it now is, and so takes input at once; what
// moves is only the way to that picture, and copies of the cards that have left.
import { Face } from "../cards/face.js";
import { classes, html } from "../html.js";
import { Component, render } from "../vendor/preact.js";

const FLIGHT_MS = 340;
const HOLD_MS = 650;
const DEAL_STEP_MS = 35;
const EASING = "cubic-bezier(.25,.8,.3,1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{pack: Pack, journeys: Journeys, dealer: number, children: Child}} Props */
/** @typedef {Map<Card, {element: HTMLElement, place?: string, box: DOMRect}>} Layout */

/** @returns {Layout} */
function layout() {
  /** @type {NodeListOf<HTMLElement>} */
  const cards = document.querySelectorAll("[data-card]");
  return new Map(
    [...cards].map((element) => [
      element.dataset.card ?? "",
      { element, place: element.dataset.place, box: element.getBoundingClientRect() },
    ]),
  );
}

/** @param {Layout} cards */
const outline = (cards) => [...cards].map(([card, { place }]) => card + place).join();

/** @param {string} selector */
const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();

/** @param {number | undefined} seat */
const seatBox = (seat) => boxOf(`[data-seat="${seat}"]`);

/**
 * The transform that shows something at `home` as if it were at `there`.
 * @param {DOMRect} home
 * @param {DOMRect} there
 * @param {number} scale
 */
function displaced(home, there, scale) {
  const x = there.x + there.width / 2 - home.x - home.width / 2;
  const y = there.y + there.height / 2 - home.y - home.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @extends {Component<Props>} */
export class Motion extends Component {
  getSnapshotBeforeUpdate() {
    return stillness.matches || document.hidden ? null : layout();
  }

  componentDidMount() {
    if (!stillness.matches) this.travel(new Map());
  }

  /**
   * @param {unknown} _props
   * @param {unknown} _state
   * @param {Layout | null} before
   */
  componentDidUpdate(_props, _state, before) {
    if (before && outline(before) !== outline(layout())) this.travel(before);
  }

  /** @param {Layout} before */
  travel(before) {
    const { journeys, dealer } = this.props;
    for (const { element } of before.values()) element.getAnimations().forEach((a) => a.cancel());
    const after = layout();
    const leaving = Object.keys(journeys.to).filter(
      (card) => !after.has(card) && (before.has(card) || journeys.held),
    );
    const held = journeys.held && leaving.length > 0;
    leaving.forEach((card, order) => this.sendOff(card, before, order, leaving.length));
    const stock = boxOf("[data-stock]") ?? seatBox(dealer);
    let dealt = 0;
    for (const [card, { element, place, box }] of after) {
      const old = before.get(card);
      const origin = old?.box ?? seatBox(journeys.from[card]) ?? stock;
      if (!origin) continue;
      const transform = displaced(box, origin, old ? origin.width / box.width : 0.35);
      const makesRoom = held && old && place === "table" ? FLIGHT_MS + HOLD_MS : 0;
      const delay = old ? makesRoom : DEAL_STEP_MS * dealt++;
      const timing = { duration: FLIGHT_MS, delay, easing: EASING };
      element.animate([{ transform, opacity: old ? 1 : 0, offset: 0 }], {
        ...timing,
        fill: "backwards",
      });
    }
  }

  /**
   * @param {Card} card
   * @param {Layout} before
   * @param {number} order
   * @param {number} many
   */
  sendOff(card, before, order, many) {
    const { journeys, pack } = this.props;
    const [old, middle, end] = [
      before.get(card),
      boxOf("[data-middle]"),
      seatBox(journeys.to[card]),
    ];
    if (!middle || !end) return;
    const lying = old && (old.place === "table" || !journeys.held);
    const alone = card in journeys.from;
    const width = Math.min(100, middle.height / 2, middle.width / (alone ? 4 : many + 1));
    const home = lying ? old.box : spotIn(middle, width, alone ? null : order - (many - 1) / 2);
    const start = old?.box ?? seatBox(journeys.from[card]) ?? home;
    const ghost = document.body.appendChild(document.createElement("div"));
    const played = journeys.held && alone;
    ghost.className = classes({ card: true, ghost: true, raised: journeys.held, played });
    Object.assign(ghost.style, {
      left: `${home.x}px`,
      top: `${home.y}px`,
      width: `${home.width}px`,
    });
    render(
      html`
        <${Face} card=${card} pack=${pack} />
      `,
      ghost,
    );
    const duration = journeys.held ? 2 * FLIGHT_MS + HOLD_MS : FLIGHT_MS;
    const arrived = journeys.held ? FLIGHT_MS / duration : 0;
    const frames = [
      { transform: displaced(home, start, old ? start.width / home.width : 0.4), easing: EASING },
      { transform: "none", offset: arrived },
      { transform: "none", opacity: 1, offset: 1 - FLIGHT_MS / duration, easing: "ease-in" },
      { transform: displaced(home, end, 0.3), opacity: 0.2 },
    ];
    ghost.animate(frames, duration).onfinish = () => {
      render(null, ghost);
      ghost.remove();
    };
  }

  render() {
    return this.props.children;
  }
}

/**
 * A place for a card that has none of its own: in a row, or with no `column`, at the table's edge.
 * @param {DOMRect} area
 * @param {number} width
 * @param {number | null} column
 */
function spotIn(area, width, column) {
  const height = 1.5 * width;
  const x = area.x + (area.width - width) / 2 + 1.1 * width * (column ?? 0);
  const y = column === null ? area.bottom - 0.7 * height : area.y + (area.height - height) / 2;
  return new DOMRect(x, y, width, height);
}
