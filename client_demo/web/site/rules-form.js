// Choosing a table's rules. The presets, seats and house rules all come from the server.
import { useState } from "preact/hooks";
import { withDefaults } from "../games/catalogue.js";
import { ending, ENDS, NO_DEAL_LIMIT, ruleName } from "../games/options.js";
import { html, onSubmit } from "../html.js";
import { useAction } from "../parts/loading.js";
import { Choices, Select } from "../parts/fields.js";
import { canSay, t } from "../words.js";
import { HouseRules, SidesChoice, withRealCards } from "./house-rules.js";
import { lastRulesOf, rememberRules } from "./last-rules.js";
import { optionsOf, presetShown, setupOf, withPreset } from "./presets.js";

export { presetOf } from "./presets.js";

const CLOCKS = [15, 30, 60, 120];
const LINE_UP = ["teams", "sides"];

/** @typedef {{game: string, seats: number, options: Options, turn_seconds: number | null}} Rules */

/**
 * `before` and `after` are the caller's own fields. `usualClock` holds until one is chosen.
 * Without `initial` seats and options, it starts from those that this host last chose.
 * @param {{game: GameInfo, initial?: Partial<Rules>, usualClock?: number | null, kind: string,
 *   clockless?: boolean, before?: Child, after?: Child, onChosen(rules: Rules): Promise<void>}} props
 */
export function RulesForm({
  game,
  initial = {},
  usualClock = null,
  clockless = false,
  kind,
  before,
  after,
  onChosen,
}) {
  const [setup, setSetup] = useState(() => {
    const { seats, options } = { ...lastRulesOf(game), ...initial };
    return setupOf(game, seats ?? game.seats[0], options ?? game.presets[0].options);
  });
  const { seats } = setup;
  const options = withRealCards(game, optionsOf(game, setup));
  const [chosenClock, setClock] = useState(initial.turn_seconds);
  const clock = chosenClock === undefined ? usualClock : chosenClock;
  const clocks = [...new Set([...CLOCKS, clock ?? CLOCKS[0]])].sort((a, b) => a - b);
  const submit = useAction(async () => {
    await onChosen({ game: game.id, seats, options, turn_seconds: clock });
    rememberRules(game.id, { seats, options });
  });
  const preset = presetShown(game, setup);
  const setHouseRules = (/** @type {Options} */ rules) =>
    setSetup((now) => ({ ...now, houseRules: { ...now.houseRules, ...rules } }));
  const [unusual] = useState(
    "options" in initial && Object.keys(setup.houseRules).some((name) => !LINE_UP.includes(name)),
  );
  const hasSides = game.options.properties.sides?.["x-seats"]?.includes(seats);
  const fields = Object.fromEntries(
    Object.entries(options).filter(([name]) => !hasSides || !LINE_UP.includes(name)),
  );
  const brief = inBrief(game, fields);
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
            onChange=${(/** @type {number} */ n) => setSetup({ ...setup, seats: n })}
            choices=${[...game.seats].sort((a, b) => a - b).map((value) => ({ value, label: `${value}` }))}
          />
        `
      }
      ${
        hasSides &&
        html`
          <${SidesChoice} options=${options} onChange=${setHouseRules} />
        `
      }
      <${Choices}
        label=${t("host.preset")}
        kind="presets"
        value=${preset}
        onChange=${(/** @type {number} */ place) => setSetup(withPreset(game, setup, place))}
        choices=${game.presets.map((each, value) => ({
          value,
          label: t(`preset.${each.name}`),
          note: [
            each.seats?.length === 1 && t("host.for", { n: each.seats[0] }),
            ending(optionsOf(game, withPreset(game, setup, value)), game.id),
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
      <details open=${unusual}>
        <summary>
          ${t("house_rules")}${
            brief &&
            html`
              <small>${brief}</small>
            `
          }
        </summary>
        <${HouseRules} game=${game} options=${fields} onChange=${setHouseRules} />
        ${
          !clockless &&
          html`
            <${Select}
              label=${t("clock")}
              value=${clock}
              onChange=${setClock}
              choices=${[
                { value: null, label: t("clock.none") },
                ...clocks.map((value) => ({ value, label: t("seconds", { n: value }) })),
              ]}
            />
          `
        }
      </details>
      ${after}
    </form>
  `;
}

/**
 * What is unusual among the fields that are folded away, so that no remembered rule is a surprise.
 * @param {GameInfo} game
 * @param {Options} fields
 */
function inBrief(game, fields) {
  const usual = withDefaults(game, { teams: true });
  const isUnusual = (/** @type {string} */ name) => `${fields[name] ?? true}` !== `${usual[name]}`;
  return Object.keys(fields)
    .filter((name) => !ENDS.includes(name) && isUnusual(name))
    .map((name) => ruleName(game.id, fields, name))
    .join(" · ");
}

/**
 * The browser cannot point at a wrong field that is folded away.
 * @param {Event} event
 */
function unfold(event) {
  /** @type {Element} */ (event.target).closest("details")?.setAttribute("open", "");
}
