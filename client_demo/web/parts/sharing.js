// Handing a link or a result to someone. On plain HTTP there is no clipboard API or share sheet.
import { html } from "../html.js";
import { t } from "../words.js";
import { Icon } from "./icons.js";
import { notify } from "./notices.js";

/**
 * @param {string} text
 * @param {Element} beside Inside any open dialog, since nothing outside one can be selected.
 */
async function copy(text, beside) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = Object.assign(document.createElement("textarea"), { value: text });
    beside.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (!copied) return notify(t("copy.failed"));
  }
  notify(t("copy.done"));
}

/** @param {{text: string, label: string}} props */
export const CopyButton = ({ text, label }) => html`
  <button
    class="button"
    onClick=${(/** @type {Event} */ event) =>
      copy(text, /** @type {Element} */ (event.currentTarget))}
  >
    <${Icon} name="copy" />
    ${label}
  </button>
`;

/** @param {{text: string, label: string}} props */
export const ShareButtons = ({ text, label }) => html`
  <div class="buttons">
    <${CopyButton} text=${text} label=${label} />
    ${
      "share" in navigator &&
      html`
        <button class="button" onClick=${() => navigator.share({ text }).catch(() => {})}>
          <${Icon} name="share" />
          ${t("share")}
        </button>
      `
    }
  </div>
`;

/**
 * A command-line flag must not be broken after its dashes.
 * @param {string} text
 */
const withFlags = (text) =>
  text.split(/(--\w+)/).map((part, n) =>
    n % 2
      ? html`
          <code class="flag">${part}</code>
        `
      : part,
  );

/** @param {{picture: Picture, children?: Child}} props */
export const SharedLink = ({ picture, children }) => html`
  <div class="shared-link">
    <img class="qr" src=${picture.qr} alt=${t("qr")} />
    <div>
      ${children}
      <p class="address">${picture.url}</p>
    </div>
  </div>
  <${ShareButtons} text=${picture.url} label=${t("copy.link")} />
  ${
    /^https?:\/\/(localhost|127\.|\[::1\])/.test(picture.url) &&
    html`
      <p class="aside">${withFlags(t("invite.local"))}</p>
    `
  }
`;
