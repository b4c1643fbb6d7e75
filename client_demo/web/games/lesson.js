import { Spread } from "../cards/face.js";
import { html } from "../html.js";
import { t } from "../words.js";
import { KITS } from "./catalogue.js";

/**
 * How to play, in pictures.
 * @param {{game: string}} props
 */
export const Lesson = ({ game }) => html`
  <ol class="lesson">
    ${KITS[game].lessons.map(
      (line, step) => html`
        <li>
          <div class="spread"><${Spread} line=${line} pack=${KITS[game].pack({})} /></div>
          <p>${t(`lesson.${game}.${step + 1}`)}</p>
        </li>
      `,
    )}
  </ol>
`;
