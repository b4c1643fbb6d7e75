// A locked table shows nothing of itself. A friend gives their name, and asks to be let in.
import { useEffect, useState } from "preact/hooks";
import { html, onSubmit } from "../../html.js";
import { act, get } from "../../net/api.js";
import { NameField } from "../../parts/fields.js";
import { useAction } from "../../parts/loading.js";
import { complain } from "../../parts/notices.js";
import { at } from "../../router.js";
import { nameField, saveName } from "../../site/entering.js";
import { Page } from "../../site/page.js";
import { t } from "../../words.js";
import { isPassing } from "./connection.js";

/** The host sees a knock only for as long as it is repeated. */
const KNOCK_MS = 3000;

/** @param {{code: string, onAdmitted(room: Listing): void}} props */
export function LockedDoor({ code, onAdmitted }) {
  const [answer, setAnswer] = useState(/** @type {"waiting" | "declined" | null} */ (null));
  const ask = useAction(async () => {
    await saveName();
    setAnswer("waiting");
  });
  useEffect(() => {
    if (answer !== "waiting") return;
    let [timer, wanted] = [0, true];

    async function knock() {
      try {
        const reply = await act("POST", `/rooms/${code}/knock`);
        const room = reply.answer === "admitted" && (await get(`/rooms/${code}`));
        if (wanted && room) return onAdmitted(room);
        if (wanted && reply.answer === "declined") return setAnswer("declined");
      } catch (error) {
        if (wanted && !isPassing(error)) return (complain(error), setAnswer(null));
      }
      if (wanted) timer = setTimeout(knock, KNOCK_MS);
    }

    knock();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [answer]);
  return html`
    <${Page} title=${t("knock.title")} kind="narrow welcome">
      ${
        answer
          ? html`
              <section class="panel centred">
                <p role="status">${t(`knock.${answer}`)}</p>
                <a class="button" href=${at("/")}>${t("home")}</a>
              </section>
            `
          : html`
              <p class="lead">${t("knock.how")}</p>
              <form class="panel" onSubmit=${onSubmit(ask)}>
                <${NameField} ...${nameField()} />
                <button class="button primary">${t("knock")}</button>
              </form>
              <a class="button quiet" href=${at(`/recover?room=${code}`)}>${t("recover.link")}</a>
            `
      }
    <//>
  `;
}
