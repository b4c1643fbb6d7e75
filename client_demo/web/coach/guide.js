// What is said above the table of a guided deal, or of a move that is being tried again.
import { useMemo, useRef, useState } from "preact/hooks";
import { KITS } from "../games/catalogue.js";
import { classes, html } from "../html.js";
import { t } from "../words.js";
import { LESSONS } from "./lessons.js";
import { ShownMove } from "./moves.js";
import { lastAttempt } from "./practice.js";

/** @typedef {import("../room/session/room-session.js").Here} Here */

/** @param {Here} here */
export const Guide = (here) => html`
  <${here.state.room.kind === "guided" ? Lessons : SecondTry} ...${here} />
`;

/**
 * The move made the first time, and once it has been tried again, the coach's.
 * @param {Here} here
 */
function SecondTry({ state }) {
  const { room, turn, legal } = state;
  const [firstTurn] = useState(turn);
  const attempt = lastAttempt.value;
  if (attempt?.code !== room.code) return null;
  const { made, better } = attempt;
  // After a reload the first turn seen may be a later one, so the hand must be looked at too.
  const held = (made.pass ?? [made.card ?? ""]).every((card) => state.view?.hand.includes(card));
  const choosing = turn === firstTurn && legal.length > 0 && held;
  return html`
    <div class="banner guide">
      <${ShownMove}
        label=${t(choosing ? "review.made" : "review.better")}
        move=${choosing ? made : better}
        pack=${KITS[room.game].pack(room.options)}
      />
      <p role="status">${t(choosing ? "practice.before" : "practice.after")}</p>
    </div>
  `;
}

/** @param {Here} here */
function Lessons({ session, state }) {
  const { room, view, legal, turn } = state;
  const [firstTurn] = useState(turn);
  const [welcomed, setWelcomed] = useState(false);
  const taught = useRef(new Set());
  const lastTurn = useRef(/** @type {{view: unknown, legal: Move[]} | null} */ (null));
  // A seat's turn changes only when it has a new decision, so a lesson stays while the bots play.
  const lesson = useMemo(() => {
    const [pack, before] = [KITS[room.game].pack(room.options), lastTurn.current];
    const { once, reminders } = LESSONS[room.game];
    const open = legal.length
      ? [...once.filter((each) => !taught.current.has(each)), ...reminders]
      : [];
    const chosen = open.find((each) => each(view, legal, pack, before));
    taught.current.add(chosen);
    lastTurn.current = { view, legal };
    return () =>
      chosen?.(view, legal, pack, before) || t(legal.length === 1 ? "guide.only" : "guide.alone");
  }, [turn]);
  const welcoming = !welcomed && turn === firstTurn && legal.length > 0;
  return html`
    <div class="banner guide">
      <p role="status">${welcoming ? t(`guide.welcome.${room.game}`) : lesson()}</p>
      <div class=${classes({ answers: true, spare: !welcoming })}>
        <button
          class="button primary"
          aria-disabled=${!legal.length}
          onClick=${() => (welcoming ? setWelcomed(true) : legal.length && session.askHint())}
        >
          ${t(welcoming ? "next" : "guide.show")}
        </button>
      </div>
    </div>
  `;
}
