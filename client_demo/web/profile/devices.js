import { useState } from "preact/hooks";
import { html } from "../html.js";
import { forgetToken, guest, own } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { CarryOffer } from "../site/carry.js";
import { Confirmed, Dialog } from "../parts/dialog.js";
import { notify } from "../parts/notices.js";
import { Pending } from "../site/page.js";
import { dayName, t, timeName } from "../words.js";

/** @param {{recoverable: boolean}} props Whether the guest has a recovery code. */
export function Devices({ recoverable }) {
  const list = useLoad("/me/devices", (path) => own("GET", path));
  const [carrying, setCarrying] = useState(false);
  /** @type {DeviceInfo[]} */
  const devices = list.data?.devices ?? [];
  const signOut = useAction(async (/** @type {DeviceInfo} */ { device, current }) => {
    const { token } = guest.value;
    await own("DELETE", `/me/devices/${device}`);
    notify(t("devices.signed_out"));
    if (current) forgetToken(token);
    else list.reload();
  });
  const lastWayIn = devices.length === 1 && !recoverable;
  return html`
    <section class="panel">
      <h2>${t("devices")}</h2>
      ${
        !list.data &&
        html`
          <${Pending} ...${list} />
        `
      }
      <ul class="rows with-actions">
        ${devices.map(
          (device) => html`
            <li key=${device.device}>
              <span class="who">
                ${device.label || t("devices.unknown")}
                <small>
                  ${device.current ? t("devices.this") : t("devices.seen", { day: dayName(device.seen) })}
                </small>
                <small>
                  ${device.added && t("devices.added", { time: timeName(device.added) })}
                </small>
              </span>
              <${Confirmed}
                label=${t("devices.sign_out")}
                warning=${t(lastWayIn ? "devices.sign_out.last" : "devices.sign_out.warning")}
                onConfirm=${() => signOut(device)}
              />
            </li>
          `,
        )}
      </ul>
      <button class="button" onClick=${() => setCarrying(true)}>${t("carry")}</button>
      ${
        carrying &&
        html`
          <${Dialog} title=${t("carry")} onClose=${() => (setCarrying(false), list.reload())}>
            <${CarryOffer} />
          <//>
        `
      }
    </section>
  `;
}
