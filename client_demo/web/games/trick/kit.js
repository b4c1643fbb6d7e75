// What the kits of the trick-taking games share.
import { cardName, cardNames, wholeDeck } from "../../cards/deck.js";
import { classes, html } from "../../html.js";
import { signed, t } from "../../words.js";
import { TrickBoard } from "./board.js";
import { foresee } from "./foresight.js";

/** @type {Record<string, Sound>} */
const SOUNDS = { dealt: "shuffle", passed: "deal", laid: "card", trick: "capture" };

/** @param {{stage: Stage<TrickView>, seat: number, rules: TrickRules}} props */
function Tally({ stage: { view, seats }, seat, rules }) {
  if (view.passing) {
    const choosing = view.to_move.includes(seat);
    const present = !seats[seat]?.away && !seats[seat]?.stand_in;
    return (
      present &&
      html`
        <em class="status">${t(choosing ? "pass.choosing" : "pass.ready")}</em>
      `
    );
  }
  const points = view.sheet?.points[seat] ?? view.points[seat];
  const gain = rules.lowestWins ? -points : points;
  return html`
    <span key=${points} class=${classes({ points: true, up: gain > 0, down: gain < 0 })}>
      <span class="unseen">${t("sheet.deal")}</span>
      ${points ? signed(points) : "+0"}
    </span>
  `;
}

/** @type {GameKit["tell"]} */
function tell(event, stage) {
  const { names, pack, view } = /** @type {Stage<TrickView>} */ (stage);
  if (event.type === "laid") {
    return t("told.played", { name: names[event.seat], card: cardName(event.card, pack) });
  }
  if (event.type === "trick") {
    return t("told.trick", { name: names[event.seat], points: signed(event.points) });
  }
  if (event.type === "passed" && view.received.length) {
    return t("told.received", { cards: cardNames(view.received, pack) });
  }
  return event.type === "chose" ? t("told.chose", { name: names[event.seat] }) : null;
}

/**
 * @param {TrickRules} rules
 * @returns {Omit<GameKit, "cover" | "lesson">}
 */
export const trickTaking = (rules) => ({
  family: "trick",
  pack: rules.pack,
  handSize: (options, seats) => Math.floor(wholeDeck(rules.pack(options)).length / seats),
  faceUp: () => 0,
  lowestWins: rules.lowestWins,
  penalties: rules.penalties,
  Board: (props) => html`
    <${TrickBoard} ...${props} rules=${rules} />
  `,
  Tally: (props) => html`
    <${Tally} ...${props} rules=${rules} />
  `,
  foresee,
  tell,
  sound: ({ type }) => SOUNDS[type] ?? null,
});
