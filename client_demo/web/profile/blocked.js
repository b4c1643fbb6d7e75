import { html } from "../html.js";
import { own } from "../net/api.js";
import { useAction, useLoad } from "../parts/loading.js";
import { Pending } from "../site/page.js";
import { nameOf, t } from "../words.js";

/** Nothing is shown to a guest who has blocked nobody. */
export function Blocked() {
  const list = useLoad("/me/blocks", (path) => own("GET", path));
  /** @type {BlockInfo[]} */
  const blocks = list.data?.blocks ?? [];
  const unblock = useAction(async (/** @type {string} */ block) => {
    await own("DELETE", `/me/blocks/${block}`);
    list.reload();
  });
  if (list.error)
    return html`
      <${Pending} ...${list} />
    `;
  return (
    blocks.length > 0 &&
    html`
      <section class="panel">
        <h2>${t("block.list")}</h2>
        <ul class="rows with-actions">
          ${blocks.map(
            (each) => html`
              <li key=${each.block}>
                <bdi translate=${false} class="who">${nameOf(each)}</bdi>
                <button class="button" onClick=${() => unblock(each.block)}>${t("unblock")}</button>
              </li>
            `,
          )}
        </ul>
      </section>
    `
  );
}
