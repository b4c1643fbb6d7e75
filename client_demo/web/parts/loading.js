// Hooks for what takes a request.
import { useEffect, useRef, useState } from "preact/hooks";
import { complain } from "./notices.js";
import { get } from "../net/api.js";

/**
 * What `load` gives, loaded again whenever `key` changes. With no key, nothing is loaded.
 * `refresh` is a `reload` that nobody asked for, so if it fails, what was loaded stays.
 * @template T
 * @param {string | null} key
 * @param {(key: string) => Promise<T>} [load]
 * @returns {{data?: T, error?: unknown, reload(): void, refresh(): void}}
 */
export function useLoad(key, load = get) {
  const [result, setResult] = useState(
    /** @type {{key: string | null, data?: T, error?: unknown}} */ ({ key: null }),
  );
  const [round, setRound] = useState({ quiet: false });
  useEffect(() => {
    let wanted = true;
    /** @param {unknown} error */
    const fail = (error) =>
      setResult((now) => (round.quiet && now.key === key && now.data ? now : { key, error }));
    if (key !== null) {
      load(key).then(
        (data) => wanted && setResult({ key, data }),
        (error) => wanted && fail(error),
      );
    }
    return () => void (wanted = false);
  }, [key, round]);
  const { data, error } = result.key === key ? result : {};
  return {
    data,
    error,
    reload: () => setRound({ quiet: false }),
    refresh: () => setRound({ quiet: true }),
  };
}

/**
 * A paged list: the first page, with the rows of each page fetched so far.
 * @param {string} path With a query.
 * @param {string} field
 * @param {(path: string) => Promise<any>} [load]
 */
export function usePages(path, field, load = get) {
  const first = useLoad(path, load);
  const [later, setLater] = useState({ after: null, pages: /** @type {any[]} */ ([]) });
  const rest = later.after === first.data ? later.pages : [];
  const pages = first.data ? [first.data, ...rest] : [];
  const next = pages.at(-1)?.next;
  const more = useAction(async () => {
    setLater({ after: first.data, pages: [...rest, await load(`${path}&offset=${next}`)] });
  });
  return { ...first, rows: pages.flatMap((page) => page[field]), more: next ? more : null };
}

/**
 * `action`, deaf to a second tap while it runs, and with its failure shown.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => Promise<unknown>} action
 */
export function useAction(action) {
  const busy = useRef(false);
  return async (/** @type {Arguments} */ ...given) => {
    if (busy.current) return;
    busy.current = true;
    await action(...given).catch(complain);
    busy.current = false;
  };
}
