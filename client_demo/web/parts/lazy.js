import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { html } from "../html.js";
import { t } from "../words.js";
import { notify } from "./notices.js";

/**
 * A component whose module is fetched when it is first drawn, such as a dialog that few people
 * open. If that fails, the player is told, and the component's `onClose` is called.
 * @template {object} Props
 * @param {() => Promise<(props: Props) => Child>} load
 */
export function lazy(load) {
  const loaded = signal(/** @type {((props: Props) => Child) | null} */ (null));
  return (/** @type {Props & {onClose?(): void}} */ props) => {
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (notify(t("part.failed")), props.onClose?.()),
      );
    }, []);
    return (
      loaded.value &&
      html`
        <${loaded.value} ...${props} />
      `
    );
  };
}
