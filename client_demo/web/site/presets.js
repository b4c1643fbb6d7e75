// A table's options as a preset with house rules laid over it. A preset decides only the options
// that it names, so the two can be chosen in either order.
import { withDefaults } from "../games/catalogue.js";

/**
 * `preset` is the place of the one that was last chosen.
 * @typedef {{seats: number, preset: number, houseRules: Options}} Setup
 */

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {Options} options
 * @param {(name: string) => boolean} wanted
 */
const only = (options, wanted) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => wanted(name)));

/**
 * @param {GameInfo} game
 * @param {number} seats
 * @param {Options} options
 */
const applying = (game, seats, options) =>
  only(options, (name) => {
    const { "x-seats": sizes, "x-needs": needed = "" } = game.options.properties[name] ?? {};
    return (sizes?.includes(seats) ?? true) && options[needed] !== false;
  });

/**
 * @param {Preset} preset
 * @param {number} seats
 */
const suits = (preset, seats) => preset.seats?.includes(seats) ?? true;

/**
 * Every option that applies at that number of seats.
 * @param {GameInfo} game
 * @param {Setup} setup
 */
export const optionsOf = (game, { seats, preset, houseRules }) =>
  applying(game, seats, withDefaults(game, { ...game.presets[preset].options, ...houseRules }));

/**
 * The place of the preset that says most about those options, or -1.
 * @param {GameInfo} game
 * @param {number} seats
 * @param {Options} options
 * @param {number} [favoured] The place of the one that wins a tie.
 */
export function presetOf(game, seats, options, favoured = -1) {
  const all = withDefaults(game, options);
  const fits = game.presets.map((preset) => {
    const named = Object.entries(preset.options);
    const holds = suits(preset, seats) && named.every(([name, value]) => same(all[name], value));
    return holds ? named.length : -1;
  });
  const best = Math.max(0, ...fits);
  return fits[favoured] === best ? favoured : fits.lastIndexOf(best);
}

/**
 * The place of the preset to show as chosen, or -1 once a house rule has overruled it.
 * @param {GameInfo} game
 * @param {Setup} setup
 */
export function presetShown(game, setup) {
  const options = optionsOf(game, setup);
  const preset = presetOf(game, setup.seats, options, setup.preset);
  if (preset < 0) return preset;
  const plain = optionsOf(game, { ...setup, preset, houseRules: {} });
  const named = Object.keys(game.presets[setup.preset].options);
  return named.every((name) => same(options[name], plain[name])) ? preset : -1;
}

/**
 * What does not apply at those seats is left behind: a table of two has no say about pairs.
 * @param {GameInfo} game
 * @param {number} seats
 * @param {Options} options
 * @returns {Setup}
 */
export function setupOf(game, seats, options) {
  const preset = Math.max(0, presetOf(game, seats, options));
  const plain = optionsOf(game, { seats, preset, houseRules: {} });
  const all = applying(game, seats, withDefaults(game, options));
  return { seats, preset, houseRules: only(all, (name) => !same(all[name], plain[name])) };
}

/**
 * House rules stay, unless they overrule the preset or would turn it into another.
 * @param {GameInfo} game
 * @param {Setup} setup
 * @param {number} preset
 * @returns {Setup}
 */
export function withPreset(game, setup, preset) {
  const wanted = game.presets[preset];
  const seats = suits(wanted, setup.seats) ? setup.seats : (wanted.seats?.[0] ?? setup.seats);
  const without = (/** @type {Options} */ rules, /** @type {Preset} */ { options }) =>
    only(rules, (name) => !(name in options));
  const next = { seats, preset, houseRules: without(setup.houseRules, wanted) };
  const found = game.presets[presetOf(game, seats, optionsOf(game, next), preset)];
  const houseRules = without(next.houseRules, found);
  return same(houseRules, next.houseRules)
    ? next
    : withPreset(game, { ...next, houseRules }, preset);
}
