// What the server sends (see protocol/), and the shapes that the client's parts share.

type Child = import("preact").ComponentChildren;
type Card = string;
type Level = "easy" | "medium" | "hard";
type OptionValue = boolean | number | string | number[] | null;
type Options = Record<string, OptionValue>;

interface Move {
  card?: Card;
  take?: Card[];
  pass?: Card[];
}

interface SeatInfo {
  name: string;
  bot: Level | null;
  away?: boolean;
  stand_in?: boolean;
  ready?: boolean;
}

interface RoomInfo {
  code: string;
  game: string;
  phase: "lobby" | "playing" | "finished";
  match: string | null;
  seats: (SeatInfo | null)[];
  options: Options;
  private: boolean;
  host: number | null;
  spectators: number;
  turn_seconds?: number;
  rated?: boolean;
  daily?: string;
  commitment?: string;
  next_commitment?: string;
  seed?: string;
  solo_score?: number;
}

interface Sheet {
  points: number[];
  lines: { kind: string; counts: number[]; points: number[] }[];
}

interface View {
  deal: number;
  totals: number[];
  max_deals: number;
  winners: number[];
  sheet: Sheet | null;
  dealer: number;
  to_move: number[];
  hand: Card[];
  hand_sizes: number[];
  received?: Card[];
}

interface CaptureView extends View {
  table: Card[];
  stock: number;
  captured: number[];
  sweeps: number[];
  last_capture: { seat: number; card: Card | null; take: Card[]; sweeps: number } | null;
}

interface Laid {
  seat: number;
  card: Card;
}

interface Trick {
  winner: number;
  cards: Laid[];
  points: number;
}

interface PeppaView extends View {
  trick: Laid[];
  last_trick: Trick | null;
  points: number[];
  pass_step: number;
  passing: boolean;
  passed: Card[];
  received: Card[];
}

type TableEvent =
  | { type: "played"; seat: number; card: Card; take: Card[]; sweeps: number }
  | { type: "opening"; seat: number; take: Card[]; sweeps: number }
  | { type: "leftovers"; seat: number; take: Card[] }
  | { type: "laid"; seat: number; card: Card }
  | { type: "trick"; seat: number; points: number }
  | { type: "chose" | "timed_out"; seat: number }
  | { type: "dealt"; deal: number; dealer: number }
  | { type: "scored"; deal: number; points: number[] }
  | { type: "chat"; seat: number | null; name: string; text: string }
  | { type: "reaction"; seat: number | null; name: string; reaction: string }
  | { type: "refilled" | "passed" | "last_deal" };

interface State {
  type: "state";
  version: number;
  room: RoomInfo;
  seat: number | null;
  turn: number;
  legal: Move[];
  view: View | null;
  events: TableEvent[];
  is_host?: boolean;
  can_hint?: boolean;
  stars?: number[];
  clock_ms?: number;
}

interface Advice {
  move: Move;
  reason: string;
}

type Answer = { type: "ack"; id: string } | ({ type: "hint"; id: string; turn: number } & Advice);
type Reply =
  | State
  | Answer
  | { type: "pong" }
  | { type: "error"; id: string | null; code: string; message: string };

interface Schema {
  type?: string;
  enum?: string[];
  anyOf?: Schema[];
  prefixItems?: Schema[];
  minimum?: number;
  maximum?: number;
  default?: OptionValue;
  "x-seats"?: number[];
}

interface GameInfo {
  id: string;
  title: string;
  seats: number[];
  presets: { name: string; options: Options }[];
  options: { properties: Record<string, Schema> };
  daily: boolean;
}

interface Listing {
  code: string;
  game: string;
  phase: RoomInfo["phase"];
  seats: (SeatInfo | null)[];
  options: Options;
  daily: string | null;
  seat: number | null;
  your_turn: boolean;
}

interface Picture {
  url: string;
  qr: string;
}

interface Placing {
  rank: number;
  name: string;
  score: number;
  you: boolean;
}

interface Me {
  name: string;
  games: Record<
    string,
    { played: number; won: number; best_solo: number | null; rating: number | null }
  >;
}

interface DailyRecord {
  today: string;
  streak: number;
  days: { date: string; rank: number; score: number }[];
}

interface Summary {
  match: string;
  game: string;
  options: Options;
  players: SeatInfo[];
  points: number[][];
  totals: number[];
  winners: number[];
  finished: string;
  rated: boolean;
  daily: string | null;
  sealed_until: string | null;
  seat: number | null;
}

interface Frame {
  seat: number | null;
  move: Move | null;
  view: View;
  hands: Card[][];
  events: TableEvent[];
}

interface Note {
  frame: number;
  better: Move;
  cost: number;
  reason: string;
}

interface MatchRecord {
  deals: { deck: Card[]; seed?: string; commitment?: string }[];
}

/** A deck, as one game draws it. */
interface Pack {
  french: boolean;
  aceHigh?: boolean;
  starred?: Card;
  costs?: Record<Card, number>;
}

/** One position as one person sees it, at a live table or in a replay. */
interface Stage<V extends View = View> {
  game: string;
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
  /** A move to point out. */
  advice: Advice | null;
  play: (move: Move) => void;
  /** In a replay, every hand, and what stands in place of the prompt and the button. */
  replay?: { hands: Card[][]; prompt: Child; action: Child };
}

/** Where cards come from and go to, by seat. `held` cards wait on the table before they leave. */
interface Journeys {
  from: Record<Card, number>;
  to: Record<Card, number>;
  held?: boolean;
}

/** All that the client needs to know about a game. */
interface GameKit {
  pack(options: Options): Pack;
  Board(props: { stage: Stage }): Child;
  Tally(props: { stage: Stage; seat: number }): Child;
  tell(event: TableEvent, stage: Stage): string | null;
  /** Whether the rules keep this shuffle. */
  keeps(deck: Card[], seats: number): boolean;
  /** The cards that go to hands, in the order dealt. */
  dealt(deck: Card[], seats: number): Card[];
  /** For the home page, and for each step of how-to-play. Signs such as "+" may come between. */
  cover: string;
  lessons: string[];
}
