// Makes cards travel. The table is always drawn as it now is, and so takes input at once; what
// moves is only the way to that picture, and copies of the cards that have left.
import { Component, render } from "preact";
import { Face } from "../cards/face.js";
import { classes, html } from "../html.js";
import { takenBackBy } from "./rewinding.js";
import { cardsOf } from "./selection.js";

const FLIGHT_MS = 340;
const HOLD_MS = 650;
const [WHOLE_DEAL_MS, SLOWEST_CARD_MS] = [1200, 110];
const EASING = "cubic-bezier(.25,.8,.3,1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * `round` changes whenever cards are dealt.
 * @typedef {{stage: Stage, journeys: Journeys, round: string, children: Child}} Props
 */
/** @typedef {{leaf: Element, place?: string, box: DOMRect}} Placed */
/** @typedef {Map<Card, Placed>} Layout */

/** @returns {Layout} */
function layout() {
  /** @type {NodeListOf<HTMLElement>} */
  const cards = document.querySelectorAll("[data-card]");
  return new Map(
    [...cards].map((element) => [
      element.dataset.card ?? "",
      {
        leaf: element.firstElementChild ?? element,
        place: element.dataset.place,
        box: element.getBoundingClientRect(),
      },
    ]),
  );
}

/** @param {Layout} cards */
const outline = (cards) => [...cards].map(([card, { place }]) => card + place).join();

/** @param {string} selector */
const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();

/** @param {number | undefined} seat */
const seatBox = (seat) => boxOf(`[data-seat="${seat}"] .avatar`);

/** @param {number} seat */
const pileBox = (seat) => boxOf(`[data-seat="${seat}"] .pile`) ?? seatBox(seat);

/**
 * The transform that shows something at `home` as if it were at `there`.
 * @param {DOMRect} home
 * @param {DOMRect} there
 */
function displaced(home, there) {
  const x = there.x + there.width / 2 - home.x - home.width / 2;
  const y = there.y + there.height / 2 - home.y - home.height / 2;
  return `translate(${x}px, ${y}px) scale(${there.width / (home.width || 1)})`;
}

/**
 * @param {Element} leaf
 * @param {Keyframe[]} frames They lead to where the leaf rests.
 * @param {number} delay
 */
const arrive = (leaf, frames, delay) =>
  leaf.animate(frames, { duration: FLIGHT_MS, delay, easing: EASING, fill: "backwards" });

/** @extends {Component<Props>} */
export class Motion extends Component {
  /** @type {Map<Card, Animation>} The copies that are on their way off the table. */
  #flights = new Map();
  /** The server's latest events, which are back on the stage after a move is refused. */
  #told = this.props.stage.events;

  getSnapshotBeforeUpdate() {
    return stillness.matches || document.hidden ? null : layout();
  }

  componentDidMount() {
    // The cards have their places only once their boxes have been measured.
    if (!stillness.matches && !this.props.stage.replay)
      requestAnimationFrame(() => this.deal(new Map(), 0));
  }

  /**
   * @param {Props} earlier
   * @param {unknown} _state
   * @param {Layout | null} before
   */
  componentDidUpdate(earlier, _state, before) {
    const { stage } = this.props;
    if (before) this.follow(earlier, before);
    if (!stage.sent) this.#told = stage.events;
  }

  /**
   * @param {Props} earlier
   * @param {Layout} before
   */
  follow(earlier, before) {
    const dealt = earlier.round !== this.props.round;
    const newDeal = earlier.stage.view.deal !== this.props.stage.view.deal;
    if (newDeal) this.deal(new Map(), 0);
    else if (dealt || outline(before) !== outline(layout()))
      this.travel(before, dealt, earlier.stage);
  }

  /**
   * @param {Layout} before
   * @param {boolean} dealt
   * @param {Stage} earlier
   */
  travel(before, dealt, earlier) {
    const { journeys, stage } = this.props;
    const after = layout();
    // The cards of a move that was shown before it was confirmed have already made their journey.
    const foreseen = earlier.sent ? cardsOf(earlier.sent) : [];
    const isNews = (/** @type {Card} */ card) =>
      journeys.held && stage.events !== this.#told && !foreseen.includes(card);
    const rewound = takenBackBy(stage.events);
    if (rewound !== undefined) for (const flight of this.#flights.values()) flight.cancel();
    const leaving = Object.keys(journeys.to).filter(
      (card) => !after.has(card) && (before.has(card) || isNews(card)),
    );
    const pause = journeys.held && leaving.length > 0 ? FLIGHT_MS + HOLD_MS : 0;
    leaving.forEach((card, order) => this.sendOff(card, before, order, leaving.length));
    for (const [card, { leaf, place, box }] of after) {
      const old = before.get(card);
      const returning = !old && foreseen.includes(card);
      const from = returning ? (stage.seat ?? 0) : (journeys.from[card] ?? rewound);
      const origin = old?.box ?? seatBox(from);
      this.#flights.get(card)?.cancel();
      if (!origin || (origin.x === box.x && origin.y === box.y)) continue;
      const delay = old && place === "table" ? pause : 0;
      arrive(leaf, [{ transform: displaced(box, origin), offset: 0 }], delay);
    }
    if (dealt) this.deal(before, pause || FLIGHT_MS);
  }

  /**
   * One card at a time round the table from the dealer's right, and then those that lie face up.
   * @param {Layout} before
   * @param {number} wait
   */
  deal(before, wait) {
    const { stage, journeys } = this.props;
    const { dealer } = stage.view;
    const stock = boxOf("[data-stock]") ?? seatBox(dealer);
    if (!stock) return;
    const fresh = [...layout()].filter(([card]) => !before.has(card) && !(card in journeys.from));
    const leavesIn = (/** @type {string} */ area) =>
      fresh.filter(([, { place }]) => place === area).map(([, { leaf }]) => leaf);
    const hands = stage.seats.map((_, n) => {
      const seat = (dealer + 1 + n) % stage.seats.length;
      if (seat === stage.seat) return leavesIn("hand");
      return [...document.querySelectorAll(`[data-seat="${seat}"] .held .leaf`)];
    });
    const rounds = Math.max(...hands.map((hand) => hand.length));
    const order = Array.from({ length: rounds }, (_, n) => hands.flatMap((hand) => hand[n] ?? []))
      .flat()
      .concat(leavesIn("table"));
    const step = Math.min(SLOWEST_CARD_MS, WHOLE_DEAL_MS / order.length);
    order.forEach((leaf, n) => {
      const transform = displaced(leaf.getBoundingClientRect(), stock);
      const frames = [
        { transform, opacity: 0, offset: 0 },
        { opacity: 1, offset: 0.05 },
      ];
      arrive(leaf, frames, wait + n * step);
    });
  }

  /**
   * @param {Card} card
   * @param {Layout} before
   * @param {number} order
   * @param {number} many
   */
  sendOff(card, before, order, many) {
    const { journeys, stage } = this.props;
    const [old, middle] = [before.get(card), boxOf("[data-middle]")];
    const end = pileBox(journeys.to[card]);
    if (!middle || !end) return;
    const lying = old && (old.place !== "hand" || !journeys.held);
    const alone = card in journeys.from;
    const width = Math.min(100, middle.height / 2, middle.width / (alone ? 3.5 : many + 1));
    const home = lying ? old.box : spotIn(middle, width, alone ? null : order - (many - 1) / 2);
    const start = old?.box ?? seatBox(journeys.from[card]) ?? home;
    const ghost = document.body.appendChild(document.createElement("div"));
    const played = journeys.held && alone;
    ghost.className = classes({ card: true, ghost: true, raised: journeys.held, played });
    Object.assign(ghost.style, { left: `${home.x}px`, top: `${home.y}px` });
    ghost.style.setProperty("--width", `${home.width}px`);
    render(
      html`
        <span class="leaf"><${Face} card=${card} pack=${stage.pack} /></span>
      `,
      ghost,
    );
    const duration = journeys.held ? 2 * FLIGHT_MS + HOLD_MS : FLIGHT_MS;
    const arrived = journeys.held ? FLIGHT_MS / duration : 0;
    const frames = [
      { transform: displaced(home, start), easing: EASING },
      { transform: "none", offset: arrived },
      { transform: "none", opacity: 1, offset: 1 - FLIGHT_MS / duration, easing: "ease-in" },
      { transform: displaced(home, end), opacity: 0.5 },
    ];
    const flight = ghost.animate(frames, duration);
    this.#flights.set(card, flight);
    flight.onfinish = flight.oncancel = () => {
      this.#flights.delete(card);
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
