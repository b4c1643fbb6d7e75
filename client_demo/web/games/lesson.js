import { Spread } from "../cards/face.js";
import { html } from "../html.js";
import { canSay, t } from "../words.js";
import { gameOf, KITS, withDefaults } from "./catalogue.js";
import { ending, houseRulesOf } from "./options.js";

/**
 * How to play, in pictures: at a table with those `options` and `seats`, or else at the usual one,
 * followed by what other tables do.
 * @param {{game: string, options?: Options, seats?: number}} props
 */
export function Lesson({ game, options, seats = gameOf(game).seats[0] }) {
  const kit = KITS[game];
  const rules = withDefaults(gameOf(game), options ?? {});
  const pack = kit.pack(rules);
  const steps = [
    ...kit.lesson(rules, seats).filter((step) => step !== false),
    ...houseRulesOf(game, rules).map((name) => houseRule(kit, name)),
  ];
  const goal = [
    rules.teams && t(rules.sides === 2 ? "lesson.teams.of_three" : "lesson.teams"),
    t(kit.lowestWins ? "lesson.lowest" : "lesson.highest", { ending: ending(rules, game) }),
  ];
  return html`
    <ol class="lesson">
      ${steps.map((step) => pictured(step, pack))}
      <li class="goal">${paragraph(goal)}</li>
    </ol>
    ${!options && variants(game, pack)}
  `;
}

/**
 * @param {string} game
 * @param {Pack} pack
 */
function variants(game, pack) {
  const kit = KITS[game];
  const sizes = `lesson.sizes.${game}`;
  return (
    kit.houseRules &&
    html`
      <details>
        <summary>${t("lesson.variants")}</summary>
        <ul class="lesson">
          ${
            canSay(sizes) &&
            html`
              <li>${t(sizes)}</li>
            `
          }
          ${Object.keys(kit.houseRules).map((name) => pictured(houseRule(kit, name), pack))}
        </ul>
      </details>
    `
  );
}

/**
 * @param {GameKit} kit
 * @param {string} name
 * @returns {LessonStep}
 */
const houseRule = (kit, name) => [kit.houseRules?.[name] ?? "", t(`lesson.rule.${name}`)];

/** @type {(step: LessonStep, pack: Pack) => Child} */
const pictured = ([picture, ...sentences], pack) => html`
  <li>
    <div class="spread"><${Spread} line=${picture} pack=${pack} /></div>
    ${paragraph(sentences)}
  </li>
`;

/** @param {unknown[]} sentences */
const paragraph = (sentences) => html`
  <p>${sentences.filter(Boolean).join(" ")}</p>
`;
