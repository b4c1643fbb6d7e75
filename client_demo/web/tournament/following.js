// Keeping up with a tournament, and asking things of it.
import { useEffect, useRef, useState } from "preact/hooks";
import { act, get, guest, Refusal } from "../net/api.js";
import { notify } from "../parts/notices.js";
import { useEvery, useOnReturn } from "../parts/timing.js";
import { canSay, t } from "../words.js";

const RETRY_SECONDS = 5;

/**
 * `ask` gives whether the server agreed. If it did not, the person has been told why.
 * @typedef {{tournament: TournamentInfo,
 *   ask(method: string, path: string, body?: object): Promise<boolean>}} Following
 */

/**
 * A whole club may share one address, so pages ask at the pace that the server names, only while
 * they are in view, and are sent nothing unless there is news.
 * @param {string} code
 */
export function useTournament(code) {
  const [tournament, setTournament] = useState(/** @type {TournamentInfo | null} */ (null));
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const shown = useRef({ version: 0, token: "" });
  const base = `/tournaments/${code}`;

  async function reload() {
    const { token } = guest.peek();
    const seen = shown.current.token === token ? shown.current.version : 0;
    try {
      /** @type {TournamentInfo | null} */
      const news = await get(`${base}?seen=${seen}`);
      setError(null);
      if (!news || token !== guest.peek().token || news.version < shown.current.version) return;
      shown.current = { version: news.version, token };
      setTournament(news);
    } catch (failure) {
      setError(failure);
    }
  }

  /** @type {Following["ask"]} */
  async function ask(method, path, body) {
    try {
      await act(method, base + path, body);
      return true;
    } catch (failure) {
      const key = failure instanceof Refusal ? `tournament.error.${failure.code}` : "";
      if (!canSay(key)) throw failure;
      notify(t(key));
      return false;
    } finally {
      await reload();
    }
  }

  const gone = error instanceof Refusal && error.code === "not_found";
  useEffect(() => void reload(), [guest.value.token]);
  useOnReturn(reload);
  const pause = 1000 * (tournament?.poll_seconds ?? RETRY_SECONDS);
  useEvery(() => document.hidden || reload(), gone ? null : pause);
  return { tournament: gone ? null : tournament, error, reload, ask };
}
