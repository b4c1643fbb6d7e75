// The players around the table.
import { useMemo } from "preact/hooks";
import { sorted } from "../cards/deck.js";
import { CardBack, Minis } from "../cards/face.js";
import { BotPortrait, Portrait } from "../cards/portraits.js";
import { classes, html } from "../html.js";

import { figure, t } from "../words.js";
import { sideClass } from "./sides.js";

/**
 * By the number of seats, going anticlockwise from the viewer. Two seats may share a side.
 * @type {Record<number, string[]>}
 */
const PLACES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
  5: ["near", "right lower", "right upper", "left upper", "left lower"],
  6: ["near", "right lower", "right upper", "far", "left upper", "left lower"],
};

/** @typedef {{seats: unknown[], seat: number | null}} Viewer */

/**
 * Where a seat is drawn, as class names.
 * @param {Viewer} viewer
 * @param {number} other
 */
export const placeOf = ({ seats, seat }, other) =>
  PLACES[seats.length][(other - (seat ?? 0) + seats.length) % seats.length];

/**
 * @param {Viewer} viewer
 * @param {number} other
 */
export const sideOf = (viewer, other) => placeOf(viewer, other).split(" ")[0];

/**
 * Whether two players share each flank.
 * @param {{seats: unknown[]}} table
 */
export const isCrowded = ({ seats }) => seats.length > 4;

/** @param {{who: SeatInfo, seat: number}} props */
export function Avatar({ who, seat }) {
  return html`
    <span class="avatar seat-${seat}" translate=${false} aria-hidden="true">
      ${likenessOf(who)}
    </span>
  `;
}

/** @param {SeatInfo} who */
function likenessOf(who) {
  if (who.bot || who.stand_in || who.program)
    return html`
      <${BotPortrait} level=${who.bot ?? "medium"} name=${who.bot && who.name} />
    `;
  if (who.face)
    return html`
      <${Portrait} face=${who.face} />
    `;
  return (
    who.name.match(/\p{Extended_Pictographic}|[\p{L}\p{N}]\p{M}*/u)?.[0] ?? "·"
  ).toUpperCase();
}

/**
 * @typedef {object} Extras
 * @property {Record<number, Child>} [bubbles] What each seat has just said.
 * @property {Child} [clock]
 */

/** @param {{stage: Stage, kit: GameKit} & Extras} props */
export function Plates(props) {
  const { stage } = props;
  const count = stage.seats.length;
  // Clockwise from the viewer's left, which is the order in which they are read.
  const seats = stage.seats.map((_, n) => ((stage.seat ?? 0) + count - 1 - n) % count);
  const plate = (/** @type {number} */ seat) => {
    const place = placeOf(stage, seat);
    return html`
      <${Plate} key=${place} ...${props} seat=${seat} place=${place} />
    `;
  };
  if (!isCrowded(stage)) return seats.map(plate);
  const on = (/** @type {string} */ side) =>
    seats.filter((seat) => sideOf(stage, seat) === side).map(plate);
  return html`
    <div class="flank left">${on("left")}</div>
    ${on("far")}
    <div class="flank right">${on("right")}</div>
    ${on("near")}
  `;
}

/** @param {{stage: Stage, kit: GameKit, seat: number, place: string} & Extras} props */
function Plate({ stage, kit: { Tally, Pile }, seat, place, bubbles, clock }) {
  const { view, replay, names } = stage;
  const who = /** @type {SeatInfo} */ (stage.seats[seat]);
  const active = view.to_move.includes(seat);
  const side = sideClass(stage, stage.seat, seat);
  const partner = place !== "near" && side === "side-0";
  const absence = who.stand_in ? t("seat.stand_in") : who.away ? t("seat.away") : "";
  const status = absence || (partner ? t("seat.partner") : "");
  const total = figure(view.totals[seat]);
  const cards = replay?.hands
    ? html`
        <${OpenHand} cards=${replay.hands[seat]} pack=${stage.pack} />
      `
    : html`
        <${Held} count=${view.hand_sizes[seat]} />
      `;
  return html`
    <div
      class="plate ${place} ${side} ${classes({ active, away: absence })}"
      data-seat=${seat}
      role="group"
      aria-label=${who.bot || who.program ? t("seat.robot", { name: names[seat] }) : names[seat]}
      aria-current=${active}
    >
      <div class="nameplate">
        <span class="likeness">
          <${Avatar} who=${who} seat=${seat} />
          ${
            view.dealer === seat &&
            html`
              <span
                class="dealer"
                role="img"
                aria-label=${t("seat.dealer")}
                title=${t("seat.dealer")}
              >
                ${t("seat.dealer")[0]}
              </span>
            `
          }
          ${active && !who.bot && !who.stand_in && clock}
        </span>
        <bdi translate=${false} class="name" title=${names[seat]}>${names[seat]}</bdi>
        <span class="tally">
          <b class=${classes({ total: true, long: total.length > 3 })}>
            <span class="unseen">${t("sheet.total")}</span>
            ${total}
          </b>
          ${
            Tally &&
            html`
              <${Tally} stage=${stage} seat=${seat} />
            `
          }
          ${
            status &&
            html`
              <em class=${classes({ status: true, partner: !absence })}>${status}</em>
            `
          }
        </span>
        ${bubbles?.[seat]}
      </div>
      ${seat !== stage.seat && cards}
      ${
        Pile &&
        html`
          <${Pile} stage=${stage} seat=${seat} />
        `
      }
    </div>
  `;
}

/**
 * The backs of another player's cards.
 * @param {{count: number}} props
 */
function Held({ count }) {
  const backs = useMemo(
    () =>
      Array.from(
        { length: count },
        (_, n) => html`
          <span style=${{ "--aside": n - (count - 1) / 2 }}>
            <span class="leaf"><${CardBack} /></span>
          </span>
        `,
      ),
    [count],
  );
  return html`
    <span
      class="held"
      style=${{ "--cards": count }}
      role="img"
      aria-label=${t("tally.held", { n: count })}
    >
      ${backs}
    </span>
  `;
}

/** @param {{cards: Card[], pack: Pack}} props */
const OpenHand = ({ cards, pack }) => html`
  <span class="open-hand">
    ${
      cards.length > 0 &&
      html`
        <${Minis} cards=${sorted(cards, pack)} pack=${pack} />
      `
    }
  </span>
`;
