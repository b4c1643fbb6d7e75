// The inks and strokes that every picture is made of. A picture is an object of named parts, which
// are painted in the order written.
import { h } from "preact";

/** @typedef {object | false | "" | undefined} Art An SVG element, or a list or an object of them. */
/** @typedef {{scale?: number, turn?: number, flip?: boolean}} Pose */

export const INK = "#2e2019";
export const WHITE = "#fffdf6";
export const GOLD = "#f6bf2f";
export const OCHRE = "#d18a1b";
export const RED = "#cf2f28";
export const WINE = "#8f1f26";
export const BLUE = "#2467b3";
export const NAVY = "#1b3a6b";
export const SKY = "#a9d2ee";
export const GREEN = "#2f8f4a";
export const PINE = "#1c5f38";
export const BROWN = "#8a5226";
export const SKIN = "#f9d6b3";
export const SILVER = "#dcdfe2";
export const BLACK = "#24232b";

/**
 * @param {Art} art
 * @returns {any[]}
 */
const elements = (art) =>
  !art ? [] : "props" in art ? [art] : Object.values(art).flatMap(elements);

/**
 * @param {Record<string, unknown>} attributes
 * @param {Art} art
 */
export const group = (attributes, art) => h("g", attributes, elements(art));

/**
 * A whole picture, with the outline that its shapes inherit.
 * @param {Art} art
 */
export const inked = (art, width = 0.7) =>
  group(
    { stroke: INK, "stroke-width": width, "stroke-linejoin": "round", "stroke-linecap": "round" },
    art,
  );

/** @type {(fill: string, d: string) => Art} An outlined area. */
export const shape = (fill, d) => h("path", { fill, d });

/** @type {(fill: string, d: string) => Art} An area with no outline. */
export const patch = (fill, d) => h("path", { fill, d, stroke: "none" });

/** @type {(d: string) => Art} A shadow over whatever lies beneath. */
export const shade = (d) => patch("#2a10083a", d);

/** @type {(d: string, stroke?: string, width?: number) => Art} */
export const line = (d, stroke = INK, width = 0.5) =>
  h("path", { d, fill: "none", stroke, "stroke-width": width });

/** @type {(d: string, stroke: string, size: number, gap?: number) => Art} Dots along a line. */
export const beads = (d, stroke, size, gap = size * 1.7) =>
  h("path", { d, fill: "none", stroke, "stroke-width": size, "stroke-dasharray": `.01 ${gap}` });

/** @type {(d: string, colour: string, width: number) => Art} An outlined strip, such as a hem. */
export const band = (d, colour, width) => [line(d, INK, width + 1.1), line(d, colour, width)];

/** @type {(fill: string, cx: number, cy: number, rx: number, ry?: number) => Art} */
export const disc = (fill, cx, cy, rx, ry = rx) => h("ellipse", { fill, cx, cy, rx, ry });

/** @type {(fill: string, cx: number, cy: number, r: number) => Art} A disc with no outline. */
export const dot = (fill, cx, cy, r) => h("circle", { fill, cx, cy, r, stroke: "none" });

/** @type {(x: number, y: number, art: Art, pose?: Pose) => Art} */
export const put = (x, y, art, { scale = 1, turn = 0, flip = false } = {}) =>
  group(
    { transform: `translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})` },
    art,
  );

/** @type {(art: Art, x?: number) => Art} Something and its reflection about an upright line. */
export const mirrored = (art, x = 0) => [art, put(2 * x, 0, art, { flip: true })];

/** @type {(art: Art) => Art} Something and its copy upside down, at the card's other end. */
export const twoWay = (art) => [art, put(100, 150, art, { turn: 180 })];

/**
 * The outline of a sun, a ruff or a flower about the origin. With a `bulge`, its rays are petals.
 * @param {number} count
 * @param {number} inner
 * @param {number} outer
 */
export function rays(count, inner, outer, bulge = false) {
  /** @type {(step: number, radius: number) => string} */
  const point = (step, radius) => {
    const angle = (2 * Math.PI * step) / count;
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  };
  const ray = (/** @type {number} */ n) =>
    bulge
      ? `C${point(n - 0.45, outer)} ${point(n + 0.45, outer)} ${point(n + 0.5, inner)}`
      : `L${point(n, outer)} ${point(n + 0.5, inner)}`;
  return `M${point(-0.5, inner)}${Array.from({ length: count }, (_, n) => ray(n)).join("")}Z`;
}

/** @param {string} text Groups of numbers, such as "1,2 3,4". */
export const points = (text) => text.split(" ").map((each) => each.split(",").map(Number));
