// Taking someone to their seat when a round starts, whichever page they are on.
import { useState } from "preact/hooks";
import { getOwn, isRefusal } from "../net/api.js";
import { notify } from "../parts/notices.js";
import { useEvery, useOnReturn } from "../parts/timing.js";
import { go, place } from "../router.js";
import { enter } from "../site/entering.js";
import { t } from "../words.js";
import { current, forget } from "./current.js";

const FIRST_POLL_SECONDS = 3;

/** Each table is shown once, so that its player can look at other pages afterwards. */
const shown = new Set();

/** @param {string} room */
export function showToSeat(room) {
  if (shown.has(room)) return;
  shown.add(room);
  if (place.peek().pathname !== `/r/${room}`) enter(room, []);
}

/** A tournament's own pages follow it themselves. */
const following = () => (place.value.pathname.startsWith("/t/") ? null : current());

export function Usher() {
  const [seconds, setSeconds] = useState(FIRST_POLL_SECONDS);

  async function look() {
    const code = following()?.code;
    if (!code || document.hidden) return;
    try {
      /** @type {Whereabouts | null} */
      const now = await getOwn(`/tournaments/${code}/seat`);
      if (!now || now.phase === "finished") forget(code);
      if (!now || place.peek().pathname.startsWith("/t/")) return;
      setSeconds(now.poll_seconds);
      if (now.room) showToSeat(now.room);
      else if (now.called_off && place.peek().pathname === `/r/${now.called_off}`) {
        go(`/t/${code}`, { replace: true });
        notify(t("tournament.called_off"));
      }
    } catch (error) {
      // After any other failure, the next look may do better.
      if (isRefusal(error, "not_found")) forget(code);
    }
  }

  useOnReturn(look);
  useEvery(look, following() ? 1000 * seconds : null);
  return null;
}
