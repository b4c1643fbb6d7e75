// The eight suit signs, drawn once around the origin for every card to use, and their layouts.
import { html } from "../html.js";

export const Pips = () => html`
  <svg class="sprite" aria-hidden="true">
    <defs>
      <g id="coins" class="drawn">
        <circle r="15" fill="#f2b72e" />
        <circle
          r="12.6"
          fill="none"
          stroke="#a8690a"
          stroke-width="1.2"
          stroke-dasharray="0.1 2.54"
        />
        <circle r="10.4" fill="#fde08a" stroke="#b9770e" />
        <path
          fill="#c2501c"
          stroke="none"
          d="M0-9 1.8-4.3 6.4-6.4 4.3-1.8 9 0 4.3 1.8 6.4 6.4 1.8 4.3 0 9-1.8 4.3-6.4 6.4-4.3 1.8-9 0
           -4.3-1.8-6.4-6.4-1.8-4.3Z"
        />
        <circle r="2.6" fill="#fde08a" stroke="none" />
      </g>
      <g id="cups" class="drawn">
        <path fill="#f2b72e" d="M-2 2h4v6c0 3 7 3 7.5 7h-19c.5-4 7.5-4 7.5-7Z" />
        <ellipse cy="6" rx="4" ry="1.8" fill="#c5302b" />
        <path fill="#c5302b" d="M-12-12h24c0 9-4 15.5-12 15.5S-12-3-12-12Z" />
        <path
          fill="none"
          stroke="#fde08a"
          stroke-width="1.3"
          d="M-9.5-7q3.2 5 6.3 0 3.2 5 6.4 0 3.1 5 6.3 0"
        />
        <rect x="-13.5" y="-15" width="27" height="4" rx="2" fill="#f2b72e" />
      </g>
      <g id="swords" class="drawn">
        <path fill="#8fc1ea" d="M0-25 4.6-17 3.6 10h-7.2L-4.6-17Z" />
        <path fill="#2c69b0" stroke="none" d="M0-24 4.1-17 3.2 10H0Z" />
        <rect x="-2" y="12" width="4" height="9" fill="#c5302b" />
        <path fill="#f2b72e" d="M-9.5 6.5q3 3 9.5 2.5 6.5.5 9.5-2.5 1 7-9.5 6.5-10.5.5-9.5-6.5Z" />
        <circle cy="22" r="2.9" fill="#f2b72e" />
      </g>
      <g id="clubs" class="drawn">
        <path fill="#c5302b" d="M3 3q1-7 7-8 1 7-7 8ZM-3-3q-7 0-7.5-7 7 0 7.5 7Z" />
        <path
          fill="#3f9142"
          d="M-2.5 23c.5-10-1-17-1.5-25l-1.2-9-2.3-4 1.5-1c-1-12 13-12 12 0l1.8 3-2.6 2.5L4 0
           C3 8 2 14 2.5 23q-2.5 3-5 0Z"
        />
        <path fill="none" stroke="#bfe39a" stroke-width="1.3" d="M-2.5-19q-.5 5 .7 10M-.8-3l.4 9" />
        <circle cx="2" cy="-13" r="1.3" fill="#1f5a26" stroke="none" />
        <path fill="#f2b72e" d="M-3 15h6v3.5h-6Z" />
      </g>
      <path
        id="hearts"
        fill="#c5302b"
        d="M0 15C-4 8-14.5 2-14.5-6.5c0-9.5 12-10.5 14.5-1.5 2.5-9 14.5-8 14.5 1.5C14.5 2 4 8 0 15Z"
      />
      <path id="diamonds" fill="#c5302b" d="M0-16Q5-7 12.5 0 5 7 0 16-5 7-12.5 0-5-7 0-16Z" />
      <path
        id="spades"
        fill="#22252e"
        d="M0-16c4 7 14 12 14 19.5 0 7.5-9 9-12.5 3 0 4 1.5 7 4 9h-11c2.5-2 4-5 4-9C-5 12.5-14 11-14 3.5-14-4-4-9 0-16Z"
      />
      <g id="trefoils" fill="#22252e">
        <circle cy="-8" r="7" />
        <circle cx="-8" cy="3.5" r="7" />
        <circle cx="8" cy="3.5" r="7" />
        <path d="M-2.5-3h5C1 7 2 12 5.5 15.5h-11C-2 12-1 7-2.5-3Z" />
      </g>
      <pattern id="weave" width="14" height="14" x="1" y="-2" patternUnits="userSpaceOnUse">
        <path d="M7 0 14 7 7 14 0 7Z" fill="none" stroke="#f3c98b" stroke-width=".9" />
        <circle cx="7" cy="7" r="1.5" fill="#f3c98b" />
      </pattern>
    </defs>
  </svg>
`;

/** @param {string} suit */
export const isLong = (suit) => suit === "swords" || suit === "clubs";

// By rank: the scale, then each sign's place from the middle, with its turn in degrees if any.
const ROUND = [
  "2.45 0,0",
  "1.45 0,-25 0,25",
  "1.08 -21,-34 0,0 21,34",
  "1.2 -20,-25 20,-25 -20,25 20,25",
  "1 -24,-34 24,-34 0,0 -24,34 24,34",
  "1.02 -20,-34 20,-34 -20,0 20,0 -20,34 20,34",
  ".92 -27,-35 27,-35 0,-18 -27,0 27,0 -27,35 27,35",
  ".82 -27,-36 27,-36 0,-18 -27,0 27,0 0,18 -27,36 27,36",
  ".76 -27,-39 27,-39 -27,-13 27,-13 0,0 -27,13 27,13 -27,39 27,39",
  ".76 -27,-39 27,-39 0,-26 -27,-13 27,-13 -27,13 27,13 0,26 -27,39 27,39",
];
const LONG = [
  "2.05 0,0,12",
  "1.8 -19,0 19,0,180",
  "1.45 -27,8 0,-10 27,8",
  "1.02 -19,-26 19,-26 -19,26,180 19,26,180",
  "1.02 -27,-26 27,-26 0,0 -27,26,180 27,26,180",
  "1 -26,-26 0,-26 26,-26 -26,26,180 0,26,180 26,26,180",
  ".98 -32,-26 -10.7,-26 10.7,-26 32,-26 -22,26,180 0,26,180 22,26,180",
];

/** @param {{suit: string, x: number, y: number, scale: number, turn?: number}} props */
export const Pip = ({ suit, x, y, scale, turn = 0 }) => html`
  <use href="#${suit}" transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})" />
`;

/** @param {{suit: string, rank: number}} props */
export function PipLayout({ suit, rank }) {
  const [scale, ...places] = (isLong(suit) ? LONG : ROUND)[rank - 1].split(" ");
  return places.map((place) => {
    const [x, y, turn] = place.split(",").map(Number);
    return Pip({ suit, x: 50 + x, y: 91 + y, scale: Number(scale), turn });
  });
}
