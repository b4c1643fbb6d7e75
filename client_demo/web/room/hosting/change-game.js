// Choosing the table's next game and its rules. Nothing changes until the choice is saved.
import { useState } from "preact/hooks";
import { gameOf, games, withDefaults } from "../../games/catalogue.js";
import { html } from "../../html.js";
import { Dialog } from "../../parts/dialog.js";
import { Select, Switch } from "../../parts/fields.js";
import { lastRulesOf, rememberRules } from "../../site/last-rules.js";
import { presetOf, RulesForm } from "../../site/rules-form.js";
import { t } from "../../words.js";
import { presentIn } from "../session/people.js";

/** @typedef {import("../../site/rules-form.js").Rules} Rules */

/** @param {import("../session/room-session.js").DialogProps} props */
export function ChangeGameDialog({ session, state, onClose }) {
  const { room } = state;
  const [id, setId] = useState(room.game);
  const [aids, setAids] = useState(room.aids !== false);
  const game = gameOf(id);

  /** @param {Rules} rules */
  async function save(rules) {
    if (!(await session.ask({ type: "set_rules", ...rules }))) return;
    rememberRules(room.game, { seats: room.seats.length, options: room.options });
    if (aids !== (room.aids !== false)) session.ask({ type: "set_table", aids });
    onClose();
  }

  const footer = html`
    <button class="button primary" form="rules-form">${t("change.save")}</button>
  `;
  return html`
    <${Dialog} title=${t("change")} onClose=${onClose} footer=${footer}>
      <${Select}
        label=${t("game")}
        value=${id}
        onChange=${setId}
        choices=${games.map((each) => ({ value: each.id, label: each.title }))}
      />
      <${RulesForm}
        key=${id}
        game=${game}
        initial=${{ ...likelyRules(room, game), turn_seconds: room.turn_seconds ?? null }}
        clockless=${room.slow}
        kind="stack"
        onChosen=${save}
        after=${html`
          <${Switch} label=${t("aids.allowed")} on=${aids} onChange=${setAids} />
        `}
      />
    <//>
  `;
}

/**
 * That game as this host last played it or, failing that, the nearest to what is played now.
 * @param {RoomInfo} room
 * @param {GameInfo} game
 */
function likelyRules(room, game) {
  if (game.id === room.game) return { seats: room.seats.length, options: room.options };
  const present = presentIn(room).length;
  const last = lastRulesOf(game);
  if (last && last.seats >= Math.min(present, Math.max(...game.seats))) return last;
  const seats = game.seats.find((n) => n >= Math.max(present, room.seats.length));
  return { seats: seats ?? game.seats.at(-1), options: likeOptions(room, game) };
}

/**
 * The preset of the same name. A number of deals that the host set by hand is carried over.
 * @param {RoomInfo} room
 * @param {GameInfo} game
 */
function likeOptions(room, game) {
  const played = gameOf(room.game);
  const preset = played.presets[presetOf(played, room.seats.length, room.options)];
  const { options } = game.presets.find(({ name }) => name === preset?.name) ?? game.presets[0];
  const deals = room.options.max_deals;
  const byHand = deals !== withDefaults(played, preset?.options ?? {}).max_deals;
  return byHand ? { ...options, max_deals: deals } : options;
}
