// The court cards. Each wears its suit's colour and holds its sign.
import { html } from "../html.js";
import { isLong, Pip } from "./pips.js";

const GOLD = "#f2b72e";
const SKIN = "#f8d5b0";
const WHITE = "#fffaf0";

/** @param {{x: number, y: number, scale?: number}} props */
const Head = ({ x, y, scale = 1 }) => html`
  <g transform="translate(${x} ${y}) scale(${scale})">
    <ellipse rx="11.5" ry="13" fill=${SKIN} />
    <g stroke="none">
      <circle cx="-4.5" cy="-1" r="1.4" fill="#3a2a1c" />
      <circle cx="4.5" cy="-1" r="1.4" fill="#3a2a1c" />
      <circle cx="-7" cy="4" r="2.3" fill="#f0a08c" />
      <circle cx="7" cy="4" r="2.3" fill="#f0a08c" />
    </g>
    <path fill="none" d="M0 0l-1.3 3.6h1.8M-3 7q3 2.4 6 0" />
  </g>
`;

const Page = () => html`
  <path class="robe" d="M32 143c0-24 4-36 19-39h14c15 3 25 10 27 25v14Z" />
  <path fill=${WHITE} d="M52 104h12l2 39H50Z" />
  <path fill="none" stroke=${GOLD} stroke-width="2.4" d="M42 113l-2 29M76 112l4 30" />
  <path fill="none" d="M53 116l10 5-10 5 10 5-10 5" />
  <path fill="#7a4a22" d="M44 78c-3 12-3 18 1 22h26c4-4 4-10 1-22Z" />
  <path fill=${WHITE} d="M46 103q12-9 24 0l-5 8-7-5-7 5Z" />
  <${Head} x="58" y="87" />
  <path fill=${WHITE} d="M64 68c2-13 12-19 23-19-2 11-9 19-23 19Z" />
  <path fill="none" d="M64 68q8-10 18-15" />
  <path class="robe" d="M42 78c-7-9 6-16 19-15s20 9 13 15Z" />
  <path fill=${GOLD} d="M44 76h28v4.5H44Z" />
`;

const Rider = () => html`
  <path class="robe" d="M57 116c0-20 2-31 10-34h10c9 3 14 13 15 34Z" />
  <${Head} x="72" y="73" scale=".8" />
  <path fill="#c5302b" d="M72 59c-1-11 8-16 17-11-6 1-8 9-17 11Z" />
  <path fill="#b9c4cf" d="M61 70c0-16 22-16 22 0q-11-5-22 0Z" />
  <path fill="#5b3a1e" d="M43 78c16 1 24 17 26 36l-14 3Z" />
  <path
    fill=${WHITE}
    d="M34 143c0-11 5-18 8-29-5 2-9 3-13 8-4 5-15 2-15-6 3-9 12-21 20-29l1-12 8 8c13 3 17 18 19 31
       10 2 22-1 30 1v28Z"
  />
  <path class="robe" d="M63 114q15 2 29 0v29H63Z" />
  <path fill="none" stroke=${GOLD} stroke-width="2.4" d="M67 117v25M67 137h24" />
  <path
    fill="none"
    stroke="#a8322a"
    stroke-width="1.8"
    d="M19 107l10 13M24 113l18-24M27 118q22 8 38-14M37 131q14 6 26-2"
  />
  <circle cx="32" cy="97" r="1.7" fill="#3a2a1c" />
  <circle cx="18.5" cy="116" r=".8" />
  <circle cx="66" cy="103" r="3.4" fill=${SKIN} />
`;

const Queen = () => html`
  <path fill="#c9862b" d="M44 74c-7 13-2 22-8 36h44c-6-14-1-23-8-36Z" />
  <path class="robe" d="M30 143c1-22 6-33 20-37h16c14 3 24 10 26 25v12Z" />
  <path fill=${SKIN} d="M53 96h10v8l8 3q-13 16-26 0l8-3Z" />
  <path
    fill="none"
    stroke=${WHITE}
    stroke-width="3"
    stroke-dasharray=".1 4"
    d="M43 109q15 18 30 0"
  />
  <path fill=${GOLD} d="M51 121h14l-4 22h-6Z" />
  <${Head} x="58" y="86" />
  <path fill="#c9862b" d="M45 86c-1-18 27-18 26 0q-9-3-13-9-4 6-13 9Z" />
  <path fill=${GOLD} d="M47 74l-3-12 8 5 6-10 6 10 8-5-3 12q-11-3-22 0Z" />
  <circle cx="58" cy="56" r="2.2" fill=${WHITE} />
`;

const King = () => html`
  <path class="robe" d="M26 143c1-24 8-38 23-42h18c14 3 23 9 25 22v20Z" />
  <path fill=${WHITE} d="M35 111q23-20 48-1l-17 13 1 20H49l1-20Z" />
  <path fill="none" stroke-width="1.8" d="M43 109v3M74 108v3M55 128v3M61 135v3" />
  <path fill="#d9d6cf" d="M44 74c-4 12-4 20 0 26h28c4-6 4-14 0-26Z" />
  <${Head} x="58" y="85" />
  <path
    fill="#ebe8e1"
    d="M46.5 88c-2 14 4 23 11.5 29 7.5-6 13.5-15 11.5-29q-3 7-11.5 8-8.5-1-11.5-8Z"
  />
  <path fill="#ebe8e1" d="M58 90q-5-2-9 4 6 1 9-2 3 3 9 2-4-6-9-4Z" />
  <path fill="#a8322a" d="M47 68c0-14 22-14 22 0Z" />
  <path fill=${GOLD} d="M44 77l-4-22 10 10 8-15 8 15 10-10-4 22Z" />
  <path fill="none" d="M43.5 72h29" />
  <g fill="#c5302b">
    <circle cx="40" cy="54" r="2.3" />
    <circle cx="58" cy="49" r="2.5" />
    <circle cx="76" cy="54" r="2.3" />
  </g>
`;

/** @type {Record<string, () => Child>} */
const FIGURES = { sota: Page, jack: Page, caballo: Rider, queen: Queen, rey: King, king: King };

/** @param {{court: string, suit: string}} props */
export function Court({ court, suit }) {
  const long = isLong(suit);
  const mounted = court === "caballo";
  const sign = mounted
    ? { x: long ? 30 : 24, y: 58, scale: long ? 0.85 : 0.9, turn: long ? -52 : 0 }
    : { x: 23, y: long ? 82 : 92, scale: long ? 1.45 : 0.95 };
  return html`
    <rect class="backdrop" x="8" y="39" width="84" height="104" rx="4" />
    <g class="drawn">
      <${FIGURES[court]} />
      ${
        !mounted &&
        html`
          <path class="robe" d="M19 110h8q2 12 13 15l-5 15q-15-7-16-30Z" />
        `
      }
    </g>
    <${Pip} suit=${suit} ...${sign} />
    ${
      !mounted &&
      html`
        <circle class="drawn" cx="23" cy="109" r="4.5" fill=${SKIN} />
      `
    }
  `;
}
