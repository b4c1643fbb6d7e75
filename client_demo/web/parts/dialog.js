import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { t } from "../words.js";
import { useBackButton } from "./back-button.js";
import { IconButton } from "./icons.js";

/** The browser gives the focus back to what had it, but that may have gone, as a played card has. */
function rescueFocus() {
  if (document.activeElement !== document.body) return;
  const home =
    document.querySelector("main [data-focus-home]") ?? document.querySelector("main[tabindex]");
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
}

/**
 * Open for as long as it is drawn.
 * @param {{title: string, onClose(): void, kind?: string, footer?: Child, children: Child}} props
 */
export function Dialog({ title, onClose, kind = "", footer, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector("footer")?.querySelector("button")?.focus();
    return () => {
      element?.close();
      setTimeout(rescueFocus);
    };
  }, []);
  useBackButton(onClose);
  const outside = (/** @type {Event} */ event) => event.target === dialog.current && onClose();
  return html`
    <dialog ref=${dialog} class=${kind} aria-label=${title} onCancel=${onClose} onClick=${outside}>
      <header>
        <h2>${title}</h2>
        <${IconButton} name="close" label=${t("close")} onClick=${onClose} />
      </header>
      <div class="dialog-body" tabindex="0">${children}</div>
      ${
        footer &&
        html`
          <footer>${footer}</footer>
        `
      }
    </dialog>
  `;
}

/**
 * A button for what cannot be undone.
 * @param {{label: string, icon?: string, warning: string, onConfirm(): void, children?: Child}}
 *   props
 */
export function Confirmed({ label, icon, warning, onConfirm, children }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const footer = html`
    <button class="button" onClick=${close}>${t("cancel")}</button>
    <button class="button primary" onClick=${() => (close(), onConfirm())}>${label}</button>
  `;
  return html`
    ${
      icon
        ? html`
            <${IconButton} name=${icon} label=${label} onClick=${() => setAsking(true)} />
          `
        : html`
            <button class="button" onClick=${() => setAsking(true)}>${label}</button>
          `
    }
    ${
      asking &&
      html`
        <${Dialog} title=${label} onClose=${close} footer=${footer}>
          <p>${warning}</p>
          ${children}
        <//>
      `
    }
  `;
}
