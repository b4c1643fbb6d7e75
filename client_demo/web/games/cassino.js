// Cassino.
import { cardName } from "../cards/deck.js";
import { t } from "../words.js";
import { CassinoBoard } from "./capture/cassino-board.js";
import { capturing } from "./capture/kit.js";

/** @type {GameKit} */
export const cassino = {
  ...capturing,
  pack: () => ({ french: true, starred: "10d" }),
  handSize: () => 4,
  Board: CassinoBoard,
  tell(event, stage) {
    if (event.type !== "built") return capturing.tell(event, stage);
    const card = cardName(event.card, stage.pack);
    return t("told.built", { name: stage.names[event.seat], card, n: event.build });
  },
  cover: "2s 1c 10d",
  lesson: ({ sweeps }) => [
    ["8h → 8c · 5d + 3s", t("lesson.cassino.1")],
    ["12h → 12c", t("lesson.cassino.2")],
    ["3h + 5c = 8 ← 8s", t("lesson.cassino.3")],
    ["3h 5c + 2d = 10", t("lesson.cassino.4")],
    ["4h · 4c · 3d + 1s", t("lesson.cassino.5")],
    ["10d 2s 1h 9s", t("lesson.cassino.6"), Boolean(sweeps) && t("lesson.cassino.sweeps")],
  ],
  houseRules: { free_trail: "6h ↓ 6c 9s" },
};
