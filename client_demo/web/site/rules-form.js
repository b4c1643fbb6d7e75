// Choosing a table's rules. The presets, seats and house rules all come from the server.
import { useState } from "preact/hooks";
import { ending, NO_DEAL_LIMIT } from "../games/options.js";
import { html, onSubmit } from "../html.js";
import { useAction } from "../parts/loading.js";
import { Choices, Select } from "../parts/fields.js";
import { canSay, t } from "../words.js";
import { HouseRules, withRealCards } from "./house-rules.js";
import { optionsOf, presetShown, setupOf, withPreset } from "./presets.js";

export { presetOf } from "./presets.js";

const CLOCKS = [15, 30, 60, 120];

/** @typedef {{game: string, seats: number, options: Options, turn_seconds: number | null}} Rules */

/**
 * `before` and `after` are the caller's own fields. `usualClock` holds until one is chosen.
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
  const [setup, setSetup] = useState(() =>
    setupOf(game, initial.seats ?? game.seats[0], initial.options ?? game.presets[0].options),
  );
  const { seats } = setup;
  const options = withRealCards(game, optionsOf(game, setup));
  const [chosenClock, setClock] = useState(initial.turn_seconds);
  const clock = chosenClock === undefined ? usualClock : chosenClock;
  const clocks = [...new Set([...CLOCKS, clock ?? CLOCKS[0]])].sort((a, b) => a - b);
  const submit = useAction(() => onChosen({ game: game.id, seats, options, turn_seconds: clock }));
  const preset = presetShown(game, setup);
  /** @type {(name: string, value: OptionValue) => void} */
  const setHouseRule = (name, value) =>
    setSetup((now) => ({ ...now, houseRules: { ...now.houseRules, [name]: value } }));
  const [unusual] = useState(Object.keys(setup.houseRules).some((name) => name !== "teams"));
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
            choices=${game.seats.map((value) => ({ value, label: `${value}` }))}
          />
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
        <summary>${t("house_rules")}</summary>
        <${HouseRules} game=${game} options=${options} onChange=${setHouseRule} />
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
 * The browser cannot point at a wrong field that is folded away.
 * @param {Event} event
 */
function unfold(event) {
  /** @type {Element} */ (event.target).closest("details")?.setAttribute("open", "");
}
