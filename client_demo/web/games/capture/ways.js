// The ways in which one card can capture: side by side if they fit, and otherwise one at a time.
import { Minis } from "../../cards/face.js";
import { classes, html } from "../../html.js";
import { IconButton } from "../../parts/icons.js";
import { useBox } from "../../table/measuring.js";
import { t } from "../../words.js";
import { keyOf, tableCardsOf } from "../../table/selection.js";

/** In pixels, as styles/table.css draws them. */
const WIDTHS = { card: 25, frame: 14, star: 20 };

/**
 * @param {{ways: Move[], shown: Move, stars: Move[], pack: Pack, onChoose(way: Move): void}} props
 */
export function Ways({ ways, shown, stars, pack, onChoose }) {
  const [ref, box] = useBox();
  const place = ways.map(keyOf).indexOf(keyOf(shown));
  const needed = ways.reduce(
    (sum, way) => sum + WIDTHS.frame + WIDTHS.card * tableCardsOf(way).length,
    WIDTHS.star,
  );
  const paged = needed > box.width;
  const step = (/** @type {number} */ by) => () =>
    onChoose(ways[(place + by + ways.length) % ways.length]);
  const chip = (/** @type {Move} */ way) => html`
    <button
      class=${classes({ way: true, best: stars.includes(way) })}
      aria-pressed=${way === ways[place]}
      onClick=${() => onChoose(way)}
    >
      <${Minis} cards=${tableCardsOf(way)} pack=${pack} />
      ${
        stars.includes(way) &&
        html`
          <span role="img" aria-label=${t("capture.best")}>★</span>
        `
      }
    </button>
  `;
  return html`
    <div class="ways" role="group" aria-label=${t("capture.ways", { n: ways.length })} ref=${ref}>
      ${
        paged
          ? html`
              <${IconButton} name="back" label=${t("previous")} onClick=${step(-1)} />
              ${chip(ways[place] ?? shown)}
              <span class="way-count">${place + 1}/${ways.length}</span>
              <${IconButton} name="next" label=${t("next")} onClick=${step(1)} />
            `
          : ways.map(chip)
      }
    </div>
  `;
}
