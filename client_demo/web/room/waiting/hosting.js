// What the host decides about the table itself: its game and rules, and whether it lasts.
import { gameOf, games } from "../../games/catalogue.js";
import { html, onSubmit } from "../../html.js";
import { presetOf, RulesForm } from "../../site/rules-form.js";
import { Confirmed, Dialog } from "../../parts/dialog.js";
import { Select, Switch, TextField } from "../../parts/fields.js";
import { notify } from "../../parts/notices.js";
import { useState } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { canManage, peopleOf } from "../session/roster.js";

/** @typedef {import("../dialogs.js").DialogProps} DialogProps */

const MAX_TABLE_NAME = 40;

/** @param {DialogProps} props */
export function ChangeRulesDialog({ session, state, onClose }) {
  const { room } = state;
  const [id, setId] = useState(room.game);
  const game = gameOf(id);
  const present = peopleOf(room).filter((who) => !who.away).length;
  const wanted = Math.max(present, room.seats.length);
  const played = gameOf(room.game);
  const presetName = played.presets[presetOf(played, room.seats.length, room.options)]?.name;
  const current = {
    options: game.presets.find((preset) => preset.name === presetName)?.options,
    seats: game.seats.find((n) => n >= wanted) ?? game.seats.at(-1),
    turn_seconds: room.turn_seconds ?? null,
    ...(id === room.game && { seats: room.seats.length, options: room.options }),
  };

  /** @param {import("../../site/rules-form.js").Rules} rules */
  async function change(rules) {
    if (await session.ask({ type: "set_rules", ...rules })) onClose();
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
        initial=${current}
        kind="stack"
        onChosen=${change}
        after=${html`
          <${AidsSwitch} session=${session} state=${state} />
        `}
      />
    <//>
  `;
}

/** @param {import("../session/room-session.js").Here} here */
export const AidsSwitch = ({ session, state }) =>
  canManage(state) &&
  html`
    <${Switch}
      label=${t("aids.allowed")}
      on=${state.room.aids !== false}
      onChange=${(/** @type {boolean} */ aids) => session.ask({ type: "set_table", aids })}
    />
  `;

/** @param {DialogProps} props */
export function KeepDialog({ session, state, onClose }) {
  const { room } = state;
  const [name, setName] = useState(room.name ?? "");

  async function keep() {
    if (!(await session.ask({ type: "keep", name: name.trim() }))) return;
    notify(t("keep.done"));
    onClose();
  }

  return html`
    <${Dialog} title=${t(room.name ? "keep.rename" : "keep")} onClose=${onClose}>
      <form class="stack" onSubmit=${onSubmit(keep)}>
        <p class="aside">${t("keep.how")}</p>
        <${TextField}
          label=${t("keep.name")}
          placeholder=${t("keep.example")}
          value=${name}
          onInput=${setName}
          maxlength=${MAX_TABLE_NAME}
          dir="auto"
          required
          autofocus
        />
        <button class="button primary">${t("save")}</button>
      </form>
      ${
        room.name &&
        room.keeper === state.person &&
        html`
          <${Confirmed}
            label=${t("keep.release")}
            warning=${t("keep.release.warning")}
            onConfirm=${() => (session.ask({ type: "release" }), onClose())}
          />
        `
      }
    <//>
  `;
}
