import assert from "node:assert/strict";
import { test } from "node:test";
import {
  hintUnseenUntil,
  isBounce,
  respond,
  UNDECIDED,
  withHint,
} from "../../client_demo/web/table/gestures.js";
import { moveDue, onTable, prepare } from "../../client_demo/web/table/premove.js";

test("a bounce is both soon after a tap and close to it", () => {
  const first = { at: 1000, x: 100, y: 400 };
  assert.ok(isBounce({ at: 1100, x: 106, y: 392 }, first));
  assert.ok(!isBounce({ at: 1030, x: 137, y: 400 }, first), "the next card of the tightest fan");
  assert.ok(!isBounce({ at: 1260, x: 100, y: 400 }, first), "a quick second tap");
});

test("the button waits for a hint to be seen only if it replaced another move", () => {
  const [own, hinted] = [
    { card: "2c", take: [] },
    { card: "7o", take: ["8e"] },
  ];
  const moves = { legal: [own, hinted], stars: [] };
  const chosen = (card) => respond(UNDECIDED, { kind: "hand", card, at: 0 }, moves, true).choice;
  const played = (choice, at) =>
    respond(withHint(choice, hinted, 1000), { kind: "button", at }, moves, true).play;
  assert.equal(played(chosen("2c"), 1050), undefined);
  assert.equal(played(chosen("2c"), 1600), hinted);
  assert.equal(played(chosen("7o"), 1001), hinted);
  assert.equal(played(UNDECIDED, 1001), hinted);
});

test("a hint replaces a pass only if it has other cards", () => {
  const hinted = { pass: ["1o", "2c"] };
  assert.ok(hintUnseenUntil({ pass: ["1o", "3e"] }, hinted, 1000) > 1050);
  assert.ok(hintUnseenUntil({ pass: ["2c", "1o"] }, hinted, 1000) <= 1000);
});

test("an early choice forgets a table card that has gone, and must be asked for again", () => {
  const asked = { card: "7b", picked: ["8c"], askedFor: "" };
  assert.equal(onTable(asked, { table: ["8c", "8e"] }), asked);
  assert.equal(onTable(asked, { table: [], builds: [{ cards: ["8c"] }] }), asked);

  const left = onTable(asked, { table: ["8e", "10b"] });
  assert.deepEqual(left, { card: "7b", picked: [], askedFor: null });
  const taps = [{ kind: "table", card: "8e" }, { kind: "button" }];
  const again = taps.reduce((premove, tap) => prepare(premove, tap, () => ""), left);
  const capture = { card: "7b", take: ["8e"] };
  assert.equal(
    moveDue(again, [capture], "", (card) => [card]),
    capture,
  );
});
