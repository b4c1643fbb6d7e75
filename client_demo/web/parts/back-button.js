// Back closes what is open over the page, and leaves the page only when nothing is.
//
// Opening something adds a spare entry to the history, with the page's own address, for Back to use
// up. Closing it in another way leaves the entry there, because going back takes a moment and could
// undo a link that is followed meanwhile. Back then skips it.
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * How to close each thing that is open, with the topmost last.
 * @type {{current(): void}[]}
 */
const open = [];

function keepSpareEntry() {
  const { state } = history;
  if (!open.length || state?.entry === "spare") return;
  history.replaceState({ ...state, entry: "covered" }, "");
  history.pushState({ ...state, entry: "spare" }, "");
}

addEventListener("popstate", ({ state }) => {
  // After Forward, the entry before a spare one is no longer marked, so it would close nothing.
  if (state?.entry === "spare" && !open.length) history.replaceState({ ...state, entry: null }, "");
  if (state?.entry !== "covered") return;
  history.replaceState({ ...state, entry: null }, "");
  const topmost = open.at(-1);
  if (!topmost) return history.back();
  topmost.current();
  setTimeout(keepSpareEntry);
});

/** @param {() => void} close */
export function useBackButton(close) {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    open.push(latest);
    keepSpareEntry();
    return () => void open.splice(open.indexOf(latest), 1);
  }, []);
}
