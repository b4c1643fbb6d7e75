// Choosing a table's rules. The presets, seats and house rules all come from the server.
import { useState } from "preact/hooks";
import { withDefaults } from "../games/catalogue.js";
import { ending, NO_DEAL_LIMIT } from "../games/options.js";
import { html, onSubmit } from "../html.js";
import { useAction } from "../parts/loading.js";
import { Choices, Select } from "../parts/fields.js";
import { canSay, t } from "../words.js";
import { HouseRules } from "./house-rules.js";

const CLOCKS = [15, 30, 60, 120];

/** @typedef {{game: string, seats: number, options: Options, turn_seconds: number | null}} Rules */

/**
 * @param {GameInfo} game
 * @param {number} seats
 */
const optionsFor = ({ options: { properties } }, seats) =>
  Object.keys(properties).filter((name) => properties[name]["x-seats"]?.includes(seats) ?? true);

/**
 * @param {Preset} preset
 * @param {number} seats
 */
const suits = (preset, seats) => preset.seats?.includes(seats) ?? true;

/**
 * The place of the preset that has those options, or -1.
 * @param {GameInfo} game
 * @param {number} seats
 * @param {Options} options
 */
export function presetOf(game, seats, options) {
  // Playing in pairs goes with the seats, so it is no part of a preset.
  const compared = optionsFor(game, seats).filter((name) => name !== "teams");
  const values = (/** @type {Options} */ chosen) =>
    JSON.stringify(compared.map((name) => withDefaults(game, chosen)[name]));
  return game.presets.findIndex(
    (each) => suits(each, seats) && values(each.options) === values(options),
  );
}

/**
 * `before` and `after` are the caller's own fields. `usualClock` holds until one is chosen.
 * @param {{game: GameInfo, initial?: Partial<Rules>, usualClock?: number | null, kind: string,
 *   before?: Child, after?: Child, onChosen(rules: Rules): Promise<void>}} props
 */
export function RulesForm({
  game,
  initial = {},
  usualClock = null,
  kind,
  before,
  after,
  onChosen,
}) {
  const presets = game.presets.map((preset) => withDefaults(game, preset.options));
  const [seats, setSeats] = useState(initial.seats ?? game.seats[0]);
  const [options, setOptions] = useState(withDefaults(game, initial.options ?? presets[0]));
  const [chosenClock, setClock] = useState(initial.turn_seconds);
  const clock = chosenClock === undefined ? usualClock : chosenClock;
  const clocks = [...new Set([...CLOCKS, clock ?? CLOCKS[0]])].sort((a, b) => a - b);
  const shown = optionsFor(game, seats);
  const applying = (/** @type {Options} */ all) =>
    Object.fromEntries(shown.map((name) => [name, all[name]]));
  const submit = useAction(() =>
    onChosen({ game: game.id, seats, options: applying(options), turn_seconds: clock }),
  );
  const preset = presetOf(game, seats, options);

  /** @param {number} place */
  function choosePreset(place) {
    setOptions(presets[place]);
    if (!suits(game.presets[place], seats)) setSeats(game.presets[place].seats?.[0] ?? seats);
  }

  const endless = `endless.${game.id}`;
  return html`
    <form id="rules-form" class=${kind} onSubmit=${onSubmit(submit)} onInvalidCapture=${unfold}>
      ${before}
      ${
        game.seats.length > 1 &&
        html`
          <${Choices}
            label=${t("host.seats")}
            value=${seats}
            onChange=${setSeats}
            choices=${game.seats.map((value) => ({ value, label: `${value}` }))}
          />
        `
      }
      <${Choices}
        label=${t("host.preset")}
        kind="presets"
        value=${preset}
        onChange=${choosePreset}
        choices=${game.presets.map((each, value) => ({
          value,
          label: t(`preset.${each.name}`),
          note: [
            each.seats?.length === 1 && t("host.for", { n: each.seats[0] }),
            ending(presets[value], game.id),
          ]
            .filter(Boolean)
            .join(" · "),
        }))}
      />
      ${
        preset < 0 &&
        html`
          <p class="aside" role="status">${ending(options, game.id)}</p>
        `
      }
      ${
        options.max_deals === NO_DEAL_LIMIT &&
        canSay(endless) &&
        html`
          <p class="aside">${t(endless)}</p>
        `
      }
      <details>
        <summary>${t("house_rules")}</summary>
        <${HouseRules} game=${game} shown=${shown} options=${options} onChange=${setOptions} />
        <${Select}
          label=${t("clock")}
          value=${clock}
          onChange=${setClock}
          choices=${[
            { value: null, label: t("clock.none") },
            ...clocks.map((value) => ({ value, label: t("seconds", { n: value }) })),
          ]}
        />
      </details>
      ${after}
    </form>
  `;
}

/**
 * The browser cannot point at a wrong field that is folded away.
 * @param {Event} event
 */
function unfold(event) {
  /** @type {Element} */ (event.target).closest("details")?.setAttribute("open", "");
}
