// Asking a kept table's absent members to come now.
import { useState } from "preact/hooks";
import { html } from "../../html.js";
import { Icon } from "../../parts/icons.js";
import { useAction } from "../../parts/loading.js";
import { useEvery } from "../../parts/timing.js";
import { t } from "../../words.js";

const MINUTES_BETWEEN_CALLS = 10;
const TICK_MS = 5000;

/** @param {import("../session/room-session.js").Here} here */
export function CallButton({ session, state: { room } }) {
  const [, tick] = useState(0);
  const since = (Date.now() / 1000 - (room.called_at ?? 0)) / 60;
  const n = Math.min(MINUTES_BETWEEN_CALLS, Math.ceil(MINUTES_BETWEEN_CALLS - since));
  useEvery(() => tick(Date.now()), n > 0 ? TICK_MS : null);
  const call = useAction(async () => n > 0 || session.ask({ type: "call" }));
  return (
    room.name &&
    html`
      <button class="button" aria-disabled=${n > 0} onClick=${call}>
        <${Icon} name="bell" />
        ${n > 0 ? t("call.again", { n }) : t("call")}
      </button>
    `
  );
}
