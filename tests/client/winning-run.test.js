import assert from "node:assert/strict";
import { test } from "node:test";
import { endsARun, RUN } from "../../client_demo/web/room/finishing/winning-run.js";

const WIN = { game: "escoba", against: "easy", outcome: "won" };
const KINDS = [
  WIN,
  { ...WIN, outcome: "lost" },
  { ...WIN, outcome: "drew" },
  { ...WIN, game: "scopa", outcome: "lost" },
  { ...WIN, against: null },
];

function* careers(length) {
  if (!length) return yield [];
  for (const career of careers(length - 1))
    for (const kind of KINDS) yield [...career, { ...kind, match: `m${length}` }];
}

test("in every career, the offer comes with each third win in a row in that game and level", () => {
  for (const career of careers(2 * RUN)) {
    let [history, wins, offeredAt] = [[], 0, undefined];
    for (const latest of career) {
      history = [latest, ...history];
      if (latest.game !== WIN.game || latest.against !== WIN.against) continue;
      wins = latest.outcome === "won" ? wins + 1 : 0;
      const due = endsARun(latest, history, offeredAt);
      assert.equal(due, wins > 0 && wins % RUN === 0);
      if (due) offeredAt = latest.match;
      assert.equal(endsARun(latest, history, offeredAt), due, "it outlasts a reload");
    }
  }
});

test("the result of an older match makes no offer", () => {
  const history = ["d", "c", "b", "a"].map((match) => ({ ...WIN, match }));
  assert.ok(!endsARun(history[1], history));
});
