// The drawings behind the portraits, each about a head at the origin.
import {
  band,
  beads,
  BLACK,
  BLUE,
  BROWN,
  disc,
  dot,
  GOLD,
  GREEN,
  INK,
  line,
  mirrored,
  NAVY,
  OCHRE,
  patch,
  PINE,
  put,
  rays,
  RED,
  shape,
  SILVER,
  SKY,
  WHITE,
  WINE,
} from "./drawing.js";
import { head } from "./heads.js";

/** @typedef {import("./drawing.js").Art} Art */

const TAN = "#e3ac7c";
const DARK = "#a86c45";
const SHOULDERS = "M-19 22c1-7 8-8 14-9.5h10c6 1.5 13 2.5 14 9.5Z";
const GLASSES = line("M-1 -1.2a3.5 3.5 0 1 0 0 .1h2a3.5 3.5 0 1 0 0-.1", INK, 0.8);

/** @type {(wall: string, coat: string, parts: Art) => Art} */
const bust = (wall, coat, parts) => [dot(wall, 0, 0, 32), shape(coat, SHOULDERS), parts];

export const NOBODY = [
  dot("#ddd0b8", 0, 0, 32),
  patch("#94826a", SHOULDERS),
  dot("#94826a", 0, 0, 10),
];

/** @type {Record<string, Art>} */
export const PEOPLE = {
  grandmother: bust("#d9c3e6", "#6d3f8f", {
    bun: disc(SILVER, 0, -15, 6, 5),
    head: head(
      {
        build: "round",
        nose: "snub",
        lined: true,
        view: "front",
        hair: "curls",
        colour: SILVER,
        mood: "merry",
        lips: true,
      },
      GLASSES,
    ),
    pearls: beads("M-7 14q7 8 14 0", WHITE, 2, 2.2),
  }),
  grandfather: bust("#c8dfb4", BROWN, {
    head: head({
      nose: "strong",
      lined: true,
      hair: "bald",
      colour: WHITE,
      beard: "moustache",
      mood: "merry",
    }),
    cap: shape("#66707a", "M-11-4c-4-14 15-15 21-6l5 5Q2-9-11-4Z"),
    peak: line("M-10-7q10-5 20-3"),
  }),
  dancer: bust("#fbd9a0", RED, {
    head: head({ build: "lean", hair: "bun", colour: BLACK, skin: TAN, lips: true }),
    carnation: put(-9, -7, [
      shape(RED, rays(7, 3.5, 6.5, true)),
      shape(WINE, rays(5, 1.5, 3.5, true)),
    ]),
    earring: line("M-8.5 4a2.6 2.6 0 1 0 .1 0", GOLD, 1.1),
    spots: beads("M-15 18l7-2M8 16l8 3", WHITE, 2),
  }),
  sailor: bust("#a9d8ee", WHITE, {
    stripes: line("M-13 16h26M-17 19h34", NAVY, 1.5),
    head: head({ build: "round", hair: "short", colour: "#c4611f", beard: "trim", mood: "merry" }),
    cap: [
      disc(RED, 0, -17, 2.5),
      shape(WHITE, "M-10-8c-9-11 29-11 20 0Z"),
      band("M-9.5-7.5q10-3 19 0", NAVY, 2.2),
    ],
  }),
  cook: bust("#f4b7a4", WHITE, {
    head: head({
      build: "round",
      nose: "strong",
      view: "front",
      hair: "short",
      colour: BLACK,
      skin: TAN,
      beard: "moustache",
      mood: "merry",
    }),
    toque: shape(
      WHITE,
      "M-9-6v-4c-7-3-3-10 3-7 2-4 10-4 12 0 6-3 10 4 3 7v4q-9-2-18 0Zm0-3.5q9-2 18 0",
    ),
    kerchief: shape(RED, "M-6 13q6 4 12 0l-4 5 2 4h-8l2-4Z"),
  }),
  painter: bust("#b5e0d6", BLUE, {
    head: head({ nose: "snub", hair: "bob", colour: "#c4611f", lips: true, mood: "merry" }),
    beret: [
      line("M-1-16l1-3", INK, 1.4),
      shape(WINE, "M-12-4c-10-8 8-16 19-11 6 3 4 7 1 6Q-2-10-12-4Z"),
    ],
  }),
  student: bust("#fbe38e", GREEN, {
    head: head(
      { nose: "snub", view: "front", hair: "short", colour: BLACK, skin: DARK, mood: "merry" },
      GLASSES,
    ),
    collar: mirrored(shape(WHITE, "M0 18-5 12l-3 2 3 6Z")),
  }),
  singer: bust("#f5bfd0", GOLD, {
    hair: put(0, -3, shape(BLACK, rays(13, 14.5, 17.5, true))),
    head: head({
      build: "round",
      nose: "snub",
      hair: "curls",
      colour: BLACK,
      skin: DARK,
      lips: true,
      mood: "merry",
    }),
    ribbon: band("M-11-6q8-11 20-4", OCHRE, 2),
    earring: disc(GOLD, -9, 7, 2),
  }),
  gardener: bust("#bfe0f5", PINE, {
    head: head({ nose: "snub", hair: "long", colour: "#e9b44c", lips: true }),
    hat: [
      disc("#f3d88a", 0, -9.5, 18, 3.8),
      shape("#f3d88a", "M-9-10c0-11 18-11 18 0q-9 2-18 0Z"),
      band("M-8.5-11q8.5 2 17 0", RED, 1.6),
    ],
  }),
  gentleman: bust("#e6d3b3", NAVY, {
    head: head({
      build: "lean",
      nose: "strong",
      hair: "short",
      colour: "#5a3820",
      beard: "goatee",
    }),
    hat: [
      shape(BLACK, "M-9-9l1-10H8L9-9Z"),
      disc(BLACK, 0, -8.5, 15, 2),
      line("M-8-11.5H8", RED, 1.6),
    ],
    tie: shape(RED, "M-5 14.5 5 20v-5.5L-5 20Z"),
  }),
  traveller: bust("#fbd0a8", "#1f8a8a", {
    head: head({ view: "front", skin: TAN, lips: true, mood: "merry" }),
    wrap: shape(
      "#2aa7a0",
      "M0-9C-13-6-10 10 0 13 10 10 13-6 0-9ZM0-16c16 0 18 25 7 34l-7 2-7-2C-18 9-16-16 0-16Z",
    ),
    coins: beads("M-10-4q3-6 10-7 7 1 10 7", GOLD, 1.5),
  }),
  cat: bust("#c5cdf0", "#ee9a3a", {
    face: shape("#ee9a3a", "M-12-4-13-17l9 6h8l9-6-1 13C19 18-19 18-12-4Z"),
    muzzle: [patch(WHITE, "M0 1c10 4 7 11 0 11S-10 5 0 1Z"), shape("#e07a7a", "M-2 3h4L0 5.5Z")],
    half: mirrored([
      patch("#f6c1b0", "M-10.5-7-11-13l4.5 3Z"),
      disc("#b9dc6a", -5.5, -1, 2.8, 2.4),
      line("M-5.5-2.2V.2", INK, 1.4),
      line("M0 5.5q-1 4-4 1.5M-7 5l-11-2M-7 7l-10 2"),
      line("M0-10v5M-3-10l.5 3", BROWN, 1.1),
    ]),
    collar: [band("M-7 13q7 4 14 0", RED, 2), disc(GOLD, 0, 17, 2)],
  }),
};

/** @type {Record<string, (wall: string) => Art>} */
export const ROBOTS = {
  easy: (wall) =>
    bust(wall, "#7cc48a", {
      aerial: [line("M0-11v-5", SILVER, 1.2), disc(GOLD, 0, -17, 2.4)],
      bolts: band("M-15 1h30", SILVER, 5),
      head: shape("#9fdba6", "M-13 13V0c0-16 26-16 26 0v13Zm0-9h26"),
      rivets: beads("M-10.5 6.5v4M10.5 6.5v4M-4-8.5h8", PINE, 1.4, 3.9),
      eyes: mirrored([
        disc(SILVER, -5.5, -1.5, 4.6),
        disc(GOLD, -5.5, -1.5, 3),
        dot(INK, -5.5, -1.5, 1.4),
      ]),
      grille: shape(WHITE, "M-7 6.5H7L5 11H-5Zm4.5 0V11m5-4.5V11"),
    }),
  medium: (wall) =>
    bust(wall, BLUE, {
      aerials: mirrored([line("M-7-11l-3-5", SILVER, 1.2), disc(RED, -10, -16, 1.9)]),
      bolts: shape(GOLD, "M-16-4h32v9h-32Z"),
      head: shape(SKY, "M-10-12h20q3 0 3 3v19q0 3-3 3h-20q-3 0-3-3V-9q0-3 3-3Z"),
      screen: shape(NAVY, "M-10-7h20v9h-20Z"),
      eyes: line("M-5-3.5v2M5-3.5v2", "#7df3ff", 4),
      grille: shape(WHITE, "M-7 5.5H7V10H-7Zm3.5 0V10M0 5.5V10m3.5-4.5V10"),
    }),
  hard: (wall) =>
    bust(wall, WINE, {
      fins: mirrored(shape(GOLD, "M-12 5-17-1v-14l6 8Z")),
      head: shape("#b4bcc8", "M-7-15H7l6 7V5L6 14H-6L-13 5V-8Z"),
      crest: shape(RED, "M-3-18h6L2-8h-4Z"),
      visor: shape(BLACK, "M-12-7 0-4l12-3v7L0 3-12 0Z"),
      eyes: mirrored(patch("#ff5340", "M-10-4.5-2-2v2l-7-1Z")),
      grille: line("M-4.5 6.5v4M-1.5 7v5m3-5v5m3-5.5v4", INK, 1.2),
    }),
};
