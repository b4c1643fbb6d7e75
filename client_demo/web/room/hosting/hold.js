// Keeping a rematch from starting while the host chooses the next game.
import { useEffect, useRef } from "preact/hooks";

/** @param {import("../session/room-session.js").Here} here */
export function useHold({ session, state }) {
  const mayHold = Boolean(state.is_host) && state.room.phase === "finished";
  const choosing = mayHold && session.dialog.value?.page === "change";
  const held = Boolean(state.room.held);
  // A hold that is already there was left by this host's page before a reload.
  const asked = useRef(held);
  useEffect(() => {
    // The server lets go when the host's socket drops, so the hold may have to be asked for again.
    if (mayHold && (choosing ? !held : asked.current)) session.ask({ type: "hold", on: choosing });
    asked.current = choosing;
  }, [choosing, held]);
}
