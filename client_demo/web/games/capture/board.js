// The table of Escoba and Scopa: choose a card and the table cards that it takes, in any order.
import { cardName, rankOf } from "../../cards/deck.js";
import { html } from "../../html.js";
import { useTurn, whoseTurn } from "../../table/turn.js";
import { canSay, t } from "../../words.js";
import { cardsOf, chooseMove, tableCardsOf, tapTable, waysOf } from "../../table/selection.js";
import { heldBy } from "./race.js";
import { CaptureTable } from "./table.js";
import { Ways } from "./ways.js";

/** @param {CaptureView} view */
const contestsOf = (view) => [
  { kind: "cards", counts: view.captured, inDeck: 40 },
  { kind: "coins", counts: view.coins, inDeck: 10 },
  { kind: "sevens", counts: view.sevens, inDeck: 4 },
  heldBy(view.velo, "7o"),
];

/** @param {{stage: Stage<CaptureView>}} props */
export function CaptureBoard({ stage }) {
  const { view } = stage;
  const turn = useTurn(stage, () => t("error.capture_required"));
  const { selection, moves } = turn;
  const { move } = selection;
  const ways = waysOf(selection, moves);

  /** @param {Card} card */
  function onTapTable(card) {
    const next = tapTable(selection, card, moves);
    if (next === selection) turn.refuse(say(stage, "capture.out_of_reach", { n: rankOf(card) }));
    else follow(stage, turn, next);
  }

  return html`
    <${CaptureTable}
      stage=${stage}
      turn=${turn}
      contests=${contestsOf(view)}
      onTapTable=${onTapTable}
      label=${t(!move ? "play" : move.take?.length ? "capture.take" : "capture.leave")}
      prompt=${capturePrompt(stage, move, view.table.length)}
      choices=${
        ways.length > 1 &&
        html`
          <${Ways}
            ways=${ways}
            shown=${move}
            stars=${moves.stars}
            pack=${stage.pack}
            onChoose=${(/** @type {Move} */ way) => turn.set(chooseMove(selection, way))}
          />
        `
      }
    />
  `;
}

/**
 * @param {Stage} stage
 * @param {Move | null} move
 * @param {number} onTable
 */
export function capturePrompt(stage, move, onTable) {
  if (!move?.card) return stage.legal.length ? t("turn.choose") : whoseTurn(stage);
  const taken = tableCardsOf(move).length;
  const card = cardName(move.card, stage.pack);
  if (!taken) return say(stage, "capture.stays", { card, n: rankOf(move.card) });
  const sum = cardsOf(move).map(rankOf).join(" + ");
  return taken === onTable ? t("capture.clears") : say(stage, "capture.takes", { n: taken, sum });
}

/**
 * Shows the next selection, and says so if it needs another card than the one that was chosen.
 * @param {Stage} stage
 * @param {import("../../table/turn.js").Turn} turn
 * @param {import("../../table/selection.js").Selection} next
 */
export function follow({ pack }, turn, next) {
  turn.set(next);
  if (turn.selection.card && !next.card && next.move?.card) {
    turn.refuse(t("capture.switched", { card: cardName(next.move.card, pack) }));
  }
}

/**
 * In the game's own words, if it has some.
 * @param {Stage} stage
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
const say = ({ game }, key, values) => t(canSay(`${key}.${game}`) ? `${key}.${game}` : key, values);
