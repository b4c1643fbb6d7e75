import { html } from "../html.js";
import { Refusal } from "../net/api.js";
import { chatShown, sound, theme, THEMES } from "../preferences.js";
import { language, LANGUAGES, loadLanguage, t } from "../words.js";
import { Choices, Select, Switch } from "./fields.js";
import { complain } from "./notices.js";

/** @param {string} code */
const speak = (code) => loadLanguage(code).catch(() => complain(new Refusal("offline")));

export const ChatSwitch = () => html`
  <${Switch}
    label=${t("chat.show")}
    on=${chatShown.value}
    onChange=${() => (chatShown.value = !chatShown.value)}
  />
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
  <${Switch} label=${t("sound")} on=${sound.value} onChange=${() => (sound.value = !sound.value)} />
  <${ChatSwitch} />
`;
