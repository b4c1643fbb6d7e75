// The table of Escoba and Scopa: choose a card and the table cards that it takes, in any order.
import { cardName, rankOf } from "../../cards/deck.js";
import { html } from "../../html.js";
import { whoseTurn } from "../../table/prompting.js";
import { cardsOf, tableCardsOf, waysOf } from "../../table/selection.js";
import { useTurn } from "../../table/turn.js";
import { canSay, t } from "../../words.js";
import { heldBy } from "./race.js";
import { CaptureTable } from "./table.js";
import { Ways } from "./ways.js";

/**
 * Sevens are counted only where most of them score. Elsewhere the point is the primiera's.
 * @param {Stage<CaptureView>} stage
 */
function contestsOf({ view, options, seats }) {
  const bonusAt = (/** @type {number} */ count) => Boolean(options.bonuses) && count;
  const sevens = { kind: "sevens", counts: view.sevens, inDeck: 4, bonusAt: bonusAt(4) };
  return [
    { kind: "cards", counts: view.captured, inDeck: 40, bonusAt: bonusAt(31) },
    { kind: "coins", counts: view.coins, inDeck: 10, bonusAt: bonusAt(10) },
    ...(options.sevens === "most" ? [sevens] : []),
    heldBy(seats, view.velo, "7o"),
  ];
}

/**
 * @param {Stage} stage
 * @param {Card} card
 */
const takesAll = ({ options }, card) => Boolean(options.ace_takes_all) && rankOf(card) === 1;

/** @param {{stage: Stage<CaptureView>}} props */
export function CaptureBoard({ stage }) {
  const { view } = stage;
  const turn = useTurn(stage, {
    whyNot: () => t("error.capture_required"),
    whyNoUse: (card, target) => whyNoUse(stage, card, target),
    wordNext: wordNextCapture,
  });
  const { selection, moves } = turn;
  const { move } = selection;
  const ways = waysOf(selection, moves);
  return html`
    <${CaptureTable}
      stage=${stage}
      turn=${turn}
      contests=${contestsOf(stage)}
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
            onChoose=${(/** @type {Move} */ way) => turn.act({ kind: "chip", move: way })}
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
  if (taken === onTable && takesAll(stage, move.card)) return t("capture.ace");
  const sum = cardsOf(move).map(rankOf).join(" + ");
  return taken === onTable ? t("capture.clears") : say(stage, "capture.takes", { n: taken, sum });
}

/** @param {import("../../table/premove.js").Premove} premove */
export const wordNextCapture = ({ picked, askedFor }) =>
  askedFor === null && t(picked.length ? "premove.takes" : "premove.stays");

/**
 * @param {Stage<CaptureView>} stage
 * @param {Card | null} card
 * @param {Card} target
 */
function whyNoUse(stage, card, target) {
  const n = rankOf(target);
  if (!card) return say(stage, "capture.out_of_reach", { n });
  if (takesAll(stage, card)) return t("capture.ace.twin");
  const own = rankOf(card);
  const hasTwin = stage.game === "scopa" && stage.view.table.some((each) => rankOf(each) === own);
  return say(stage, hasTwin ? "capture.twin" : "capture.no_use", { n, own });
}

/**
 * In the game's own words, if it has some.
 * @param {Stage} stage
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
const say = ({ game }, key, values) => t(canSay(`${key}.${game}`) ? `${key}.${game}` : key, values);
