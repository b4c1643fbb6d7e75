// A field for each of a game's options, by its JSON Schema.
import { useEffect, useState } from "preact/hooks";
import { wholeDeck } from "../cards/deck.js";
import { KITS } from "../games/catalogue.js";
import { NO_DEAL_LIMIT, optionName, valueName } from "../games/options.js";
import { html } from "../html.js";
import { Select, Switch, TextField } from "../parts/fields.js";
import { figure, t } from "../words.js";

/** @typedef {{value: number | null, words: string}} Blank What an empty field stands for. */

const NO_VALUE = { value: null, words: "option.none" };
const UNLIMITED_DEALS = { value: NO_DEAL_LIMIT, words: "clock.none" };

/**
 * Words, numbers, and the cards of the deck in use.
 * @param {GameInfo} game
 * @param {Schema} schema
 * @param {Options} options
 */
const allowed = (game, schema, options) =>
  (schema.enum ?? []).filter(
    (value) =>
      !/^\d+[a-z]$/.test(`${value}`) || wholeDeck(KITS[game.id].pack(options)).includes(value),
  );

/**
 * One option may name a card that another has taken out of the deck.
 * @param {GameInfo} game
 * @param {Options} options
 * @returns {Options}
 */
export const withRealCards = (game, options) =>
  Object.fromEntries(
    Object.entries(options).map(([name, value]) => {
      const schema = game.options.properties[name];
      const real = !schema.enum || allowed(game, schema, options).some((each) => each === value);
      return [name, real ? value : (schema.default ?? null)];
    }),
  );

/**
 * The one choice that stands for `teams` and `sides` at a table of six.
 * @param {{options: Options, onChange(rules: Options): void}} props
 */
export const SidesChoice = ({ options, onChange }) => html`
  <${Select}
    label=${t("option.sides")}
    value=${options.teams === false ? null : (options.sides ?? 2)}
    choices=${[2, 3, null].map((value) => ({ value, label: t(`option.sides.${value}`) }))}
    onChange=${(/** @type {number | null} */ sides) => onChange({ teams: sides !== null, sides })}
  />
`;

/**
 * @param {{game: GameInfo, options: Options, onChange(rules: Options): void}} props
 */
export function HouseRules({ game, options, onChange }) {
  return Object.keys(options).map((name) => {
    const whole = game.options.properties[name];
    const schema = whole.anyOf?.[0] ?? whole;
    const [label, value] = [optionName(game.id, name), options[name]];
    const set = (/** @type {OptionValue} */ to) => onChange({ [name]: to });
    if (schema.type === "boolean") {
      return html`
        <${Switch} key=${name} label=${label} on=${value ?? true} onChange=${set} />
      `;
    }
    if (schema.enum) {
      const choices = allowed(game, schema, options).map((each) => ({
        value: each,
        label: valueName(game.id, options, name, each),
      }));
      return html`
        <${Select} key=${name} label=${label} value=${value} choices=${choices} onChange=${set} />
      `;
    }
    if (!Array.isArray(value)) {
      return html`
        <${Whole}
          key=${name}
          label=${label}
          schema=${schema}
          value=${value}
          blank=${name === "max_deals" ? UNLIMITED_DEALS : whole.anyOf && NO_VALUE}
          onChange=${set}
        />
      `;
    }
    return value.map(
      (part, place) => html`
        <${Whole}
          label=${t(`option.${name}.${place}`)}
          schema=${schema.prefixItems?.[place]}
          value=${part}
          onChange=${(/** @type {number} */ to) => set(value.map((old, n) => (n === place ? to : old)))}
        />
      `,
    );
  });
}

/**
 * A whole number. What is typed counts only once it is allowed; until then the form is not sent.
 * @param {{label: string, schema: Schema, value: number | null, blank?: Blank,
 *   onChange(n: number | null): void}} props
 */
function Whole({ label, schema, value, blank, onChange }) {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const read = (/** @type {string} */ text) => {
    const n = Number(text);
    if (!text) return blank?.value;
    return Number.isInteger(n) && n >= minimum && n <= maximum ? n : undefined;
  };
  // A preset may change the value too.
  useEffect(() => setDraft((now) => (now !== null && read(now) === value ? now : null)), [value]);
  const wrong = draft !== null && read(draft) === undefined;

  /** @param {string} text */
  function type(text) {
    setDraft(text);
    const n = read(text);
    if (n !== undefined) onChange(n);
  }

  return html`
    <${TextField}
      label=${label}
      type="number"
      min=${schema.minimum}
      max=${schema.maximum}
      required=${!blank}
      placeholder=${blank && t(blank.words)}
      aria-invalid=${wrong}
      value=${draft ?? (value === blank?.value ? "" : value)}
      onInput=${type}
    />
    ${
      wrong &&
      html`
        <p class="aside down" role="status">
          ${t("option.range", { least: figure(minimum), most: figure(maximum) })}
        </p>
      `
    }
  `;
}
