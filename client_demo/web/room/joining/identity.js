// Choosing a name and a face without leaving the room.
import { FacePicker } from "../../cards/portraits.js";
import { html, onSubmit } from "../../html.js";
import { act } from "../../net/api.js";
import { Dialog } from "../../parts/dialog.js";
import { NameField } from "../../parts/fields.js";
import { useAction } from "../../parts/loading.js";
import { nameField, saveName } from "../../site/entering.js";
import { t } from "../../words.js";
import { findPerson } from "../session/people.js";

/** @param {import("../session/room-session.js").DialogProps} props `then` is what the name was needed for. */
export function NameDialog({ session, state, then, onClose }) {
  const save = useAction(async () => {
    await saveName();
    onClose();
    if (then) session.ask(then);
  });
  const chooseFace = useAction((/** @type {string} */ face) => act("PATCH", "/me", { face }));
  const face = findPerson(state.room, state.person)?.face;
  return html`
    <${Dialog} title=${t(then ? "identity.needed" : "identity")} onClose=${onClose}>
      <form class="stack" onSubmit=${onSubmit(save)}>
        <${NameField} ...${nameField()} autofocus=${Boolean(then)} />
        ${
          !then &&
          html`
            <${FacePicker} value=${face} onChange=${chooseFace} />
          `
        }
        <button class="button primary">${t(then ? "continue" : "save")}</button>
      </form>
    <//>
  `;
}
