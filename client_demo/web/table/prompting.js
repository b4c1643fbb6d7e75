// What the table says when a gesture comes to nothing.
import { useState } from "preact/hooks";
import { listed, t } from "../words.js";

/** @typedef {{text: string}} Notice A new one is announced again, even with the same text. */

/** @param {Stage} stage */
export function whoseTurn({ view, names, seat, foregone }) {
  if (view.winners.length) return t("match.over");
  if (view.sheet) return t("deal.over");
  if (foregone) return t("turn.foregone");
  const others = view.to_move.filter((each) => each !== seat).map((each) => names[each]);
  return others.length ? t("turn.waiting", { name: listed(others) }) : "…";
}

/**
 * A refusal that lasts until the table moves on or a hint comes. Empty text takes it away.
 * @param {Stage} stage
 * @returns {[Notice | null, (text: string) => void]}
 */
export function useRefusal({ turn, advice, legal, view }) {
  const [refusal, setRefusal] = useState({ moment: "", advice, text: "" });
  const moment = `${turn} ${view.to_move} ${legal.length}`;
  const holds = refusal.text && refusal.moment === moment && refusal.advice === advice;
  return [holds ? refusal : null, (text) => setRefusal({ moment, advice, text })];
}
