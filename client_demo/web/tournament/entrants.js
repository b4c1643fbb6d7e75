// Who has entered and with whom, and what the organiser can do about each of them.
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { Dialog } from "../parts/dialog.js";
import { Select } from "../parts/fields.js";
import { IconButton } from "../parts/icons.js";
import { useAction } from "../parts/loading.js";
import { t } from "../words.js";
import { entered, nameIn, namesIn, partnersOf, yourself } from "./people.js";

/** @typedef {import("./following.js").Following} Following */

/** @param {Following} following */
export function Entrants(following) {
  const { tournament } = following;
  const [chosen, setChosen] = useState("");
  const organises = yourself(tournament)?.organiser;
  const listed = organises
    ? tournament.people.filter(({ status }) => status !== "out")
    : entered(tournament);
  const entrant = listed.find(({ person }) => person === chosen);
  if (!listed.length) return null;
  return html`
    <details class="panel" open=${!tournament.round}>
      <summary>${t("tournament.entered", { n: entered(tournament).length })}</summary>
      <ul class="rows entrants">
        ${listed.map(
          (each) => html`
            <li key=${each.person}>
              <span class="who">
                <bdi>${nameIn(tournament, each.person)}</bdi>
                <small>${about(tournament, each)}</small>
              </span>
              ${
                organises &&
                html`
                  <${IconButton}
                    name="menu"
                    label=${t("tournament.manage", { name: nameIn(tournament, each.person) })}
                    onClick=${() => setChosen(each.person)}
                  />
                `
              }
            </li>
          `,
        )}
      </ul>
    </details>
    ${
      entrant &&
      html`
        <${EntrantDialog} ...${following} entrant=${entrant} onClose=${() => setChosen("")} />
      `
    }
  `;
}

/**
 * @param {TournamentInfo} tournament
 * @param {EntrantInfo} entrant
 */
function about(tournament, entrant) {
  const partners = partnersOf(tournament, entrant);
  return [
    entrant.organiser && t("tournament.organiser"),
    entrant.status === "waiting" && t("tournament.waiting"),
    entrant.status === "removed" && t("tournament.removed"),
    partners.length > 0 && t("tournament.with", { names: namesIn(tournament, partners) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Following & {entrant: EntrantInfo, onClose(): void}} props */
function EntrantDialog({ tournament, ask, entrant, onClose }) {
  const { person, status, organiser } = entrant;
  const order = useAction(async (/** @type {Parameters<typeof ask>} */ ...request) => {
    if (await ask(...request)) onClose();
  });
  const [partner = null] = partnersOf(tournament, entrant);
  const others = entered(tournament)
    .filter((each) => each.person !== person)
    .map((each) => ({ value: each.person, label: nameIn(tournament, each.person) }));
  /** @param {string | null} other */
  function pair(other) {
    const theirs = entered(tournament).find((each) => each.person === other);
    // A side of three is built up one at a time, so it keeps those who are in it.
    const mates = theirs ? partnersOf(tournament, theirs).slice(0, tournament.entry_size - 2) : [];
    order("POST", "/partners", { people: other ? [other, ...mates, person] : [person] });
  }
  /** @type {(label: string, method: string, path: string) => Child} */
  const button = (label, method, path) => html`
    <button class="button" onClick=${() => order(method, `${path}/${person}`)}>${label}</button>
  `;
  const name = nameIn(tournament, person);
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      ${
        status === "entered" &&
        tournament.entry_size > 1 &&
        tournament.phase !== "playing" &&
        html`
          <${Select}
            label=${t("tournament.partner")}
            value=${partner}
            choices=${[{ value: null, label: t("tournament.partner.any") }, ...others]}
            onChange=${pair}
          />
        `
      }
      ${status !== "entered" && button(t("tournament.admit", { name }), "PUT", "/entries")}
      ${
        organiser &&
        html`
          <p>${t("tournament.organiser")}</p>
        `
      }
      ${!organiser && status === "entered" && button(t("tournament.share"), "PUT", "/organisers")}
      ${!organiser && status !== "removed" && button(t("tournament.remove"), "DELETE", "/entries")}
    <//>
  `;
}
