// The table of a trick-taking game: the pass, then the tricks.
import { cardName, sorted, suitName } from "../../cards/deck.js";
import { Minis } from "../../cards/face.js";
import { html } from "../../html.js";
import { useElapsed } from "../../parts/timing.js";
import { Controls } from "../../table/controls.js";
import { Hand } from "../../table/hand.js";
import { Motion } from "../../table/motion.js";
import { Recall } from "../../table/recall.js";
import { useDraft, useTurn, whoseTurn } from "../../table/turn.js";
import { signed, t } from "../../words.js";
import { togglePass } from "../../table/selection.js";
import { Cross, Passing } from "./cross.js";
import { Penalties } from "./penalties.js";

/** @typedef {Stage<TrickView>} TrickStage */

const SEATS = 4;
const REST_MS = 1600;

/** @param {{stage: TrickStage, rules: TrickRules}} props */
export function TrickBoard({ stage, rules }) {
  const { view, pack } = stage;
  const turn = useTurn(stage, (card) => whyNot(stage, rules, card));
  const pass = usePass(stage);
  const resting = useResting(stage, turn.selection.move);
  const hand = sorted(view.hand, pack);
  const isNew = (/** @type {Card} */ card) => !view.last_trick && view.received.includes(card);
  const cards = view.passing
    ? hand.map((card) => ({ card, raised: pass.cards.includes(card) }))
    : turn.looksOf(hand).map((look) => ({ ...look, tag: isNew(look.card) ? t("pass.new") : "" }));
  const controls = view.passing
    ? pass.controls
    : {
        move: turn.selection.move,
        notice: turn.notice,
        label: t("play"),
        prompt: promptFor(stage, turn.selection.move, turn.looksOf(hand)),
      };
  return html`
    <${Motion} stage=${stage} journeys=${journeysOf(stage)} round="${view.deal}">
      <${Memory} stage=${stage} />
      <section class="felt" aria-label=${t("table")}>
        ${
          view.passing
            ? html`
                <${Passing} stage=${stage} />
              `
            : html`
                <${Cross} stage=${stage} rules=${rules} won=${resting} />
              `
        }
      </section>
      ${
        stage.aids !== false &&
        html`
          <${Penalties} stage=${stage} rules=${rules} />
        `
      }
      <${Hand}
        stage=${stage}
        cards=${cards}
        onTap=${view.passing ? pass.toggle : turn.tapHand}
        lift=${view.passing ? pass.lift : turn.lift}
      />
      <${Controls} stage=${stage} ...${controls} />
    <//>
  `;
}

/** @param {TrickStage} stage */
function usePass(stage) {
  const { view, legal, names } = stage;
  const draft = useDraft(stage, /** @type {Card[]} */ ([]), (move) => move.pass ?? []);
  const [cards, count] = [draft.value, Number(stage.options.pass_count)];
  const missing = count - cards.length;
  const name = names[((stage.seat ?? 0) + view.pass_step) % SEATS];
  const toggle = (/** @type {Card} */ card) =>
    legal.length ? draft.set(togglePass(cards, card, count)) : draft.refuse(whoseTurn(stage));

  /** @type {import("../../table/dragging.js").Lift} */
  function lift(card) {
    if (!cards.includes(card)) toggle(card);
    return null;
  }

  const controls = {
    move: missing ? null : { pass: cards },
    notice: draft.notice,
    label: t("pass.button"),
    prompt: legal.length
      ? t(missing ? "pass.choose" : "pass.confirm", { n: missing, name })
      : whoseTurn(stage),
  };
  return { cards, toggle, lift, controls };
}

/**
 * The finished trick, while it is still to be read. Choosing a card clears it away sooner.
 * @param {TrickStage} stage
 * @param {Move | null} chosen
 */
function useResting({ view, replay, seat }, chosen) {
  const rested = useElapsed(`${view.deal} ${view.last_trick?.cards[0].card}`, REST_MS);
  if (replay || view.sheet) return view.trick.length ? null : view.last_trick;
  const movedOn = chosen || view.trick.some((laid) => laid.seat === seat);
  return rested || movedOn ? null : view.last_trick;
}

/** @param {TrickStage} stage */
function journeysOf({ view, seat }) {
  /** @type {Journeys} */
  const journeys = { from: {}, to: {} };
  const last = view.last_trick;
  for (const card of view.received)
    journeys.from[card] = ((seat ?? 0) + SEATS - view.pass_step) % SEATS;
  for (const card of view.passed) journeys.to[card] = ((seat ?? 0) + view.pass_step) % SEATS;
  for (const laid of [...view.trick, ...(last?.cards ?? [])]) journeys.from[laid.card] = laid.seat;
  if (last) for (const laid of last.cards) journeys.to[laid.card] = last.winner;
  return journeys;
}

/**
 * @param {TrickStage} stage
 * @param {TrickRules} rules
 * @param {Card} card One that has no legal move.
 */
function whyNot(stage, rules, card) {
  const { view, pack } = stage;
  const [led] = view.trick;
  const suit = led && suitName(led.card, pack);
  const canFollow = view.hand.some((held) => suitName(held, pack) === suit);
  return canFollow ? t("trick.follow", { suit: t(`suit.${suit}`) }) : rules.whyNot(stage, card);
}

/**
 * @param {TrickStage} stage
 * @param {Move | null} chosen
 * @param {import("../../table/card-button.js").Look[]} looks
 */
function promptFor(stage, chosen, looks) {
  if (!stage.legal.length) return whoseTurn(stage);
  if (chosen?.card) return t("trick.confirm", { card: cardName(chosen.card, stage.pack) });
  const barred = looks.find((look) => look.barred)?.barred;
  return `${t("turn.yours")}. ${barred ?? t(stage.view.trick.length ? "trick.any" : "trick.lead")}`;
}

/**
 * What a player would remember: the cards received, and later the last trick.
 * @param {{stage: TrickStage}} props
 */
function Memory({ stage: { view, names, pack } }) {
  const { last_trick: last, received } = view;
  if (!last) {
    return (
      received.length > 0 &&
      html`
        <div class="memory">
          <small>${t("pass.received")}</small>
          <span><${Minis} cards=${received} pack=${pack} /></span>
        </div>
      `
    );
  }
  const cards = last.cards.map(({ seat, card }, place) => ({
    card,
    name: names[seat],
    marks: [...(place ? [] : [t("trick.led")]), ...(seat === last.winner ? [t("trick.won")] : [])],
  }));
  return html`
    <${Recall}
      key=${view.deal}
      title=${t("trick.last")}
      summary=${t("told.trick", { name: names[last.winner], points: signed(last.points) })}
      cards=${cards}
      pack=${pack}
    />
  `;
}
