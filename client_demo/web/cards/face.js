// A card as a picture: whole, small, or face down.
import { html } from "../html.js";
import { t } from "../words.js";
import { Court } from "./courts.js";
import { cardName, cardNames, courtOf, indexOf, rankOf, suitName } from "./deck.js";
import { isLong, Pip, PipLayout } from "./pips.js";

const STAR = "M0-14 4-4.8 14-4 6.4 2.6 8.7 12.5 0 7.2-8.7 12.5-6.4 2.6-14-4-4-4.8Z";

const Blank = () => html`
  <rect class="blank" x=".5" y=".5" width="99" height="149" rx="8" />
`;

/** @param {{suit: string, x: number, y: number}} props */
const Sign = ({ suit, x, y }) =>
  Pip({ suit, x, y, scale: isLong(suit) ? 0.58 : 0.62, turn: isLong(suit) ? 28 : 0 });

/** @param {{card: Card, pack: Pack}} props */
export function Face({ card, pack }) {
  const [suit, court, index] = [suitName(card, pack), courtOf(card, pack), indexOf(card, pack)];
  const cost = pack.costs?.[card];
  const wide = index.length > 1;
  return html`
    <svg class="face ${suit}" viewBox="0 0 100 150" aria-hidden="true">
      <${Blank} />
      <text class="index" x=${wide ? 3 : 7} y="32">${index}</text>
      ${
        !(cost && wide) &&
        html`
          <${Sign} suit=${suit} x=${wide ? 53 : 41} y=${20} />
        `
      }
      ${
        court
          ? html`
              <${Court} court=${court} suit=${suit} />
            `
          : html`
              <${PipLayout} suit=${suit} rank=${rankOf(card)} />
            `
      }
      ${
        card === pack.starred &&
        html`
          <path class="star" transform="translate(80 20)" d=${STAR} />
        `
      }
      ${
        cost &&
        html`
          <rect class="cost" x="54" y="7" width="41" height="26" rx="13" />
          <text
            class="cost-figure"
            x="74.5"
            y="27"
            textLength=${cost < 10 ? 23 : 33}
            lengthAdjust="spacingAndGlyphs"
          >
            −${cost}
          </text>
        `
      }
    </svg>
  `;
}

export const Back = () => html`
  <svg class="face" viewBox="0 0 100 150" aria-hidden="true">
    <${Blank} />
    <rect x="7" y="7" width="86" height="136" rx="4" fill="#992d27" />
    <rect x="7" y="7" width="86" height="136" rx="4" fill="url(#weave)" />
  </svg>
`;

/**
 * For a screen reader: the name, and what the corner says.
 * @param {Card} card
 * @param {Pack} pack
 */
export function cardLabel(card, pack) {
  const name = cardName(card, pack);
  if (pack.costs?.[card]) return t("card.costs", { name, n: pack.costs[card] });
  return courtOf(card, pack) && !pack.aceHigh ? `${name} (${rankOf(card)})` : name;
}

/**
 * Cards by their corners alone.
 * @param {{cards: Card[], pack: Pack}} props
 */
export const Minis = ({ cards, pack }) => html`
  <span class="minis" role="img" aria-label=${cardNames(cards, pack)}>
    ${cards.map(
      (card) => html`
        <svg class="mini ${suitName(card, pack)}" viewBox="0 0 36 56">
          <rect
            class=${card === pack.starred ? "blank gilt" : "blank"}
            x=".5"
            y=".5"
            width="35"
            height="55"
            rx="5"
          />
          <text class="index" x="17.5" y="24">${indexOf(card, pack)}</text>
          <${Sign} suit=${suitName(card, pack)} x=${18} y=${40} />
        </svg>
      `,
    )}
  </span>
`;

/**
 * Cards and the signs between them, such as "7o + 8c = 15".
 * @param {{line: string, pack: Pack}} props
 */
export const Spread = ({ line, pack }) =>
  line.split(" ").map((word) =>
    /^\d+[a-z]$/.test(word)
      ? html`
          <span class="picture" role="img" aria-label=${cardLabel(word, pack)}>
            <${Face} card=${word} pack=${pack} />
          </span>
        `
      : html`
          <span class="sign">${word}</span>
        `,
  );
