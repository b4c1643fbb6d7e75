import { html } from "../html.js";
import { go, place } from "../router.js";
import { t } from "../words.js";
import { Choices } from "./fields.js";

/**
 * Chooses the `game` in the page's address.
 * @param {{among: GameInfo[], game: GameInfo}} props
 */
export const GameTabs = ({ among, game }) => html`
  <${Choices}
    label=${t("game")}
    kind="tabs"
    value=${game.id}
    choices=${among.map(({ id, title }) => ({ value: id, label: title }))}
    onChange=${(/** @type {string} */ id) => go(`${place.value.pathname}?game=${id}`, { replace: true })}
  />
`;
