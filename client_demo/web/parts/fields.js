// Form controls.
import { html, valueOf } from "../html.js";
import { t } from "../words.js";

const MAX_NAME = 40;

/** @typedef {{value: string | number | boolean | null, label: string, note?: string}} Choice */
/**
 * @typedef {{label: string, choices: Choice[], value: unknown, onChange(value: any): void}}
 *   Choosing
 */

/**
 * All the choices side by side.
 * @param {Choosing & {kind?: string}} props
 */
export const Choices = ({ label, choices, value, onChange, kind = "" }) => html`
  <fieldset class="choices ${kind}">
    <legend>${label}</legend>
    <div>
      ${choices.map(
        (choice) => html`
          <label>
            <input
              type="radio"
              name=${label}
              checked=${choice.value === value}
              onChange=${() => onChange(choice.value)}
            />
            <span>
              ${choice.label}${
                choice.note &&
                html`
                  <small>${choice.note}</small>
                `
              }
            </span>
          </label>
        `,
      )}
    </div>
  </fieldset>
`;

/** @param {Choosing & {bare?: boolean}} props */
export const Select = ({ label, choices, value, onChange, bare }) => html`
  <label class="field">
    <span class=${bare ? "unseen" : ""}>${label}</span>
    <select onChange=${(/** @type {Event} */ event) => onChange(choices[+valueOf(event)].value)}>
      ${choices.map(
        (choice, place) => html`
          <option value=${place} selected=${choice.value === value}>${choice.label}</option>
        `,
      )}
    </select>
  </label>
`;

/** @param {{label: string, on: boolean, onChange(on: boolean): void}} props */
export const Switch = ({ label, on, onChange }) => html`
  <label class="switch">
    <span>${label}</span>
    <input type="checkbox" role="switch" checked=${on} onChange=${() => onChange(!on)} />
  </label>
`;

/**
 * @param {{label: string, value: string, onInput(text: string): void} & Record<string, unknown>}
 *   props
 */
export const TextField = ({ label, onInput, ...rest }) => html`
  <label class="field">
    <span>${label}</span>
    <input onInput=${(/** @type {Event} */ event) => onInput(valueOf(event))} ...${rest} />
  </label>
`;

/** @param {{value: string, onInput(name: string): void}} props */
export const NameField = (props) => html`
  <${TextField}
    label=${t("your_name")}
    required
    maxlength=${MAX_NAME}
    dir="auto"
    autocomplete="nickname"
    ...${props}
  />
`;
