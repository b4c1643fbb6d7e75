// The room form. Its games, presets and house rules all come from the server.
import { gameOf, games, withDefaults } from "../games/catalogue.js";
import { ending, NO_DEAL_LIMIT } from "../games/options.js";
import { html, onSubmit } from "../html.js";
import { guest, takeName } from "../net/api.js";
import { useAction } from "../net/loading.js";
import { Choices, NameField, Select, Switch } from "../parts/fields.js";
import { GameTabs } from "../parts/game-tabs.js";
import { Page } from "../parts/page.js";
import { host } from "../room/entering.js";
import { asked } from "../router.js";
import { useState } from "../vendor/preact.js";
import { canSay, t } from "../words.js";
import { HouseRules } from "./house-rules.js";

const CLOCKS = [15, 30, 60, 120];

export function Host() {
  const game = gameOf(asked("game"));
  const [name, setName] = useState(guest.value.name);
  return html`
    <${Page} title=${t("host.title")} kind="narrow">
      <${GameTabs} among=${games} game=${game} />
      <${RoomForm} key=${game.id} game=${game} name=${name} onName=${setName} />
    <//>
  `;
}

/** @param {{game: GameInfo, name: string, onName(name: string): void}} props */
function RoomForm({ game, name, onName }) {
  const [seats, setSeats] = useState(game.seats[0]);
  const [options, setOptions] = useState(withDefaults(game, game.presets[0].options));
  const [listed, setListed] = useState(false);
  const [seconds, setSeconds] = useState(null);
  const fits = (/** @type {string} */ option) =>
    game.options.properties[option]["x-seats"]?.includes(seats) ?? true;
  const create = useAction(async () => {
    await takeName(name);
    const chosen = Object.fromEntries(Object.entries(options).filter(([option]) => fits(option)));
    await host({ game: game.id, seats, options: chosen, private: !listed, turn_seconds: seconds });
  });
  const presets = game.presets.map((preset) => withDefaults(game, preset.options));
  const preset = presets.findIndex((each) => JSON.stringify(each) === JSON.stringify(options));
  const endless = `endless.${game.id}`;
  return html`
    <form class="panel" onSubmit=${onSubmit(create)} onInvalidCapture=${unfold}>
      <${NameField} value=${name} onInput=${onName} />
      <${Choices}
        label=${t("host.preset")}
        kind="presets"
        value=${preset}
        onChange=${(/** @type {number} */ place) => setOptions(presets[place])}
        choices=${game.presets.map((each, value) => ({
          value,
          label: t(`preset.${each.name}`),
          note: ending(presets[value]),
        }))}
      />
      ${
        preset < 0 &&
        html`
          <p class="aside" role="status">${ending(options)}</p>
        `
      }
      ${
        options.max_deals === NO_DEAL_LIMIT &&
        canSay(endless) &&
        html`
          <p class="aside">${t(endless)}</p>
        `
      }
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
      <${Switch} label=${t("host.public")} on=${listed} onChange=${setListed} />
      <details>
        <summary>${t("house_rules")}</summary>
        <${HouseRules}
          game=${game}
          shown=${Object.keys(options).filter(fits)}
          options=${options}
          onChange=${setOptions}
        />
        <${Select}
          label=${t("clock")}
          value=${seconds}
          onChange=${setSeconds}
          choices=${[
            { value: null, label: t("clock.none") },
            ...CLOCKS.map((value) => ({ value, label: t("seconds", { n: value }) })),
          ]}
        />
      </details>
      <button class="button primary">${t("host.create")}</button>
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
