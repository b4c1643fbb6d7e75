import { CardSettings } from "../cards/settings.js";
import { html } from "../html.js";
import { Refusal } from "../net/api.js";
import {
  botPace,
  chatShown,
  PACES,
  playForced,
  sound,
  tapPlays,
  theme,
  THEMES,
} from "../preferences.js";
import { at } from "../router.js";
import { language, LANGUAGES, loadLanguage, t } from "../words.js";
import { Choices, Select, Switch } from "../parts/fields.js";
import { complain } from "../parts/notices.js";

/** @param {string} code */
const speak = (code) => loadLanguage(code).catch(() => complain(new Refusal("offline")));

/** @param {{label: string, setting: {value: boolean}}} props */
const Toggle = ({ label, setting }) => html`
  <${Switch}
    label=${label}
    on=${setting.value}
    onChange=${() => (setting.value = !setting.value)}
  />
`;

export const ChatSwitch = () => html`
  <${Toggle} label=${t("chat.show")} setting=${chatShown} />
`;

export const Settings = () => html`
  <${Select}
    label=${t("language")}
    value=${language()}
    onChange=${speak}
    choices=${Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))}
  />
  <${Choices}
    label=${t("theme")}
    value=${theme.value}
    onChange=${(/** @type {string} */ name) => (theme.value = name)}
    choices=${THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
  />
  <${CardSettings} />
  <${Choices}
    label=${t("play_by")}
    value=${tapPlays.value}
    onChange=${(/** @type {boolean} */ on) => (tapPlays.value = on)}
    choices=${[
      { value: true, label: t("play_by.tap") },
      { value: false, label: t("play_by.button") },
    ]}
  />
  <${Choices}
    label=${t("pace")}
    value=${botPace.value}
    onChange=${(/** @type {typeof botPace.value} */ pace) => (botPace.value = pace)}
    choices=${PACES.map((value) => ({ value, label: t(`pace.${value}`) }))}
  />
  <${Toggle} label=${t("play_forced")} setting=${playForced} />
  <${Toggle} label=${t("sound")} setting=${sound} />
  <${ChatSwitch} />
  <a class="button quiet" href=${at("/static/LICENSES.txt")} target="_blank">${t("licences")}</a>
`;
