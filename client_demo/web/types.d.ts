// Short names for parts of the protocol. Its own types (State, RoomInfo, the views, TableEvent and
// the bodies of the API) are generated from the server's descriptions by scripts/types.js.

type Child = import("preact").ComponentChildren;
type Card = string;
type Level = NonNullable<SeatInfo["bot"]>;
type Options = RoomInfo["options"];
type OptionValue = Options[string];
type Summary = MatchSummary;
type Advice = Pick<Hint, "move" | "reason" | "facts">;
type Answer = Ack | Hint;
type Reply = ServerMessage;

/** The part of JSON Schema that describes a game's options. */
interface Schema {
  type?: string;
  enum?: string[];
  anyOf?: Schema[];
  prefixItems?: Schema[];
  minimum?: number;
  maximum?: number;
  default?: OptionValue;
  "x-seats"?: number[];
  /** The option applies only while this other one is not false. */
  "x-needs"?: string;
}
