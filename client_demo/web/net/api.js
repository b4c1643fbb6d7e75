// The HTTP side, and who this browser is.
import { effect, signal } from "@preact/signals";
import { given } from "../given.js";
import { remembered } from "../preferences.js";
import { at } from "../router.js";
import { canSay, t } from "../words.js";
import { holdUpgradeWhile } from "./upgrade.js";

const PATIENCE_MS = 45_000;
const NOBODY = { token: "", name: "" };

/** A copy of what the server holds. `name` is empty until the player has chosen one. */
export const guest = remembered("guest", NOBODY);

/** Whether this browser keeps neither storage nor cookies, and so loses its guest on a reload. */
export const forgetful = signal(false);

/** What the operator has done to this guest, if it still holds. */
export const sanction = signal(/** @type {"banned" | "name_removed" | null} */ (null));

/** What the server calls a guest who has not chosen a name. */
const placeholder = signal("");

export class Refusal extends Error {
  /** @param {string} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) console.error(error);
  const key = error instanceof Refusal ? `error.${error.code}` : "";
  return t(canSay(key) ? key : "error.other");
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, token) {
  let response, reply;
  const release = holdUpgradeWhile(() => method !== "GET");
  try {
    response = await fetch(at(`/api/v1${path}`), {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal("offline");
  } finally {
    release();
  }
  if (!response.ok) throw new Refusal(reply?.error?.code ?? "unavailable");
  return reply;
}

/**
 * For a token that the server no longer knows. The name goes too: it may have been deleted.
 * @param {string} token
 */
export function forgetToken(token) {
  if (guest.peek().token !== token) return;
  guest.value = NOBODY;
  sanction.value = null;
}

/**
 * As the guest that this browser already is. If the server has let them go, so does the browser.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function own(method, path, body) {
  const { token } = guest.peek();
  try {
    return await request(method, path, body, token);
  } catch (error) {
    if (isRefusal(error, "unauthorized")) forgetToken(token);
    if (isRefusal(error, "banned")) sanction.value = "banned";
    throw error;
  }
}

/**
 * Handles a failure with `instead`, if it is that the guest is no longer known.
 * @template T
 * @param {() => T} instead
 */
const ifUnknown = (instead) => (/** @type {unknown} */ error) =>
  isRefusal(error, "unauthorized") ? instead() : Promise.reject(error);

/**
 * As the guest, if there is one.
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function get(path) {
  const early = given.answers[path];
  delete given.answers[path];
  if (early) return early;
  if (!guest.peek().token) return request("GET", path);
  return own("GET", path).catch(ifUnknown(() => get(path)));
}

/**
 * What only a guest has, or null.
 * @param {string} path
 */
export const getOwn = async (path) =>
  guest.peek().token ? own("GET", path).catch(ifUnknown(() => null)) : null;

/**
 * As the guest, becoming one first if need be.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export function act(method, path, body) {
  const attempt = () => ownToken().then(() => own(method, path, body));
  return attempt().catch(ifUnknown(attempt));
}

/**
 * @param {string} token
 * @param {Me | Guest} reply
 */
function adopt(token, reply) {
  const name = reply.placeholder ? "" : reply.name;
  if (token !== guest.peek().token || name !== guest.peek().name) guest.value = { token, name };
  placeholder.value = reply.placeholder ? reply.name : "";
  sanction.value = "name_removed" in reply && reply.name_removed ? "name_removed" : null;
}

/**
 * Reads the guest's profile or, given a change, changes it. The browser takes the server's name.
 * @param {ProfileChange} [change]
 * @returns {Promise<Me>}
 */
export async function syncProfile(change) {
  const { token } = guest.peek();
  const me = await own(change ? "PATCH" : "GET", "/me", change);
  if (guest.peek().token === token) adopt(token, me);
  return me;
}

/**
 * Becomes the guest that one of the routes that give out tokens replies with.
 * @param {string} path
 * @param {object} body
 */
export async function signIn(path, body) {
  const reply = await request("POST", path, body);
  hasNoCookie = false;
  adopt(reply.token, reply);
  if (isStored(reply.token)) return;
  request("POST", "/cookie").then(
    (known) => (forgetful.value = !known),
    () => {},
  );
}

/** @param {string} token */
function isStored(token) {
  try {
    return Boolean(localStorage.getItem("sobremesa.guest")?.includes(token));
  } catch {
    return false;
  }
}

/** If so, a guest that another tab becomes is known here too, without asking for the cookie. */
function sharesStorage() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

/** Whether the server has said that this browser has no cookie. */
let hasNoCookie = false;

/** Safari erases storage after a week without a visit, but not a cookie that the server set. */
async function signInByCookie() {
  const reply = await request("POST", "/cookie");
  hasNoCookie = !reply;
  if (reply && !guest.peek().token) adopt(reply.token, reply);
}

/** Finds out who this browser is now. It never fails: later requests ask again. */
export async function restoreGuest() {
  if (!guest.peek().token) forgetToken("");
  await (guest.peek().token ? syncProfile() : signInByCookie()).catch(() => {});
}

/** @type {Promise<void> | null} */
let becoming = null;

/**
 * The guest's token, after becoming a guest if need be. Callers at the same time share one guest.
 * @param {string} [name] For a new guest.
 */
export async function ownToken(name = "") {
  async function become() {
    if (!hasNoCookie || !sharesStorage()) await signInByCookie();
    if (!guest.peek().token)
      await signIn("/guests", { name: name || t("guest"), placeholder: !name });
  }
  if (!guest.peek().token) await (becoming ??= become().finally(() => (becoming = null)));
  return guest.peek().token;
}

/**
 * For a name field that came filled in. Left as it was, it overwrites no newer name on the server.
 * @param {string} typed
 */
export async function takeName(typed) {
  const name = typed.trim();
  if (!name) throw new Refusal("bad_name");
  async function attempt() {
    await ownToken(name);
    if (name !== guest.peek().name) await syncProfile({ name });
  }
  await attempt().catch(ifUnknown(attempt));
}

// Another device may have renamed or deleted the guest while this tab was hidden.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && guest.peek().token) restoreGuest();
});

holdUpgradeWhile(() => forgetful.peek());

// A placeholder follows the language.
effect(() => {
  const name = canSay("guest") ? t("guest") : "";
  const stale = name && placeholder.value && placeholder.value !== name;
  if (stale && guest.peek().token) syncProfile({ name, placeholder: true }).catch(() => {});
});
