// One stay in a room: the socket, and what this browser gathers while it is there.
import { signal } from "@preact/signals";
import { Witness } from "../../cards/fairness.js";
import { HintReason } from "../../coach/parts.js";
import { KITS, titleOf } from "../../games/catalogue.js";
import { guest, Refusal } from "../../net/api.js";
import { RoomSocket } from "../../net/room-socket.js";
import { holdUpgradeWhile } from "../../net/upgrade.js";
import { announce, complain, notify } from "../../parts/notices.js";
import { settings as pushSettings } from "../../push/subscription.js";
import { pendingCommands } from "../../site/entering.js";
import { MoveSender } from "../../table/sending.js";
import { namesOf, t } from "../../words.js";
import { alertIfHidden } from "./attention.js";
import { CatchUp } from "./catch-up.js";
import { ChatLog } from "./chat-log.js";
import { commentOn, newKnock, newsOf } from "./news.js";
import { nameIn } from "./people.js";
import { chime } from "./sounds.js";

const OVERTAKEN = ["stale_turn", "not_your_turn"];
/**
 * How a command is refused when a second tap, or someone else's first, has left it nothing to do.
 * @type {Record<string, string>}
 */
const REPEATED = {
  start: "wrong_phase",
  rematch: "wrong_phase",
  reopen: "wrong_phase",
  hold: "wrong_phase",
};

/** These dialogs stay open when a match begins. Any other would only cover the new screen. */
const TYPED_IN = ["chat", "name", "keep", "plan", "link"];

/** @typedef {import("../../net/room-socket.js").Command} Command */
/** @typedef {{session: RoomSession, state: State}} Here */
/** @typedef {{stage: Stage, sheet: Sheet, verdict: boolean | null}} ScoredDeal */
/** @typedef {{page: string, person?: string, line?: string, then?: Command}} OpenDialog */
/** @typedef {Here & OpenDialog & {onClose(): void}} DialogProps */
/**
 * What a room that is part of something larger shows in place of its own.
 * @typedef {Record<"Waiting" | "NextStep" | "Beside", (here: Here) => Child>} Frame
 */

export class RoomSession {
  /** The deals of this match whose end this browser saw, by number. */
  scored = signal(/** @type {Record<number, ScoredDeal>} */ ({}));
  /** Kept here, and not by a screen, so that it stays open when the room's phase changes. */
  dialog = signal(/** @type {OpenDialog | null} */ (null));
  /** The watchers whose request for a seat the host has left for the next match. */
  postponed = signal(/** @type {string[]} */ ([]));
  /** True once the pending commands have been answered. */
  settled = signal(false);
  /** The time of the evening that this person would rather answer later. */
  undecided = signal(0);
  catchUp = new CatchUp();
  /** @type {Frame | null} */
  frame = null;
  heardAt = 0;

  #moves = new MoveSender((turn, move) => this.socket.send({ type: "move", turn, move }));
  #hint = signal(/** @type {(Advice & {turn: number}) | null} */ (null));
  #witness = new Witness();
  #asked = -1;
  /** @type {State | null} */
  #previous = null;

  /**
   * @param {string} code
   * @param {string} token
   */
  constructor(code, token) {
    this.code = code;
    this.socket = new RoomSocket(code, token);
    this.chat = new ChatLog(code);
  }

  /** Returns how to leave. */
  begin() {
    const stops = [
      this.socket.state.subscribe((state) => state && this.#hear(state)),
      this.socket.troubled.subscribe((troubled) => troubled && this.#witness.lookAway()),
      this.socket.troubled.subscribe((troubled) => troubled && this.catchUp.lookAway()),
      this.catchUp.begin(),
      holdUpgradeWhile(() => this.chat.draft.peek()),
    ];
    this.socket.open();
    this.#sendPendingCommands();
    return () => {
      for (const stop of stops) stop();
      this.socket.close();
    };
  }

  async #sendPendingCommands() {
    const commands = pendingCommands.get(this.code) ?? [];
    pendingCommands.delete(this.code);
    await this.askAll(commands);
  }

  /**
   * Commands that make one step for the player, who is not shown the screens in between.
   * @param {Command[]} commands
   */
  async askAll(commands) {
    this.settled.value = false;
    await Promise.all(commands.map((command) => this.ask(command)));
    this.settled.value = true;
  }

  /**
   * A refusal is shown, and gives null.
   * @param {Command} command
   */
  async ask(command) {
    try {
      return await this.socket.send(command);
    } catch (error) {
      const code = error instanceof Refusal ? error.code : "";
      const repeated = REPEATED[command.type] === code;
      if (!repeated && !OVERTAKEN.includes(code)) complain(error);
      return null;
    }
  }

  /**
   * The same, but someone who has no name yet is first asked for one.
   * @param {Command} command
   */
  askByName(command) {
    if (guest.peek().name) this.ask(command);
    else this.open("name", { then: command });
  }

  /**
   * @param {string} page
   * @param {Omit<OpenDialog, "page">} [about]
   */
  open(page, about) {
    this.dialog.value = { page, ...about };
  }

  async askHint() {
    const { lesson, turn = 0 } = this.socket.state.peek() ?? {};
    // The lesson on screen is the reason for its move, so no other is given.
    if (lesson) {
      this.#hint.value = { turn, move: lesson.move, reason: "" };
      return;
    }
    const answer = await this.ask({ type: "hint" });
    if (answer?.type !== "hint") return;
    this.#hint.value = answer;
    // The coach announces a hint that comes with facts.
    if (!answer.facts?.length) announce(t(`reason.${answer.reason}`));
  }

  /**
   * @param {State} state
   * @param {View} view
   * @returns {Stage}
   */
  stageOf(state, view) {
    const { room, seat, turn, stars = [], events } = state;
    const hint = this.#hint.value;
    return {
      ...{ game: room.game, options: room.options, seats: room.seats },
      ...{ view, seat, turn, stars, events },
      pack: KITS[room.game].pack(room.options),
      names: namesOf(room.seats),
      aids: room.aids !== false,
      match: room.match,
      advice: hint?.turn === turn ? hint : null,
      taught: state.lesson?.move,
      Reason: HintReason,
      ...this.#moves.offer(state),
    };
  }

  /** @param {State} state */
  #hear(state) {
    this.heardAt = performance.now();
    this.#witness.see(state);
    this.catchUp.hear(state);
    this.#moves.hear(state, this.socket.waiting());
    if (state.room.match !== this.#previous?.room.match) this.#forgetMatch(state.room);
    for (const { person, text, reaction } of this.chat.hear(state))
      announce(
        t("labelled", {
          label: nameIn(state.room, person),
          text: text ?? t(`reaction.${reaction}`),
        }),
      );
    if (this.#previous) this.#tellNews(this.#previous, state);
    if (state.view) this.#follow(state, this.stageOf(state, state.view));
    this.#previous = state;
  }

  /**
   * @param {State} before
   * @param {State} state
   */
  #tellNews(before, state) {
    const knock = newKnock(before.room, state);
    if (knock) {
      chime("turn");
      alertIfHidden(knock, state.room.name ?? titleOf(state.room));
    }
    // A knock has a banner, which only a dialog would hide.
    const news = newsOf(before, state) || (this.dialog.peek() && knock);
    if (news) notify(news);
  }

  /** @param {RoomInfo} room */
  #forgetMatch(room) {
    this.scored.value = {};
    this.postponed.value = [];
    const page = this.dialog.peek()?.page ?? "";
    if (page === "change" && room.phase === "playing") notify(t("change.too_late"));
    if (!TYPED_IN.includes(page)) this.dialog.value = null;
  }

  /**
   * @param {State} state
   * @param {Stage} stage
   */
  #follow(state, stage) {
    const { view, game } = stage;
    for (const event of state.events) {
      const told = KITS[game].tell(event, stage) ?? commentOn(event, stage);
      if (told) announce(told);
      const tune = KITS[game].sound(event, stage);
      if (tune) chime(tune);
    }
    if (view.sheet && !this.scored.peek()[view.deal]) {
      const verdict = this.#witness.verdict(state, KITS[game]);
      const deal = { stage, sheet: view.sheet, verdict };
      this.scored.value = { ...this.scored.peek(), [view.deal]: deal };
      const memorable = view.winners.length || view.sheet.lines[0]?.kind === "cappotto";
      if (memorable && this.#previous) chime("fanfare");
    }
    if (state.legal.length && !state.foregone && state.turn !== this.#asked) {
      this.#asked = state.turn;
      announce(t("turn.yours"));
      chime("turn");
      // A push message would say the same.
      if (!(state.room.slow && pushSettings.peek()))
        alertIfHidden(t("turn.yours"), state.room.name ?? titleOf(state.room));
    }
  }
}
