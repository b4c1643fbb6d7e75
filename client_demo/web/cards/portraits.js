// The faces that players choose, and the bots' own.
import { html } from "../html.js";
import { t } from "../words.js";
import { inked, put } from "./drawing.js";
import { NOBODY, PEOPLE, ROBOTS } from "./sitters.js";
import { TREATS } from "./treats.js";

const PLAIN_WALL = "#22404a";

export const FACES = Object.keys(PEOPLE);

/** @param {import("./drawing.js").Art} art */
const framed = (art) => html`
  <svg class="portrait" viewBox="-21 -22 42 42" aria-hidden="true">${inked(art, 0.6)}</svg>
`;

/**
 * It fills the width of its parent. A face that this client does not know is a silhouette.
 * @param {{face: string}} props
 */
export const Portrait = ({ face }) => framed(FACES.includes(face) ? PEOPLE[face] : NOBODY);

/**
 * The level gives the head. The name tells it from the other bots at the table.
 * @param {{level: string, name?: string}} props
 */
export function BotPortrait({ level, name = "" }) {
  const treat = TREATS[name];
  const robot = (ROBOTS[level] ?? ROBOTS.medium)(treat?.wall ?? PLAIN_WALL);
  return framed(treat ? [robot, put(8, 10, treat.art, { scale: 1.1 })] : robot);
}

/**
 * The first choice is the empty string: no face.
 * @param {{value?: string | null, onChange(face: string): void}} props
 */
export const FacePicker = ({ value, onChange }) => html`
  <fieldset class="face-picker">
    <legend>${t("portrait")}</legend>
    <div>
      ${["", ...FACES].map((face) => {
        const name = t(`portrait.${face || "none"}`);
        return html`
          <label title=${name}>
            <input
              type="radio"
              name="face"
              aria-label=${name}
              checked=${face === (value ?? "")}
              onChange=${() => onChange(face)}
            />
            <${Portrait} face=${face} />
          </label>
        `;
      })}
    </div>
  </fieldset>
`;
