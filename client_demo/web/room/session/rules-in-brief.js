// A table's rules in a few words: those that are unusual, and those that have just changed.
import { gameOf, titleOf, withDefaults } from "../../games/catalogue.js";
import { ending, optionName, optionsToSay, ruleName, valueName } from "../../games/options.js";
import { html } from "../../html.js";
import { durationName, t } from "../../words.js";

/** @typedef {Pick<RoomInfo, "game" | "options" | "seats" | "turn_seconds" | "slow" | "aids" | "name">} Table */

/** @type {(label: string, text: string) => string} */
const labelled = (label, text) => t("labelled", { label, text });

/** @type {(table: Table, name: string) => string} */
const optionSaid = ({ game, options }, name) =>
  labelled(optionName(game, name), valueName(game, options, name));

/** @param {Table} table */
const clockSaid = ({ turn_seconds: n, slow }) =>
  labelled(t(slow ? "slow.clock" : "clock"), n ? durationName(n) : t("clock.none"));

/** @param {Table} table */
const aidsSaid = ({ aids }) => labelled(t("aids.allowed"), t(aids === false ? "no" : "yes"));

/**
 * Whatever someone who knows the game would not take for granted.
 * @param {Table} table
 */
function houseRules(table) {
  const usual = withDefaults(gameOf(table.game), {});
  const unusual = optionsToSay(table).filter(
    (name) => name === "sides" || `${table.options[name]}` !== `${usual[name]}`,
  );
  return [
    ...unusual.map((name) => ruleName(table.game, table.options, name)),
    ...(table.slow ? [t("slow")] : []),
    ...(table.turn_seconds ? [clockSaid(table)] : []),
    ...(table.aids === false ? [aidsSaid(table)] : []),
  ];
}

/** @param {Table} table */
const everyRule = (table) => [
  labelled(t("host.seats"), `${table.seats.length}`),
  ending(table.options, table.game),
  ...optionsToSay(table).map((name) => optionSaid(table, name)),
  clockSaid(table),
  aidsSaid(table),
];

/**
 * What the host has changed, or an empty string.
 * @param {Table} before
 * @param {Table} table
 */
export function changeOfRules(before, table) {
  if (titleOf(table) !== titleOf(before)) {
    const rules = [ending(table.options, table.game), ...houseRules(table)];
    return `${t("news.game", { game: titleOf(table) })} ${rules.join(" · ")}.`;
  }
  // Live and slow play each have a clock, so a switch to one that has none changes no rule.
  const switched = table.slow !== before.slow && !table.turn_seconds;
  const old = everyRule(switched ? { ...before, slow: table.slow, turn_seconds: null } : before);
  const changed = everyRule(table).filter((rule) => !old.includes(rule));
  return changed.length ? t("news.rules", { rules: changed.join(" · ") }) : "";
}

/**
 * It goes under a heading that is the table's name or, if it has none, its game.
 * @param {{table: Table}} props
 */
export function RulesInBrief({ table }) {
  const rules = houseRules(table);
  return html`
    <p class="lead">
      ${[table.name && titleOf(table), ending(table.options, table.game)].filter(Boolean).join(" · ")}
      ${
        rules.length > 0 &&
        html`
          <small class="house-rules">${rules.join(" · ")}</small>
        `
      }
    </p>
  `;
}
