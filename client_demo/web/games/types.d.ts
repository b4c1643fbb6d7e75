// The shapes that the table's parts share. What the server sends is in ../types.d.ts.

type Sound = "card" | "deal" | "capture" | "shuffle" | "turn" | "fanfare";

/** A deck, as one game draws it. */
interface Pack {
  french: boolean;
  aceHigh?: boolean;
  starred?: Card;
  costs?: Record<Card, number>;
  /** The card that goes by the name of the Uomo Nero. */
  uomoNero?: Card;
}

/** One position as one person sees it, at a live table or in a replay. */
interface Stage<V extends View = View> {
  game: string;
  /** The match's id, at a live table. */
  match?: string | null;
  options: Options;
  pack: Pack;
  view: V;
  events: TableEvent[];
  seats: (SeatInfo | null)[];
  names: string[];
  /** Whose hand is shown. Null for a spectator. */
  seat: number | null;
  turn: number;
  legal: Move[];
  stars: number[];
  /** False when the host has turned the memory aids off. */
  aids?: boolean;
  /** A move to point out. */
  advice: Advice | null;
  /** The move of the lesson on screen, in a guided deal. */
  taught?: Move;
  /** Draws the facts behind `advice`. */
  Reason?: (props: { stage: Stage; move: Move; facts: Fact[] }) => Child;
  play: (move: Move) => void;
  /** The move that has been played here, and that `view` does not have yet. */
  sent?: Move | null;
  /** The last move played here, if it did not count, and why. */
  returned?: { move: Move; text: string } | null;
  /** Nothing is left to score, so the server plays out the deal. */
  foregone?: boolean;
  /** What stands in place of the prompt and the button. Without `hands`, the others' stay hidden. */
  replay?: { hands?: Card[][]; prompt: Child; action: Child };
}

interface Foreseen {
  view: CaptureView | CassinoView | TrickView;
  events: TableEvent[];
}

/** Where cards come from and go to, by seat. `held` cards wait on the table before they leave. */
interface Journeys {
  from: Record<Card, number>;
  to: Record<Card, number>;
  held?: boolean;
}

/** Cards with signs such as "+" between them, then the sentences that explain them. */
type LessonStep = [picture: string, ...sentences: (string | false)[]];

/** All that the client needs to know about a game. */
interface GameKit {
  family: "capture" | "trick";
  pack(options: Options): Pack;
  /** The cards that are taken out of the deck before it is shuffled for that many seats. */
  leftOut?(seats: number): Card[];
  /** How many cards each seat is dealt first, and how many then go face up. */
  handSize(options: Options, seats: number): number;
  faceUp(options: Options): number;
  /** Whether the rules shuffle again when these cards would go face up. */
  redeals?(table: Card[]): boolean;
  lowestWins?: boolean;
  /** The name that the game goes by under these options, if it has another. */
  title?(options: Options): string | undefined;
  /** The cards that one seat may try to take every one of. */
  penalties?(pack: Pack): Card[];
  /** The table once a seat has made this legal move, as far as that seat can know. */
  foresee(view: View, seat: number, move: Move): Foreseen;
  Board(props: { stage: Stage }): Child;
  /** What a seat has won in this deal: as a figure on its plate, and as cards beside it. */
  Tally?(props: { stage: Stage; seat: number }): Child;
  Pile?(props: { stage: Stage; seat: number }): Child;
  /** An event in words, for screen readers and replays. */
  tell(event: TableEvent, stage: Stage): string | null;
  sound(event: TableEvent, stage: Stage): Sound | null;
  /** Three cards for the home page. */
  cover: string;
  lesson(options: Options, seats: number): (LessonStep | false)[];
  /** A picture for each option that adds a rule when it is true. Its text is `lesson.rule.NAME`. */
  houseRules?: Record<string, string>;
}

/** What sets one trick-taking game apart from the others. */
interface TrickRules {
  pack(options: Options): Pack;
  /** What a trick scores before its penalties. */
  trickPoints: number;
  lowestWins?: boolean;
  penalties(pack: Pack): Card[];
  /** The card that is worth taking under these options, if there is one. */
  prize?(options: Options): Card | undefined;
  /** Why a card cannot be played, when following suit is not the reason. */
  whyNot(stage: Stage<TrickView>, card: Card): string;
}
