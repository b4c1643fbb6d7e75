// Asking a player whether they want push messages, at a moment when the reason is plain.
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { Dialog } from "../parts/dialog.js";
import { remembered } from "../preferences.js";
import { t } from "../words.js";
import { HomeScreenSteps, needsHomeScreen } from "./home-screen.js";
import { canPush, turnOn, wish } from "./subscription.js";

const PUT_OFF_MS = 7 * 24 * 3600 * 1000;

/** @typedef {"turn" | "evening" | "round"} Reason */

const putOffUntil = remembered("push-put-off", 0);

export const mayOffer = () =>
  wish.value === "unasked" &&
  Date.now() >= putOffUntil.value &&
  (needsHomeScreen() || (canPush() && Notification.permission !== "denied"));

/** A stray tap can close a dialog, so that is not taken for a no. */
const putOff = () => (putOffUntil.value = Date.now() + PUT_OFF_MS);

/**
 * In the page, or as a dialog if it is given `onClose`. It draws nothing if it may not ask.
 * @param {{reason: Reason, room?: string, onClose?(): void}} props
 */
export function PushOffer({ reason, room, onClose }) {
  const [explaining, setExplaining] = useState(false);
  const close = () => (putOff(), setExplaining(false), onClose?.());
  if (!mayOffer()) return null;
  const onYes = () => (needsHomeScreen() ? setExplaining(true) : (turnOn(), close()));
  const onNo = () => ((wish.value = "no"), onClose?.());
  const answers = html`
    <button class="button" onClick=${onNo}>${t("push.no")}</button>
    <button class="button primary" onClick=${onYes}>${t("push.yes")}</button>
  `;
  const question = html`
    <p>${t(`push.offer.${reason}`)}</p>
  `;
  if (!explaining && !onClose)
    return html`
      <section class="panel">
        ${question}
        <div class="buttons">${answers}</div>
      </section>
    `;
  return html`
    <${Dialog} title=${t("push")} onClose=${close} footer=${!explaining && answers}>
      ${
        explaining
          ? html`
              <${HomeScreenSteps} room=${room} />
            `
          : question
      }
    <//>
  `;
}
