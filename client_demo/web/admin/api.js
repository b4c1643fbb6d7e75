// The admin routes. The token is kept only in memory, so that no browser is left holding it.
import { signal } from "@preact/signals";
import { isRefusal, request } from "../net/api.js";

export const adminToken = signal("");

/** Rises after every action, so that each list is loaded again. */
export const revision = signal(0);

/** Rises when the operator asks for the lists again. */
export const refreshes = signal(0);

/**
 * @param {string} method
 * @param {string} path
 */
export async function adminCall(method, path, token = adminToken.peek()) {
  try {
    return await request(method, `/admin${path}`, undefined, token);
  } catch (error) {
    if (isRefusal(error, "unauthorized")) adminToken.value = "";
    throw error;
  } finally {
    if (method !== "GET") revision.value++;
  }
}
