// A card as a picture: whole, small, or face down.
import { useMemo } from "preact/hooks";
import { html } from "../html.js";
import { t } from "../words.js";
import { BACK } from "./back.js";
import { deckName, deckNamed } from "./choice.js";
import { cardName, cardNames, courtOf, indexOf, rankOf, suitName } from "./deck.js";
import { GOLD, group, inked, put, rays, shape, WHITE } from "./drawing.js";
import { lettering } from "./glyphs.js";
import { largeCorner, largePicture } from "./large-print.js";
import { SIGNS, SUIT_COLOURS } from "./signs.js";

/** The Uomo Nero and the queen of spades, in the games where they are to be avoided. */
const VILLAINS = ["8e", "12s"];
const STAR = inked(shape(GOLD, rays(5, 4.6, 10)), 1);

/** @param {{kind?: string}} props */
const Blank = ({ kind = "" }) => html`
  <rect class="blank ${kind}" x=".5" y=".5" width="99" height="149" rx="7" />
`;

/** @typedef {import("./drawing.js").Art} Art */

/** @type {(index: string, colour: string) => Art} */
const cornerRank = (index, colour) =>
  put(index.length > 1 ? 15.5 : 14, 17.5, lettering(index, colour));

/** @type {(suit: string) => Art} */
const cornerSign = (suit) =>
  put(14, 40.5, group({ class: "corner-sign" }, SIGNS[suit]), { scale: 0.52 });

/**
 * The rank stands above the suit in the left third, which is all that shows in a fanned hand. The
 * corner needs no deck, so a card can be read and played while its picture is on the way.
 * @param {Card} card
 * @param {Pack} pack
 * @param {ReturnType<typeof deckNamed>} deck
 * @returns {{picture?: Art, corner: Art, farCorner?: Art}}
 */
function layers(card, pack, deck) {
  const [suit, court, index] = [suitName(card, pack), courtOf(card, pack), indexOf(card, pack)];
  if (deck === "plain")
    return {
      picture: largePicture(suit, court, isFeared(card, pack)),
      corner: largeCorner(suit, index),
    };
  const villain = deck !== "loading" && isFeared(card, pack);
  const rank = cornerRank(index, villain ? WHITE : SUIT_COLOURS[suit]);
  const corner = [rank, cornerSign(suit)];
  if (deck === "loading") return { corner };
  return {
    picture: villain ? deck.villain : deck.picture(suit, rankOf(card)),
    corner,
    farCorner: pack.french
      ? put(100, 150, corner, { turn: 180 })
      : !court && put(97, 147, rank, { turn: 180, scale: 0.7 }),
  };
}

/** @type {(card: Card, pack: Pack) => boolean} */
const isFeared = (card, pack) =>
  VILLAINS.includes(card) && (card === pack.starred || Boolean(pack.costs?.[card]));

/** @type {(card: Card, pack: Pack) => string} */
const paperOf = (card, pack) =>
  isFeared(card, pack) ? "feared" : card === pack.starred ? "gilt" : "";

/** @param {{cost: number, y: number}} props */
const Cost = ({ cost, y }) => html`
  <g class="cost" transform="translate(16.5 ${y})">
    <rect x="-14" y="-9.5" width="28" height="19" rx="6" />
    <text y="5.8" textLength=${cost < 10 ? 18 : 24} lengthAdjust="spacingAndGlyphs">−${cost}</text>
  </g>
`;

/** @param {{card: Card, pack: Pack}} props */
export function Face({ card, pack }) {
  const name = deckName(pack);
  const deck = deckNamed(name);
  const [index, paper, cost] = [indexOf(card, pack), paperOf(card, pack), pack.costs?.[card]];
  const drawing = useMemo(() => {
    const { picture, corner, farCorner } = layers(card, pack, deck);
    return [group({ class: "art" }, picture), group({ class: "corner" }, corner), farCorner];
  }, [card, pack.french, deck, index, paper]);
  const [badgeX, badgeY] = deck === "plain" ? [18, 97] : [14, 61];
  return html`
    <svg
      class="face ${suitName(card, pack)}"
      viewBox="0 0 100 150"
      aria-hidden="true"
      data-deck=${deck === "plain" ? "large" : name}
    >
      <${Blank} kind=${paper} />
      ${drawing}
      ${
        cost
          ? html`
              <${Cost} cost=${cost} y=${badgeY} />
            `
          : paper === "gilt" && put(badgeX, badgeY, STAR)
      }
    </svg>
  `;
}

export const CardBack = () => html`
  <svg class="face" viewBox="0 0 100 150" aria-hidden="true">
    <${Blank} />
    ${BACK}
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
  return courtOf(card, pack) && !pack.aceHigh && !pack.french ? `${name} (${rankOf(card)})` : name;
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
            class=${`blank ${paperOf(card, pack)}`}
            x=".5"
            y=".5"
            width="35"
            height="55"
            rx="5"
          />
          ${put(18, 15, lettering(indexOf(card, pack), SUIT_COLOURS[suitName(card, pack)]))}
          ${put(18, 41, SIGNS[suitName(card, pack)], { scale: 0.72 })}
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
