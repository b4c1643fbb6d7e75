// The table of Cassino: choose a card and table cards, and be offered what they can do.
import { rankOf } from "../../cards/deck.js";
import { html } from "../../html.js";
import { cardsOf, isCapture, offersOf, tableCardsOf, waysOf } from "../../table/selection.js";
import { useTurn } from "../../table/turn.js";
import { t } from "../../words.js";
import { capturePrompt, wordNextCapture } from "./board.js";
import { Builds, canBeRaised, HIGHEST_VALUE } from "./builds.js";
import { heldBy } from "./race.js";
import { CaptureTable } from "./table.js";

/** @typedef {Stage<CassinoView>} CassinoStage */
/** @typedef {import("../../table/turn.js").Turn} Turn */

/** @param {CassinoStage} stage */
const contestsOf = ({ view, seats }) => [
  { kind: "cards", counts: view.captured, inDeck: 52 },
  { kind: "spades", counts: view.spades, inDeck: 13 },
  { kind: "aces", counts: view.aces, inDeck: 4 },
  heldBy(seats, view.big_cassino, "10d"),
  heldBy(seats, view.little_cassino, "2s"),
];

/** @param {{stage: CassinoStage}} props */
export function CassinoBoard({ stage }) {
  const { view } = stage;
  const turn = useTurn(stage, {
    whyNot: (card) => dutyOf(stage, card) || t("build.no_trail"),
    whyNoUse: (card, target) => (card && dutyOf(stage, card)) || whyNoUse(stage, card, target),
    pileOf: (card) => buildWith(view, card)?.cards ?? [card],
    wordNext: wordNextCapture,
  });
  const { selection, moves } = turn;
  const offers = offersOf(selection, moves);
  const choices = html`
    <div class="ways offers" role="group" aria-label=${t("build.offers")}>
      ${offers.map(
        (offer) => html`
          <button
            class="way"
            aria-pressed=${offer === selection.move}
            onClick=${() => turn.act({ kind: "chip", move: offer })}
          >
            <span>${labelOf(view, offer)}</span>
            ${
              moves.stars.includes(offer) &&
              html`
                <span role="img" aria-label=${t("capture.best")} title=${t("capture.best")}>★</span>
              `
            }
          </button>
        `,
      )}
    </div>
  `;
  return html`
    <${CaptureTable}
      stage=${stage}
      turn=${turn}
      contests=${contestsOf(stage)}
      label=${labelOf(view, selection.move)}
      prompt=${promptFor(stage, turn)}
      choices=${offers.length > 1 && choices}
    >
      <${Builds} stage=${stage} turn=${turn} />
    <//>
  `;
}

/**
 * What binds a card that is the last one its holder has for a build of their own; otherwise empty.
 * @param {CassinoStage} stage
 * @param {Card} card
 */
function dutyOf({ view, seat }, card) {
  const n = rankOf(card);
  const owns = view.builds.some((build) => build.owner === seat && build.value === n);
  const last = view.hand.filter((held) => rankOf(held) === n).length === 1;
  return owns && last ? t("build.last_card", { n }) : "";
}

/**
 * @param {CassinoStage} stage
 * @param {Card | null} chosen
 * @param {Card} tapped A loose card or one of a build, which the chosen card cannot use.
 */
function whyNoUse({ view }, chosen, tapped) {
  const build = buildWith(view, tapped);
  if (build && (!chosen || !canBeRaised(build))) return t("build.needs", { n: build.value });
  if (!chosen) return t("build.out_of_reach");
  const terms = [rankOf(chosen), build?.value ?? rankOf(tapped)];
  if (terms.some((term) => term > HIGHEST_VALUE)) return t("build.faces");
  const values = { sum: terms.join(" + "), n: terms[0] + terms[1] };
  if (values.n > HIGHEST_VALUE) return t("build.too_high", values);
  const held = view.hand.some((card) => rankOf(card) === values.n);
  return t(held ? "build.no_use" : "build.not_held", values);
}

/** @param {Move} move */
const isMultiple = (move) =>
  cardsOf(move).reduce((sum, card) => sum + rankOf(card), 0) !== move.build;

/**
 * @param {CassinoView} view
 * @param {Card} card
 */
const buildWith = ({ builds }, card) => builds.find(({ cards }) => cards.includes(card));

/**
 * The build whose value a move changes, if there is one.
 * @param {CassinoView} view
 * @param {Move} move
 */
const raisedBy = ({ builds }, move) =>
  builds.find(({ value, cards }) => value !== move.build && move.with?.includes(cards[0]));

/**
 * @param {CassinoView} view
 * @param {Move | null} move
 */
function labelOf(view, move) {
  if (!move) return t("play");
  if (!move.build) return t(move.take?.length ? "build.take" : "capture.leave");
  if (raisedBy(view, move)) return t("build.raise", { n: move.build });
  return isMultiple(move) ? t(`build.many.${move.build}`) : t("build.make", { n: move.build });
}

/**
 * @param {CassinoStage} stage
 * @param {Turn} turn
 */
function promptFor(stage, { selection, moves }) {
  const { view, seat, legal } = stage;
  const { move } = selection;
  if (!move?.card) {
    const owned = legal.length > 0 && view.builds.some((build) => build.owner === seat);
    return owned ? t("build.owner_turn") : capturePrompt(stage, null, 0);
  }
  const raised = raisedBy(view, move);
  if (raised) return t("build.raises", { from: raised.value, n: move.build ?? 0 });
  if (move.build) return t(isMultiple(move) ? "build.locks" : "build.explained", { n: move.build });
  const taken = tableCardsOf(move).length;
  const ways = waysOf(selection, moves);
  if (!taken && ways.some(isCapture)) return t("build.passes_up");
  if (!taken && ways.length > 1) return t("build.or_lay_down");
  if (
    taken &&
    ways.some(
      (way) =>
        (way.take?.length ?? 0) > taken && move.take?.every((card) => way.take?.includes(card)),
    )
  ) {
    return t("build.could_take_more");
  }
  const onTable = view.builds.reduce((sum, build) => sum + build.cards.length, view.table.length);
  const sweeps = taken === onTable;
  return (!sweeps && dutyOf(stage, move.card)) || capturePrompt(stage, move, onTable);
}
