// The lesson above the table of a guided deal. The server chooses it together with its move.
import { useState } from "preact/hooks";
import { rankOf } from "../cards/deck.js";
import { KITS } from "../games/catalogue.js";
import { classes, html } from "../html.js";
import { cardsOf } from "../table/selection.js";
import { canSay, listed, t } from "../words.js";
import { theCard } from "./facts.js";

/** @param {Card[]} cards */
const sumOf = (cards) => cards.map(rankOf).join("\u00a0+\u00a0");

/**
 * @param {Lesson} lesson
 * @param {RoomInfo} room
 */
function worded({ topic, move }, { game, options }) {
  const cards = cardsOf(move);
  const names = cards.map((card) => theCard(card, KITS[game].pack(options)));
  return t(canSay(`guide.${topic}.${game}`) ? `guide.${topic}.${game}` : `guide.${topic}`, {
    card: names[0],
    cards: listed(names),
    sum: sumOf(cards),
    taken: sumOf(cards.slice(1)),
    value: move.build ?? rankOf(cards[0]),
    count: cards.length,
  });
}

/** @param {State} state */
function meanwhile({ foregone, room }) {
  if (foregone) return t("guide.foregone");
  return t(room.seats.length === 2 ? "guide.waiting.rival" : "guide.waiting");
}

/** @param {import("../room/session/room-session.js").Here} here */
export function Lessons({ session, state }) {
  const { room, lesson } = state;
  const [welcomed, setWelcomed] = useState(false);
  // The table's own hint button shows the lesson's move too, which needs its words.
  const shown = state.view && session.stageOf(state, state.view).advice;
  const welcoming = !welcomed && !shown && lesson?.step === 0;
  const text = welcoming ? t(`guide.welcome.${room.game}`) : lesson && worded(lesson, room);
  // Only lessons are read aloud, since the table announces the others' moves.
  return html`
    <div class="banner guide">
      <p>
        <span role="status">${text}</span>
        ${!lesson && meanwhile(state)}
      </p>
      <div class=${classes({ answers: true, spare: !welcoming })}>
        <button
          class="button primary"
          aria-disabled=${!lesson}
          onClick=${() => (welcoming ? setWelcomed(true) : lesson && session.askHint())}
        >
          ${t(welcoming ? "next" : "guide.show")}
        </button>
      </div>
    </div>
  `;
}
