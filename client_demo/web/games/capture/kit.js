// What the kits of the capturing games share.
import { cardName, cardNames } from "../../cards/deck.js";
import { t } from "../../words.js";
import { CaptureBoard } from "./board.js";
import { sweepsScore } from "./fanfare.js";
import { foresee } from "./foresight.js";
import { Pile } from "./pile.js";

/** @type {GameKit["tell"]} */
function tell(event, { names, pack, game, options }) {
  if (!("take" in event)) return event.type === "refilled" ? t("told.refilled") : null;
  const values = { name: names[event.seat], cards: cardNames(event.take, pack) };
  if (event.type === "leftovers") return t("told.leftovers", values);
  if (event.type === "opening") return t("told.opening", { ...values, n: 15 * event.sweeps });
  const card = cardName(event.card, pack);
  const told = t(event.take.length ? "told.captured" : "told.played", { ...values, card });
  return event.sweeps && sweepsScore(options) ? `${told} ${t(`sweep.${game}`)}` : told;
}

/** @type {GameKit["sound"]} */
function sound(event, { options }) {
  if (event.type === "dealt") return "shuffle";
  if (event.type === "refilled") return "deal";
  if (!("take" in event)) return "card" in event ? "card" : null;
  if ("sweeps" in event && event.sweeps && sweepsScore(options)) return "fanfare";
  return event.take.length ? "capture" : "card";
}

/** @type {Omit<GameKit, "cover" | "lesson">} */
export const capturing = {
  family: "capture",
  pack: () => ({ french: false, starred: "7o" }),
  handSize: () => 3,
  faceUp: () => 4,
  Board: CaptureBoard,
  Pile,
  foresee,
  tell,
  sound,
};
