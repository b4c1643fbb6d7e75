// The HTTP side, and who this browser is.
import { remembered } from "../preferences.js";
import { canSay, t } from "../words.js";

const PATIENCE_MS = 45_000;

/** `name` is empty until the player has chosen one. */
export const guest = remembered("guest", { token: "", name: "" });

export class Refusal extends Error {
  /** @param {string} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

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
async function request(method, path, body, token) {
  let response, reply;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal("offline");
  }
  if (!response.ok) throw new Refusal(reply?.error?.code ?? "unavailable");
  return reply;
}

/**
 * For a token that the server no longer knows.
 * @param {string} token
 */
export function forgetToken(token) {
  if (guest.peek().token === token) guest.value = { ...guest.peek(), token: "" };
}

/**
 * As the guest, if there is one.
 * @param {string} path
 */
export async function get(path) {
  const { token } = guest.peek();
  try {
    return await request("GET", path, undefined, token);
  } catch (error) {
    if (!token || !isUnauthorized(error)) throw error;
    forgetToken(token);
    return request("GET", path);
  }
}

/**
 * What only a guest has, or null.
 * @param {string} path
 */
export const getOwn = async (path) =>
  guest.peek().token
    ? get(path).catch((error) => (isUnauthorized(error) ? null : Promise.reject(error)))
    : null;

/**
 * As the guest, becoming one first if need be.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function act(method, path, body) {
  const token = await ownToken();
  try {
    return await request(method, path, body, token);
  } catch (error) {
    if (!isUnauthorized(error)) throw error;
    forgetToken(token);
    return request(method, path, body, await ownToken());
  }
}

/** @param {unknown} error */
const isUnauthorized = (error) => error instanceof Refusal && error.code === "unauthorized";

/** @param {string} [name] */
export async function ownToken(name = guest.peek().name) {
  if (!guest.peek().token) {
    const { token } = await request("POST", "/guests", { name: name || t("guest") });
    guest.value = { token, name };
  }
  return guest.peek().token;
}

/** @param {string} typed */
export async function takeName(typed) {
  const name = typed.trim();
  if (!name) throw new Refusal("bad_name");
  await ownToken(name);
  if (name === guest.peek().name) return;
  await act("PATCH", "/me", { name });
  guest.value = { ...guest.peek(), name };
}

/** @param {string} code */
export async function acceptTransfer(code) {
  const { token, name } = await request("POST", "/transfers", { code });
  guest.value = { token, name };
}

export async function erase() {
  await act("DELETE", "/me");
  guest.value = { token: "", name: "" };
}
