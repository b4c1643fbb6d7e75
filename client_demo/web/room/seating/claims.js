// "That's me", from every side: whoever says it, whoever can agree, and whoever would undo it.
import { html } from "../../html.js";
import { guest } from "../../net/api.js";
import { Confirmed } from "../../parts/dialog.js";
import { nameOf, t } from "../../words.js";
import { CommandButton } from "../session/buttons.js";
import { claimable, findPerson, nameIn, sameName } from "../session/people.js";
import { chairKeptFor, judgesOf, undoable } from "../session/roster.js";
import { Banner, DeclineButton } from "./banner.js";

/** @typedef {import("../session/room-session.js").Here} Here */

/** @param {Here} here */
export function claimToJudge({ session, state: { room, person: you } }) {
  const claim = room.claims?.find((each) => judgesOf(room, each).some((who) => who.person === you));
  if (!claim) return null;
  const { person, merges } = claim;
  const values = { name: nameIn(room, person), claimed: nameIn(room, claim.claimed) };
  const namesake = sameName(findPerson(room, person)?.name ?? "", claim.name);
  const asked = t(
    person === you ? "claim.own" : namesake ? "claim.returned" : "claim.says",
    values,
  );
  return html`
    <${Banner} key=${person} text=${merges ? `${asked} ${t("claim.merges", values)}` : asked}>
      <${CommandButton} session=${session} kind="primary" command=${{ type: "recognise", person }}>
        ${t(person === you ? "yes" : "claim.agree")}
      <//>
      <${DeclineButton} session=${session} person=${person} />
    <//>
  `;
}

/** @param {Here} here */
export function ownClaim({ session, state: { room, person: you } }) {
  const claim = room.claims?.find(({ person }) => person === you);
  if (!claim) return null;
  const judges = judgesOf(room, claim).map(nameOf);
  const values = { name: nameIn(room, you), claimed: nameIn(room, claim.claimed) };
  const waiting =
    judges.length === 1
      ? t("claim.waiting", { ...values, name: judges[0] })
      : t(judges.length ? "claim.waiting.any" : "claim.nobody", values);
  return html`
    <${Banner} text=${claim.merges ? `${waiting} ${t("claim.merges", values)}` : waiting}>
      <${CommandButton} session=${session} command=${{ type: "withdraw" }}>${t("cancel")}<//>
    <//>
  `;
}

/**
 * Someone with the name of a player who is away has most likely changed browser.
 * @param {Here} here
 */
export function lostSeat({ session, state: { room, seat, person: you } }) {
  const namesake = claimable(room).find(
    (who) =>
      (who.seat !== null || chairKeptFor(room, who.person) !== null) &&
      sameName(who.name, guest.value.name),
  );
  const playing = room.phase === "playing" && (seat !== null || chairKeptFor(room, you) !== null);
  if (!namesake || playing) return null;
  return html`
    <${Banner} text=${t("claim.offer", { name: nameOf(namesake) })}>
      <${CommandButton}
        session=${session}
        kind="primary"
        command=${{ type: "claim", person: namesake.person }}
      >
        ${t("claim")}
      <//>
    <//>
  `;
}

/**
 * For someone who comes back to find that another has been taken for them.
 * @param {Here} here
 */
export function takenPlace({ session, state }) {
  const taken = undoable(state).find(({ claimed }) => claimed === state.person);
  if (!taken || state.watching !== "claimed") return null;
  const { person } = taken;
  const mayClaim = claimable(state.room).some((who) => who.person === person);
  return html`
    <${Banner} text=${t("watching.claimed")}>
      ${
        mayClaim &&
        html`
          <${CommandButton} session=${session} kind="primary" command=${{ type: "claim", person }}>
            ${t("claim.was_me")}
          <//>
        `
      }
      <${CommandButton} session=${session} command=${{ type: "unrecognise", person }}>
        ${t("claim.not_me")}
      <//>
    <//>
  `;
}

/**
 * A button for each agreed claim that the reader may undo.
 * @param {Here} here
 */
export const UndoClaims = ({ session, state }) =>
  undoable(state).map(({ person }) => {
    const name = nameIn(state.room, person);
    return html`
      <${Confirmed}
        key=${person}
        label=${t("claim.undo", { name })}
        warning=${t("claim.undo.warning", { name })}
        onConfirm=${() => session.ask({ type: "unrecognise", person })}
      />
    `;
  });
