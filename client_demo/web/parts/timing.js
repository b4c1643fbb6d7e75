// Hooks for what comes or goes with time.
import { useEffect, useState } from "preact/hooks";

/**
 * Whether `subject` has stayed the same for that long.
 * @param {unknown} subject
 * @param {number} ms
 */
export function useElapsed(subject, ms) {
  const [settled, setSettled] = useState(/** @type {{subject: unknown} | null} */ (null));
  useEffect(() => {
    setSettled(null);
    const timer = setTimeout(() => setSettled({ subject }), ms);
    return () => clearTimeout(timer);
  }, [subject]);
  return settled !== null && settled.subject === subject;
}

/**
 * @param {() => void} action
 * @param {number | null} ms Null for never.
 */
export function useEvery(action, ms) {
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(action, ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/**
 * Calls `action` whenever the player comes back to this tab.
 * @param {() => void} action
 */
export function useOnReturn(action) {
  useEffect(() => {
    const changed = () => document.hidden || action();
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, []);
}
