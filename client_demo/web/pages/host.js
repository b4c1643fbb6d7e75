// Setting a table.
import { useState } from "preact/hooks";
import { gameOf, games, offer } from "../games/catalogue.js";
import { html } from "../html.js";
import { NameField, Switch } from "../parts/fields.js";
import { GameTabs } from "../parts/game-tabs.js";
import { Page } from "../site/page.js";
import { host, nameField, saveName } from "../site/entering.js";
import { asked } from "../router.js";
import { t } from "../words.js";
import { RulesForm } from "../site/rules-form.js";
import { SlowClock } from "../site/slow-clock.js";

/** Strangers should not be able to hold each other up, and a rated match needs a clock. */
const PUBLIC_TURN_SECONDS = 30;

/** @param {{children?: Child}} props They go under the form. */
export function Host({ children }) {
  const game = gameOf(asked("game"));
  const [listed, setListed] = useState(asked("public") !== null && !offer.privateOnly);
  const [slow, setSlow] = useState(false);
  const [slowClock, setSlowClock] = useState(/** @type {number | null} */ (null));

  /** @param {import("../site/rules-form.js").Rules} rules */
  async function create(rules) {
    await saveName();
    await host({ ...rules, private: !listed, ...(slow && { slow, turn_seconds: slowClock }) });
  }

  const after = html`
    ${
      !listed &&
      html`
        <${Switch} label=${t("slow.choose")} on=${slow} onChange=${setSlow} />
      `
    }
    ${
      slow &&
      html`
        <${SlowClock} value=${slowClock} onChange=${setSlowClock} />
      `
    }
    ${
      !offer.privateOnly &&
      !slow &&
      html`
        <${Switch} label=${t("host.public")} on=${listed} onChange=${setListed} />
      `
    }
    ${
      listed &&
      html`
        <p class="aside">${t("host.rated")}</p>
      `
    }
    <button class="button primary">${t("host.create")}</button>
  `;
  return html`
    <${Page} title=${t("host.title")} kind="narrow">
      <${GameTabs} among=${games} game=${game} />
      <${RulesForm}
        key=${game.id}
        game=${game}
        kind="panel"
        clockless=${slow}
        usualClock=${listed ? PUBLIC_TURN_SECONDS : null}
        before=${html`
          <${NameField} ...${nameField()} />
        `}
        after=${after}
        onChosen=${create}
      />
      ${children}
    <//>
  `;
}
