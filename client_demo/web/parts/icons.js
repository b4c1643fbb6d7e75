import { html } from "../html.js";

/** @type {Record<string, string>} */
const STROKES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11H9",
  plus: "M12 5v14M5 12h14",
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2Z",
  hint: "M9.5 21h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8Z",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM12 8V4M9 13v2M15 13v2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 21c1-8 14-8 15 0",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM2.5 20c1-7 12-7 13 0M16 5c4 1 4 6 0 7M18 15q3 1.5 3.5 5",
  cards: "M9 3h10v15H9ZM5 7v14h10",
  broom: "M20 3l-8 9M9.5 10l5 4.5L10 21q-5-1-7-6ZM7 19l3-3.5",
  calendar: "M4 6h16v14H4ZM4 11h16M8 3v5M16 3v5",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0ZM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v6M8 20h8",
  bolt: "M13 3 5 14h6l-1 7 9-11h-6Z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9ZM5 15V4h11",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15ZM8.5 12l2.5 2.5 4.5-5",
  gear: "M4 7h16M4 17h16M9 4v6M15 14v6",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  play: "M7 4l13 8-13 8Z",
  pause: "M8 5v14M16 5v14",
  more: "M4.5 11.5h1v1h-1ZM11.5 11.5h1v1h-1ZM18.5 11.5h1v1h-1Z",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7ZM10 20.5h4",
  check: "M5 12.5l4.5 4.5L19 7",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  eye: "M2 12q10-13 20 0-10 13-20 0ZM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
};

/** @param {{name: string}} props */
export const Icon = ({ name }) => html`
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>
`;

/** @param {{name: string, label: string, children?: Child} & Record<string, unknown>} props */
export const IconButton = ({ name, label, children, ...rest }) => html`
  <button type="button" class="icon-button" title=${label} ...${rest}>
    <${Icon} name=${name} />
    <span class="unseen">${label}</span>
    ${children}
  </button>
`;
