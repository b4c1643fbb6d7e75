// A move between the player's gesture and the server's word on it.
import { signal } from "@preact/signals";
import { explain, Refusal } from "../net/api.js";
import { t } from "../words.js";
import { isRewound } from "./rewinding.js";

const OVERTAKEN = ["stale_turn", "not_your_turn"];

/** @typedef {{seat: number | null, turn: number, move: Move}} Sent */

export class MoveSender {
  #sent = signal(/** @type {Sent | null} */ (null));
  #returned = signal(/** @type {Stage["returned"]} */ (null));
  /** @type {Sent | null} It was on its way when an earlier move was taken back. */
  #crossed = null;
  #send;

  /** @param {(turn: number, move: Move) => Promise<unknown>} send Rejects with the refusal. */
  constructor(send) {
    this.#send = send;
  }

  /**
   * The parts of a stage that have to do with moving. A move is on its way for as long as the
   * server's state still asks for it, whichever of the answer and the next state comes first.
   * @param {State} state
   * @returns {Pick<Stage, "legal" | "sent" | "returned" | "foregone" | "play">}
   */
  offer(state) {
    const { seat, turn, legal, foregone } = state;
    const sent = answerTo(state, this.#sent.value);
    return {
      legal: sent || foregone ? [] : legal,
      foregone,
      sent,
      returned: this.#returned.value,
      play: (move) => void (answerTo(state, this.#sent.peek()) || this.#play({ seat, turn, move })),
    };
  }

  /**
   * @param {State} state
   * @param {boolean} waiting Whether any command is still to be answered.
   */
  hear(state, waiting) {
    const sent = this.#sent.peek();
    if (isRewound(state)) [this.#crossed, this.#returned.value] = [sent, null];
    if (!sent || waiting) return;
    // Asked again for a turn already answered: the store has come back without that move.
    if (answerTo(state, sent)) this.#giveBack(sent, t("move.lost"));
    else this.#sent.value = null;
  }

  /** @param {Sent} sent */
  async #play(sent) {
    this.#sent.value = sent;
    this.#returned.value = null;
    try {
      await this.#send(sent.turn, sent.move);
    } catch (error) {
      const overtaken = error instanceof Refusal && OVERTAKEN.includes(error.code);
      const cause = t(sent === this.#crossed ? "move.crossed" : "move.too_late");
      this.#giveBack(sent, overtaken ? cause : explain(error));
    }
  }

  /**
   * @param {Sent} sent
   * @param {string} text
   */
  #giveBack(sent, text) {
    if (this.#sent.peek() === sent) this.#sent.value = null;
    this.#returned.value = { move: sent.move, text };
  }
}

/**
 * The move that was sent, if it answers what this state asks.
 * @param {State} state
 * @param {Sent | null} sent
 */
const answerTo = ({ seat, turn, legal }, sent) =>
  sent && legal.length > 0 && sent.seat === seat && sent.turn === turn ? sent.move : null;
