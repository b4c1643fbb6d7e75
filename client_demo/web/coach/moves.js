// A move in small cards, with what the coach says of it.
import { Minis } from "../cards/face.js";
import { cardsOf } from "../table/selection.js";
import { html } from "../html.js";
import { t } from "../words.js";
import { worded } from "./facts.js";

/** @param {{label: string, cards: Card[], pack: Pack}} props */
export const ShownCards = ({ label, cards, pack }) => html`
  <span class="move">
    <small>${label}</small>
    <${Minis} cards=${cards} pack=${pack} />
  </span>
`;

/** @param {{label: string, move: Move, pack: Pack}} props */
export const ShownMove = ({ label, move, pack }) => html`
  <${ShownCards}
    label=${move.build ? `${label} · ${t("review.build", { n: move.build })}` : label}
    cards=${cardsOf(move)}
    pack=${pack}
  />
`;

/** @param {{label: string, move: Move, facts?: Fact[], setting: import("./facts.js").Setting}} props */
export const ExplainedMove = ({ label, move, facts = [], setting }) => html`
  <div class="explained">
    <${ShownMove} label=${label} move=${move} pack=${setting.pack} />
    <ul>
      ${facts.map(
        (fact) => html`
          <li>${worded(fact, setting)}</li>
        `,
      )}
    </ul>
  </div>
`;
