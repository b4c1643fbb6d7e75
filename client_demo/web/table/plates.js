// The players around the table.
import { sorted } from "../cards/deck.js";
import { Minis } from "../cards/face.js";
import { classes, html } from "../html.js";
import { Icon } from "../parts/icons.js";
import { perRow } from "./hand.js";
import { figure, t } from "../words.js";

/**
 * By the number of seats, going anticlockwise from the viewer.
 * @type {Record<number, string[]>}
 */
const SIDES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

/**
 * @param {{seats: unknown[], seat: number | null}} viewer
 * @param {number} other
 */
export const sideOf = ({ seats, seat }, other) =>
  SIDES[seats.length][(other - (seat ?? 0) + seats.length) % seats.length];

/** @param {{who: SeatInfo, seat: number}} props */
export function Avatar({ who, seat }) {
  const initial = who.name.match(/\p{Extended_Pictographic}|[\p{L}\p{N}]\p{M}*/u)?.[0] ?? "·";
  return html`
    <span class="avatar seat-${seat}" aria-hidden="true">
      ${
        who.bot || who.stand_in
          ? html`
              <${Icon} name="bot" />
            `
          : initial.toUpperCase()
      }
    </span>
  `;
}

/**
 * @typedef {object} Extras
 * @property {Record<number, Child>} [bubbles] What each seat has just said.
 * @property {Child} [clock]
 */

/** @param {{stage: Stage, Tally: GameKit["Tally"]} & Extras} props */
export function Plates(props) {
  const { stage } = props;
  const plate = (/** @type {string} */ side) =>
    stage.seats.map((_, seat) => sideOf(stage, seat) === side && Plate({ ...props, seat, side }));
  return html`
    <div class="rivals">${["left", "far", "right"].map(plate)}</div>
    ${plate("near")}
  `;
}

/** @param {{stage: Stage, Tally: GameKit["Tally"], seat: number, side: string} & Extras} props */
function Plate({ stage, Tally, seat, side, bubbles, clock }) {
  const { view, replay } = stage;
  const who = /** @type {SeatInfo} */ (stage.seats[seat]);
  const active = view.to_move.includes(seat);
  const partner = stage.options.teams && side === "far" && stage.seat !== null;
  const status = who.stand_in ? t("seat.stand_in") : who.away ? t("seat.away") : "";
  return html`
    <div
      key=${seat}
      class="plate ${side} ${classes({ active, away: status })}"
      data-seat=${seat}
      role="group"
      aria-label=${stage.names[seat]}
      aria-current=${active}
    >
      <${Avatar} who=${who} seat=${seat} />
      <bdi class="name">${stage.names[seat]}</bdi>
      <span class="tally">
        ${
          status
            ? html`
                <em class="status">${status}</em>
              `
            : html`
                <${Tally} stage=${stage} seat=${seat} />
              `
        }
      </span>
      <b class="total">
        <span class="unseen">${t("sheet.total")}</span>
        ${figure(view.totals[seat])}
      </b>
      <span class="badges">
        ${
          partner &&
          html`
            <span class="badge">${t("seat.partner")}</span>
          `
        }
        ${
          view.dealer === seat &&
          html`
            <span class="badge dealer">${t("seat.dealer")}</span>
          `
        }
      </span>
      ${active && !who.bot && !who.stand_in && clock}
      ${
        side !== "near" &&
        (replay
          ? html`
              <${OpenHand} cards=${replay.hands[seat]} pack=${stage.pack} />
            `
          : html`
              <span
                class="held"
                role="img"
                aria-label=${t("tally.held", { n: view.hand_sizes[seat] })}
              >
                ${Array.from(
                  { length: view.hand_sizes[seat] },
                  () => html`
                    <i />
                  `,
                )}
              </span>
            `)
      }
      ${bubbles?.[seat]}
    </div>
  `;
}

/** @param {{cards: Card[], pack: Pack}} props */
const OpenHand = ({ cards, pack }) =>
  cards.length > 0 &&
  html`
    <span class="open-hand" style=${{ "--per-row": perRow(cards.length) }}>
      <${Minis} cards=${sorted(cards, pack)} pack=${pack} />
    </span>
  `;
