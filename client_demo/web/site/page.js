// What every screen but the table has around it.
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { explain } from "../net/api.js";
import { at } from "../router.js";
import { t } from "../words.js";
import { Dialog } from "../parts/dialog.js";
import { Icon, IconButton } from "../parts/icons.js";
import { Settings } from "./settings.js";

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Sobremesa` : "Sobremesa";
  }, [title]);
}

/** @param {{title: string, kind?: string, tools?: Child, children: Child}} props */
export function Page({ title, kind = "", tools, children }) {
  const [adjusting, setAdjusting] = useState(false);
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useTitle(title);
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return html`
    <header class="masthead">
      <a class="brand" href=${at("/")}>
        <img src=${at("/static/icons/icon.svg")} alt="" />
        Sobremesa
      </a>
      ${
        tools ??
        html`
          <a
            class="icon-button"
            href=${at("/me")}
            aria-label=${t("me.title")}
            title=${t("me.title")}
          >
            <${Icon} name="person" />
          </a>
        `
      }
      <${IconButton} name="gear" label=${t("settings")} onClick=${() => setAdjusting(true)} />
    </header>
    <main class="page ${kind}" tabindex="-1" ref=${main}>
      ${
        title &&
        html`
          <h1>${title}</h1>
        `
      }
      ${children}
    </main>
    ${
      adjusting &&
      html`
        <${Dialog} title=${t("settings")} onClose=${() => setAdjusting(false)}><${Settings} /><//>
      `
    }
  `;
}

/**
 * In place of what is still loading, or failed to.
 * @param {{error?: unknown, reload?(): void}} props
 */
export const Pending = ({ error, reload }) =>
  error
    ? html`
        <div class="panel centred">
          <p role="alert">${explain(error)}</p>
          ${
            reload &&
            html`
              <button class="button" onClick=${reload}>${t("retry")}</button>
            `
          }
          <a class="button" href=${at("/")}>${t("home")}</a>
        </div>
      `
    : html`
        <p class="loading" role="status">${t("loading")}</p>
      `;

/** @param {{more: (() => void) | null}} props */
export const More = ({ more }) =>
  more &&
  html`
    <button class="button" onClick=${more}>${t("more")}</button>
  `;
