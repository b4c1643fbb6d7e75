// Saving a file that only a member may have. A plain link would not carry the token.
import { at } from "../router.js";
import { guest, Refusal } from "./api.js";

/** Safari asks before it saves a file, and reads it only then. */
const KEPT_MS = 60_000;

/**
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const response = await fetch(at(`/api/v1${path}`), {
    headers: { Authorization: `Bearer ${guest.peek().token}` },
  }).catch(() => Promise.reject(new Refusal("offline")));
  if (!response.ok) throw new Refusal("unavailable");
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
