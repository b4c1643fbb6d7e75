// Which penalty cards have gone, and a warning while one seat has taken them all.
import { useEffect } from "preact/hooks";
import { cardNames, sorted } from "../../cards/deck.js";
import { Minis } from "../../cards/face.js";
import { classes, html } from "../../html.js";
import { announce } from "../../parts/notices.js";
import { t } from "../../words.js";

/** One penalty card alone is no sign of anything. */
const WORTH_A_WARNING = 2;

/** @param {{stage: Stage<TrickView>, rules: TrickRules}} props */
export function Penalties({ stage, rules }) {
  const { view, pack, names } = stage;
  const gone = (view.penalties ?? []).flat();
  const taker = (view.penalties ?? []).findIndex((taken) => taken.length === gone.length);
  const warning =
    gone.length >= WORTH_A_WARNING && taker >= 0 && !view.sheet
      ? t(taker === stage.seat ? "penalties.yours" : "penalties.theirs", { name: names[taker] })
      : "";
  useEffect(() => void (warning && !stage.replay && announce(warning)), [warning]);
  const prize = rules.prize?.(stage.options);
  const prizeTaker = names[view.jack ?? -1];
  const label = [
    gone.length ? t("penalties.gone", { cards: cardNames(gone, pack) }) : t("penalties.none"),
    prize && (prizeTaker ? t("prize.taken", { name: prizeTaker }) : t("prize.out")),
  ]
    .filter(Boolean)
    .join(". ");
  const mini = (/** @type {Card} */ card, /** @type {Record<string, unknown>} */ marks) => html`
    <span class=${classes(marks)} aria-hidden="true">
      <${Minis} cards=${[card]} pack=${pack} />
    </span>
  `;
  return html`
    <div class="aids penalties">
      <p class=${classes({ warning })}>${warning || t(prize ? "prize.left" : "penalties.left")}</p>
      <div role="img" aria-label=${label} title=${label}>
        ${sorted(rules.penalties(pack), pack).map((card) => mini(card, { gone: gone.includes(card) }))}
        ${prize && mini(prize, { prize, gone: prizeTaker })}
      </div>
    </div>
  `;
}
