import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * A ref for an element, and that element's size as it changes.
 * @returns {[{current: HTMLElement | null}, import("./arrangement.js").Box]}
 */
export function useBox() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [box, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => setBox({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, box];
}
