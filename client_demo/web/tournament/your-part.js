// One person's part in a tournament: entering with a name and one tap, and what comes next.
import { useState } from "preact/hooks";
import { html, onSubmit } from "../html.js";
import { Confirmed } from "../parts/dialog.js";
import { NameField, Select } from "../parts/fields.js";
import { useAction } from "../parts/loading.js";
import { PushOffer } from "../push/offer.js";
import { enter, nameField, saveName } from "../site/entering.js";
import { t } from "../words.js";
import { hasRoundsToCome, nameIn, namesIn, partnersOf, yourself, yourTable } from "./people.js";

/** @typedef {import("./following.js").Following} Following */

/** @param {Following} following */
export function YourPart(following) {
  const { tournament, ask } = following;
  const you = yourself(tournament);
  const table = yourTable(tournament);
  const withdraw = useAction(() => ask("DELETE", "/entries"));
  if (tournament.phase === "finished") return null;
  if (table)
    return html`
      <section class="panel">
        <button class="button primary" onClick=${() => enter(tournament.room ?? "", [])}>
          ${t("tournament.go", { n: table })}
        </button>
      </section>
    `;
  if (you?.status !== "entered" && !hasRoundsToCome(tournament)) return null;
  if (you?.organiser && you.status === "out")
    return html`
      <details class="panel">
        <summary>${t("tournament.play_too")}</summary>
        <${EntryForm} ...${following} kind="stack" />
      </details>
    `;
  if (!you || you.status === "out")
    return html`
      <${EntryForm} ...${following} kind="panel" />
    `;
  return html`
    <section class="panel">
      <p class="centred" role="status">${situation(tournament, you)}</p>
      ${
        you.status !== "removed" &&
        html`
          <${PushOffer} reason="round" />
          <${Confirmed}
            label=${t("tournament.withdraw")}
            warning=${t("tournament.withdraw.warning")}
            onConfirm=${withdraw}
          />
        `
      }
    </section>
  `;
}

/**
 * @param {TournamentInfo} tournament
 * @param {EntrantInfo} you
 */
function situation(tournament, you) {
  if (you.status === "removed") return t("tournament.error.removed");
  if (you.status === "waiting") return t("tournament.you.waiting");
  const partners = partnersOf(tournament, you);
  const entry = partners.length
    ? t("tournament.you.with", { names: namesIn(tournament, partners) })
    : t(tournament.entry_size > 1 ? "tournament.you.alone" : "tournament.you.in");
  const isLast = tournament.round === tournament.planned_rounds;
  return isLast ? t("tournament.you.done") : `${entry} ${t("tournament.you.stay")}`;
}

/** @param {Following & {kind: string}} props */
function EntryForm({ tournament, ask, kind }) {
  const [chosen, setChosen] = useState(/** @type {string | null} */ (null));
  const coming = tournament.people.filter(({ status }) => ["entered", "waiting"].includes(status));
  const single = coming
    .filter(
      ({ entry }) => coming.filter((each) => each.entry === entry).length < tournament.entry_size,
    )
    .map(({ person }) => ({ value: person, label: nameIn(tournament, person) }));
  const partner = single.some(({ value }) => value === chosen) ? chosen : null;
  const submit = useAction(async () => {
    await saveName();
    await ask("POST", "/entries", { partner });
  });
  return html`
    <form class=${kind} onSubmit=${onSubmit(submit)}>
      <${NameField} ...${nameField()} />
      ${
        single.length > 0 &&
        html`
          <${Select}
            label=${t("tournament.partner")}
            value=${partner}
            choices=${[{ value: null, label: t("tournament.partner.any") }, ...single]}
            onChange=${setChosen}
          />
        `
      }
      <button class="button ${kind === "panel" ? "primary" : ""}">
        ${t(tournament.round ? "tournament.enter.late" : "tournament.enter")}
      </button>
    </form>
  `;
}
