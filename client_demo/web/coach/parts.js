// What a room shows of the coach.
export { HintReason } from "./hint.js";
export { Lessons } from "./lessons.js";
export { PracticeEnd } from "./practice-end.js";
export { isPractice, reviewPath } from "./practice.js";
export { SecondTry } from "./second-try.js";
