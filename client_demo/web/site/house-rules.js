// A field for each of a game's options, by its JSON Schema.
import { wholeDeck } from "../cards/deck.js";
import { KITS } from "../games/catalogue.js";
import { optionName, valueName } from "../games/options.js";
import { html } from "../html.js";
import { Select, Switch, TextField } from "../parts/fields.js";
import { t } from "../words.js";

/**
 * @param {{game: GameInfo, shown: string[], options: Options, onChange(options: Options): void}}
 *   props
 */
export function HouseRules({ game, shown, options, onChange }) {
  /**
   * Words, numbers, and the cards of the deck in use.
   * @param {Schema} schema
   * @param {Options} under
   */
  const allowed = (schema, under) =>
    (schema.enum ?? []).filter(
      (value) =>
        !/^\d+[a-z]$/.test(`${value}`) || wholeDeck(KITS[game.id].pack(under)).includes(value),
    );

  /**
   * A new deck may not have a card that another option names.
   * @param {Options} changed
   */
  function settle(changed) {
    for (const [name, schema] of Object.entries(game.options.properties)) {
      if (schema.enum && !allowed(schema, changed).some((value) => value === changed[name])) {
        changed[name] = schema.default ?? null;
      }
    }
    onChange(changed);
  }

  return shown.map((name) => {
    const whole = game.options.properties[name];
    const schema = whole.anyOf?.[0] ?? whole;
    const [label, value] = [optionName(game.id, name), options[name]];
    const set = (/** @type {OptionValue} */ to) => settle({ ...options, [name]: to });
    if (schema.type === "boolean") {
      return html`
        <${Switch} key=${name} label=${label} on=${value ?? true} onChange=${set} />
      `;
    }
    if (schema.enum) {
      const choices = allowed(schema, options).map((each) => ({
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
          optional=${whole.anyOf}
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
 * @param {{label: string, schema: Schema, value: number | null, optional?: unknown,
 *   onChange(n: number | null): void}} props
 */
const Whole = ({ label, schema, value, optional, onChange }) => html`
  <${TextField}
    label=${label}
    type="number"
    min=${schema.minimum}
    max=${schema.maximum}
    required=${!optional}
    placeholder=${optional ? t("option.none") : null}
    value=${value ?? ""}
    onInput=${(/** @type {string} */ text) => onChange(text === "" ? null : Number(text))}
  />
`;
