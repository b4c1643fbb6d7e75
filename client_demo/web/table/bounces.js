// A tap can close a dialog or move the cards, so that its bounce lands on something else. The table
// therefore watches every tap on the page, and not only its own.
import { useState } from "preact/hooks";
import { isBounce, steadyFilter } from "./gestures.js";

let last = { at: -Infinity, x: 0, y: 0 };
let bounced = false;
/** Someone who has pressed a key since their last tap means the next one. */
let keys = 0;

addEventListener("keydown", () => (keys++, (last = { ...last, at: -Infinity })), { capture: true });

addEventListener(
  "click",
  ({ timeStamp: at, clientX: x, clientY: y, detail }) => {
    // A click that is made by a key has no `detail`, and no place.
    bounced = detail > 0 && isBounce({ at, x, y }, last);
    if (detail > 0) last = { at, x, y };
  },
  { capture: true },
);

/** A test that passes each gesture unless it is a bounce, on the same thing or the same spot. */
export function useSteadyFilter() {
  const [since] = useState({ keys, isSteady: steadyFilter() });
  return (/** @type {import("./gestures.js").Gesture} */ gesture) => {
    if (since.keys !== keys) Object.assign(since, { keys, isSteady: steadyFilter() });
    return since.isSteady(gesture) && !(bounced && "at" in gesture);
  };
}
