// What each bot is named after, small enough to be served beside its portrait.
import { beads, BROWN, disc, GOLD, line, OCHRE, rays, shape, SKY, WHITE, WINE } from "./drawing.js";

const SAUCER = disc(WHITE, 0, 5, 7.5, 1.8);

/** @type {Record<string, {wall: string, art: import("./drawing.js").Art}>} */
export const TREATS = {
  Café: {
    wall: "#7a5238",
    art: [
      SAUCER,
      line("M4-1c5-1 4 5-1 4", WHITE, 1.3),
      shape(WHITE, "M-5-3c0 11 10 11 10 0Z"),
      disc("#4a2c17", 0, -3, 5, 1.6),
    ],
  },
  Anís: { wall: "#3f8a7c", art: [shape(BROWN, rays(8, 2.6, 7.5)), disc(GOLD, 0, 0, 1.6)] },
  Turrón: {
    wall: "#c2873a",
    art: [shape(WHITE, "M-7-2 4-5l3 3v4L-4 6l-3-3Z"), beads("M-4 1 5-2M-2 3.5 5 1", OCHRE, 1.7)],
  },
  Amaro: {
    wall: "#a8505e",
    art: [shape(SKY, "M-5-6H5L4 6h-8Z"), shape(WINE, "M-4.6-2h9.2L4 4.5h-8Z")],
  },
  Grappa: {
    wall: "#7b63b0",
    art: [
      line("M0 1v5m-3 .5h6", WHITE, 1.3),
      shape(WHITE, "M-2.5-8h5c-2 4 6 10-2.5 10S-.5-4-2.5-8Z"),
    ],
  },
  Flan: {
    wall: "#4f86c0",
    art: [SAUCER, shape(GOLD, "M-4-4h8l2 8q-6 2.5-12 0Z"), disc(BROWN, 0, -4, 4, 1.7)],
  },
};
