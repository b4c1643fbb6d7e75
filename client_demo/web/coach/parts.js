// What a room shows of the coach.
export { Guide } from "./guide.js";
export { HintReason } from "./hint.js";
export { PracticeEnd } from "./practice-end.js";
export { isPractice, reviewPath } from "./practice.js";
export { SecondTry } from "./second-try.js";
