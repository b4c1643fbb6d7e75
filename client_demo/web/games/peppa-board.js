// The table of Peppa Tencia: the pass, then the tricks.
import { cardName, sorted, suitName } from "../cards/deck.js";
import { Back, cardLabel, Face, Minis } from "../cards/face.js";
import { classes, html } from "../html.js";
import { Dialog } from "../parts/dialog.js";
import { notify } from "../parts/notices.js";
import { useElapsed } from "../parts/timing.js";
import { Hand } from "../table/hand.js";
import { Motion } from "../table/motion.js";
import { sideOf } from "../table/plates.js";
import { Controls, useChoice, whoseTurn } from "../table/turn.js";
import { useState } from "../vendor/preact.js";
import { listed, signed, t } from "../words.js";

/** @typedef {Stage<PeppaView>} PeppaStage */

const SEATS = 4;
const TRICK_POINTS = 10;
const REST_MS = 1600;

/** @param {{stage: PeppaStage}} props */
export function PeppaBoard({ stage }) {
  const { view, pack, legal } = stage;
  const [chosen, choose] = useChoice(stage);
  const resting = useResting(stage, chosen);
  const picked = chosen?.pass ?? (chosen?.card ? [chosen.card] : []);
  const missing = view.passing ? Number(stage.options.pass_count) - picked.length : 0;

  /** @param {Card} card */
  function tap(card) {
    const move = legal.find((each) => each.card === card);
    if (!legal.length) notify(whoseTurn(stage));
    else if (view.passing && picked.includes(card))
      choose({ pass: picked.filter((c) => c !== card) });
    else if (view.passing) choose({ pass: [...picked.slice(missing ? 0 : 1), card] });
    else if (!move) notify(whyNot(stage, card));
    else if (chosen?.card === card) stage.play(move);
    else choose(move);
  }

  const hand = sorted(view.hand, pack).map((card) => ({
    card,
    raised: picked.includes(card),
    barred: whyNot(stage, card),
    tag: !view.last_trick && view.received.includes(card) ? t("pass.new") : "",
  }));
  return html`
    <${Motion} pack=${pack} journeys=${journeysOf(stage)} dealer=${view.dealer}>
      <section class="felt" aria-label=${t("table")}>
        ${
          view.passing
            ? html`
                <${Passing} stage=${stage} />
              `
            : html`
                <${Cross}
                  stage=${stage}
                  cards=${resting?.cards ?? view.trick}
                  won=${resting}
                  live
                />
              `
        }
        ${
          !view.passing &&
          html`
            <${Memory} stage=${stage} hidden=${Boolean(resting)} />
          `
        }
      </section>
      <${Hand} stage=${stage} cards=${hand} onTap=${tap} />
      <${Controls}
        stage=${stage}
        move=${missing ? null : chosen}
        label=${t(view.passing ? "pass.button" : "play")}
      >
        <p>${promptFor(stage, chosen, missing)}</p>
      <//>
    <//>
  `;
}

/**
 * The finished trick, while it is still to be read. Choosing a card clears it away sooner.
 * @param {PeppaStage} stage
 * @param {Move | null} chosen
 */
function useResting({ view, replay, seat }, chosen) {
  const rested = useElapsed(`${view.deal} ${view.last_trick?.cards[0].card}`, REST_MS);
  if (replay || view.sheet) return view.trick.length ? null : view.last_trick;
  const movedOn = chosen || view.trick.some((laid) => laid.seat === seat);
  return rested || movedOn ? null : view.last_trick;
}

/** @param {PeppaStage} stage */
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
 * Why a card cannot be played now; empty if it can, or if it is not this seat's turn.
 * @param {PeppaStage} stage
 * @param {Card} card
 */
function whyNot({ view, legal, pack, options, replay }, card) {
  if (replay || view.passing || !legal.length || legal.some((move) => move.card === card))
    return "";
  const [led] = view.trick;
  const suit = t(`suit.${suitName(led?.card ?? card, pack)}`);
  return t(led ? "trick.follow" : `trick.lead.${options.lead_penalty_suit}`, { suit });
}

/**
 * @param {PeppaStage} stage
 * @param {Move | null} chosen
 * @param {number} missing
 */
function promptFor(stage, chosen, missing) {
  const { view, legal, names, pack } = stage;
  const name = names[((stage.seat ?? 0) + view.pass_step) % SEATS];
  if (!legal.length) return whoseTurn(stage);
  if (view.passing) return t(missing ? "pass.choose" : "pass.confirm", { n: missing, name });
  if (chosen?.card) return t("trick.confirm", { card: cardName(chosen.card, pack) });
  const barred = view.hand.map((card) => whyNot(stage, card)).find(Boolean);
  return `${t("turn.yours")}. ${barred ?? t(view.trick.length ? "trick.any" : "trick.lead")}`;
}

/**
 * Each card on its player's side.
 * @param {{stage: PeppaStage, cards: Laid[], won: Trick | null, live?: boolean}} props
 */
function Cross({ stage, cards, won, live }) {
  const cost = won ? won.points - TRICK_POINTS : 0;
  return html`
    <div class="cross" data-middle>
      <div>
        ${cards.map(
          ({ seat, card }, place) => html`
            <span
              key=${card}
              data-card=${live ? card : null}
              data-place="trick"
              role="img"
              class="card ${sideOf(stage, seat)} ${classes({ winning: won?.winner === seat, led: !place })}"
              aria-label="${stage.names[seat]}: ${cardLabel(card, stage.pack)}"
            >
              <${Face} card=${card} pack=${stage.pack} />
            </span>
          `,
        )}
        ${
          won &&
          html`
            <p class="gain">
              <bdi>${stage.names[won.winner]}</bdi>
              <span>
                <b class="up">+${TRICK_POINTS}</b>
                ${
                  cost < 0 &&
                  html`
                    <b class="down">${signed(cost)}</b>
                  `
                }
              </span>
            </p>
          `
        }
      </div>
    </div>
  `;
}

/** @param {{stage: PeppaStage}} props */
function Passing({ stage }) {
  const { view, names } = stage;
  const choosing = view.to_move.filter((seat) => seat !== stage.seat).map((seat) => names[seat]);
  return html`
    <div class="cross" data-middle>
      <div>
        ${names.map(
          (_, seat) => html`
            <span
              class="card ${sideOf(stage, seat)} ${view.to_move.includes(seat) ? "gap" : "set-down"}"
            >
              ${
                !view.to_move.includes(seat) &&
                html`
                  <${Back} />
                `
              }
            </span>
          `,
        )}
      </div>
    </div>
    ${
      choosing.length > 0 &&
      html`
        <p class="unseen">${t("turn.waiting", { name: listed(choosing) })}</p>
      `
    }
  `;
}

/**
 * What a player would remember: the cards received, and later the last trick.
 * @param {{stage: PeppaStage, hidden: boolean}} props
 */
function Memory({ stage, hidden }) {
  const [looking, setLooking] = useState(false);
  const { last_trick: last, received } = stage.view;
  if (!last) {
    return (
      received.length > 0 &&
      html`
        <div class="memory">
          <small>${t("pass.received")}</small>
          <${Minis} cards=${received} pack=${stage.pack} />
        </div>
      `
    );
  }
  return html`
    ${
      !hidden &&
      html`
        <button class="memory" onClick=${() => setLooking(true)}>
          <small>${t("trick.last")}</small>
          <${Minis} cards=${last.cards.map((laid) => laid.card)} pack=${stage.pack} />
        </button>
      `
    }
    ${
      looking &&
      html`
        <${Dialog} title=${t("trick.last")} kind="baize" onClose=${() => setLooking(false)}>
          <${Cross} stage=${stage} cards=${last.cards} won=${last} />
        <//>
      `
    }
  `;
}
