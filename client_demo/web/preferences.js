// What this browser remembers. Where storage is forbidden, it lasts as long as the page.
import { effect, signal } from "@preact/signals";

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 */
export function remembered(name, usual) {
  const key = `sobremesa.${name}`;
  /** @returns {T} */
  function read() {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? usual;
    } catch {
      return usual;
    }
  }
  const value = signal(read());
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      if (text !== JSON.stringify(read())) localStorage.setItem(key, text);
    } catch {
      // Private browsing, or a full disk.
    }
  });
  addEventListener("storage", (event) => event.key === key && (value.value = read()));
  return value;
}

export const THEMES = ["auto", "light", "dark"];
export const LEVELS = ["easy", "medium", "hard"];
export const PACES = /** @type {const} */ (["slow", "normal", "fast"]);

export const theme = remembered("theme", "auto");
export const sound = remembered("sound", true);
export const chatShown = remembered("chat", true);
export const botLevel = remembered("level", "medium");
export const botPace = remembered("pace", /** @type {(typeof PACES)[number]} */ ("normal"));
/** Whether a second tap or a drag plays a card. If not, only the button does. */
export const tapPlays = remembered("tap-plays", true);
export const playForced = remembered("play-forced", false);

export function followTheme() {
  const night = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const system = night.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme.value === "auto" ? system : theme.value;
  };
  night.addEventListener("change", apply);
  effect(apply);
}
