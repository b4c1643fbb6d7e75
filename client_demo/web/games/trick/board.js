// The table of a trick-taking game: the pass, then the tricks.
import { useRef } from "preact/hooks";
import { cardName, suitName } from "../../cards/deck.js";
import { Minis } from "../../cards/face.js";
import { html } from "../../html.js";
import { useElapsed } from "../../parts/timing.js";
import { Controls } from "../../table/controls.js";
import { Hand } from "../../table/hand.js";
import { Motion } from "../../table/motion.js";
import { whoseTurn } from "../../table/prompting.js";
import { Recall } from "../../table/recall.js";
import { isRewound } from "../../table/rewinding.js";
import { useTurn } from "../../table/turn.js";
import { signed, t } from "../../words.js";
import { Cross, Passing } from "./cross.js";
import { seatOnward, usePass } from "./pass.js";
import { Penalties } from "./penalties.js";

/** @typedef {Stage<TrickView>} TrickStage */

const REST_MS = 1600;

/** @param {{stage: TrickStage, rules: TrickRules}} props */
export function TrickBoard({ stage, rules }) {
  const { view } = stage;
  const turn = useTurn(stage, {
    whyNot: (card) => whyNot(stage, rules, card),
    occasionOf: (card) => suitAnswered(stage, card),
    wordNext: ({ askedFor }) =>
      askedFor !== null && !ledCard(stage) && t("premove.if_led", { suit: t(`suit.${askedFor}`) }),
  });
  const pass = usePass(stage);
  const resting = useResting(stage, turn.selection.move);
  const isNew = (/** @type {Card} */ card) => !view.last_trick && view.received.includes(card);
  const { looks, controls, act } = view.passing
    ? pass
    : {
        act: turn.act,
        looks: turn.looks.map((look) => ({
          ...look,
          tag: look.tag || (isNew(look.card) ? t("pass.new") : ""),
        })),
        controls: {
          label: t("play"),
          prompt: promptFor(stage, turn.selection.move, turn.looks),
          ...turn.controls,
        },
      };
  return html`
    <${Motion} stage=${stage} journeys=${journeysOf(stage)} round="${view.deal}">
      ${
        rules.lowestWins &&
        html`
          <p class="aim">${t("lowest_wins")}</p>
        `
      }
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
      <${Hand} stage=${stage} looks=${looks} order="suit" act=${act} />
      <${Controls} stage=${stage} ...${controls} />
    <//>
  `;
}

/**
 * The card that was led to the viewer, while they have yet to play to it.
 * @param {TrickStage} stage
 */
const ledCard = ({ view: { trick }, seat }) =>
  trick.some((laid) => laid.seat === seat) ? undefined : trick[0]?.card;

/**
 * The suit that a card would be played to: none if it would lead, and its own while nothing has
 * been led. So a card that is asked for ahead never leads, and is never discarded by surprise.
 * @param {TrickStage} stage
 * @param {Card} card
 */
function suitAnswered(stage, card) {
  const led = ledCard(stage);
  return !led && stage.legal.length ? "" : suitName(led ?? card, stage.pack);
}

/**
 * The trick that has just been seen to finish, while it is still to be read. Choosing a card, or
 * being asked to follow a new lead, clears it away sooner.
 * @param {TrickStage} stage
 * @param {Move | null} chosen
 */
function useResting(stage, chosen) {
  const { view, replay, seat, legal } = stage;
  const trick = `${view.deal} ${view.last_trick?.cards[0].card}`;
  // The one that was last on arrival, or that taking a move back has made the last, is no news.
  const old = useRef(trick);
  if (isRewound(stage)) old.current = trick;
  const rested = useElapsed(trick, REST_MS) || trick === old.current;
  if (replay || view.sheet) return view.trick.length ? null : view.last_trick;
  const following = view.trick.length > 0 && legal.length > 0;
  const movedOn = chosen || following || view.trick.some((laid) => laid.seat === seat);
  return rested || movedOn ? null : view.last_trick;
}

/** @param {TrickStage} stage */
function journeysOf(stage) {
  const { view } = stage;
  /** @type {Journeys} */
  const journeys = { from: {}, to: {} };
  const last = view.last_trick;
  for (const card of view.received) journeys.from[card] = seatOnward(stage, -view.pass_step);
  for (const card of view.passed) journeys.to[card] = seatOnward(stage, view.pass_step);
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
        <div class="memory" title=${t("pass.received")}>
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
