// The settings that say how cards look.
import { html } from "../html.js";
import { Choices } from "../parts/fields.js";
import { t } from "../words.js";
import { CORNERS, corners, deckChoice, DECKS, usualDeck } from "./choice.js";
import { Face } from "./face.js";
import { chooseOrder, handOrder, ORDERS } from "./order.js";

const SAMPLE = ["1o", "8c", "9e", "10b"];
const LATIN = { french: false };

/** @type {Record<string, string>} */
const NUMBERS = { value: "8 · 9 · 10", printed: "10 · 11 · 12" };

export const CardSettings = () => html`
  <${Choices}
    kind="deck-choices"
    label=${t("deck")}
    value=${deckChoice.value}
    onChange=${(/** @type {string} */ name) => (deckChoice.value = name)}
    choices=${DECKS.map((value) => ({
      value,
      label: t(`deck.${value}`),
      note: value === "auto" ? t(`deck.${usualDeck()}`) : undefined,
    }))}
  />
  <div class="deck-preview">
    ${SAMPLE.map(
      (card) => html`
        <${Face} card=${card} pack=${LATIN} />
      `,
    )}
  </div>
  <${Choices}
    label=${t("corners")}
    value=${corners.value}
    onChange=${(/** @type {string} */ kind) => (corners.value = kind)}
    choices=${CORNERS.map((value) => ({ value, label: NUMBERS[value], note: t(`corners.${value}`) }))}
  />
  <${Choices}
    label=${t("order")}
    value=${handOrder.value}
    onChange=${chooseOrder}
    choices=${ORDERS.map((value) => ({ value, label: t(`order.${value}`) }))}
  />
  <p class="aside">${t("order.by_hand")}</p>
`;
