// The figures and letters of the corners. They are drawn, so that no font can change their width.
import { h } from "preact";

/** @type {Record<string, string>} Strokes in a box 11 wide and 18 high. */
const GLYPHS = {
  0: "M5.5 0C1.5 0 0 4 0 9s1.5 9 5.5 9S11 14 11 9 9.5 0 5.5 0Z",
  1: "M1.5 3.5 6 0v18M1.5 18h9",
  2: "M.5 4C1-1.3 10.5-1.5 10.5 4.7 10.5 10 1 12 .5 18H11",
  3: "M1 0h9L4.5 7C13 6.5 13 18 5.2 18Q1.5 18 0 15",
  4: "M8.5 18V0L-.5 12.5H12",
  5: "M10 0H2L1 8C13.5 3 14 18 5.2 18Q1.5 18 0 15.3",
  6: "M9 0C3 0 0 5 0 12c0 8 11 8 11 .3C11 5.5 2 5.5 0 11",
  7: "M0 2.5V0h11Q4.5 8 4 18",
  8: "M5.5 8.3C-.7 7-.7 0 5.5 0s6.2 7 0 8.3C-2 9.5-1.7 18 5.5 18s7.5-8.5 0-9.7Z",
  9: "M2 18c6 0 9-5 9-12C11-2 0-2 0 5.7 0 12.5 9 12.5 11 7",
  A: "M-.5 18 5.5 0l6 18M1.7 12.7h7.6",
  D: "M-1 0h5c9.5 0 9.5 18 0 18h-5M1 0v18",
  J: "M4.5 0H11M8.5 0v13C8.5 19.5 0 19.5 0 13.5",
  K: "M.3 0v18M10.5 0 .5 11M4.5 7.3 11 18",
  Q: "M5.5 0C1.5 0-.3 4-.3 9s1.8 9 5.8 9 5.8-4 5.8-9-1.8-9-5.8-9ZM6 13l5.5 6.3",
  R: "M.3 18V0h5c7 0 7 9.5 0 9.5h-5M5.5 9.5 11 18",
  V: "M-.5 0l6 18 6-18",
};
const NARROW_ONE = "M-2 2.5 1.5 0v18";

/**
 * One or two characters, centred on the origin: at most 22 wide and 22 high, strokes included.
 * @param {string} text
 * @param {string} stroke
 */
export function lettering(text, stroke, weight = 3.5) {
  /** @type {(d: string, transform: string) => any} */
  const glyph = (d, transform) => h("path", { d, transform });
  const [first, second] = text;
  return h(
    "g",
    {
      class: "index",
      "data-index": text,
      fill: "none",
      stroke,
      "stroke-width": weight,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    second
      ? [
          glyph(NARROW_ONE, "translate(-6.8 -9) scale(.85 1)"),
          second === "1"
            ? glyph(NARROW_ONE, "translate(3.5 -9) scale(.85 1)")
            : glyph(GLYPHS[second], "translate(-.4 -9) scale(.8 1)"),
        ]
      : glyph(GLYPHS[first], "translate(-5.5 -9)"),
  );
}
