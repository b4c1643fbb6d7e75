// The organiser's one next step, and the latecomers who are waiting for her.
import { html } from "../html.js";
import { Confirmed } from "../parts/dialog.js";
import { useAction } from "../parts/loading.js";
import { t } from "../words.js";
import { makeTournament } from "./making.js";
import { entered, hasRoundsToCome, nameIn } from "./people.js";

/** @typedef {import("./following.js").Following} Following */

const FEWEST_PEOPLE = 4;

/** @param {Following} following */
export function Organising(following) {
  const { tournament, ask } = following;
  const order = useAction(ask);
  const waiting = tournament.people.filter(({ status }) => status === "waiting");
  const Step = { entry: NextRound, between: NextRound, playing: Hurrying, finished: Again }[
    tournament.phase
  ];
  return html`
    <section class="panel">
      ${
        hasRoundsToCome(tournament) &&
        waiting.map(
          ({ person }) => html`
            <button
              key=${person}
              class="button"
              onClick=${() => order("PUT", `/entries/${person}`)}
            >
              ${t("tournament.admit", { name: nameIn(tournament, person) })}
            </button>
          `,
        )
      }
      <${Step} ...${following} />
    </section>
  `;
}

/** @param {Following} following */
function NextRound({ tournament, ask }) {
  const order = useAction(ask);
  const n = entered(tournament).length;
  const tooFew = !tournament.round && n < FEWEST_PEOPLE;
  return html`
    <p class="centred" role="status">
      ${t("tournament.entered", { n })}
      ${
        tooFew &&
        html`
          <small>${t("tournament.too_few")}</small>
        `
      }
    </p>
    <button
      class="button primary"
      aria-disabled=${tooFew}
      onClick=${() => tooFew || order("POST", "/rounds")}
    >
      ${t("tournament.start", { n: tournament.round + 1 })}
    </button>
    ${
      tournament.round > 0 &&
      html`
        <${Confirmed}
          label=${t("tournament.finish")}
          warning=${t("tournament.finish.warning")}
          onConfirm=${() => order("POST", "/finish")}
        />
      `
    }
  `;
}

/** @param {Following} following */
function Hurrying({ tournament, ask }) {
  const order = useAction((/** @type {string} */ what) =>
    ask("POST", `/rounds/${tournament.round}/${what}`, {}),
  );
  const n = (tournament.rounds.at(-1) ?? []).filter((table) => !table.over).length;
  return html`
    <p class="centred" role="status">${t("tournament.playing", { n })}</p>
    <div class="stack">
      <${Confirmed}
        label=${t("tournament.start_now")}
        warning=${t("tournament.start_now.warning")}
        onConfirm=${() => order("start")}
      />
      <${Confirmed}
        label=${t("tournament.last_deal")}
        warning=${t("tournament.last_deal.warning")}
        onConfirm=${() => order("last-deal")}
      />
    </div>
  `;
}

/** @param {Following} following */
function Again({ tournament }) {
  const { name, game, seats, options, turn_seconds, partners, duplicate } = tournament;
  const same = { name, game, seats, options, turn_seconds, partners, duplicate };
  const again = useAction(() => makeTournament({ ...same, rounds: tournament.planned_rounds }));
  return html`
    <button class="button primary" onClick=${again}>${t("tournament.again")}</button>
  `;
}
