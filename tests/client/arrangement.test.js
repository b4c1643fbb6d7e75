import assert from "node:assert/strict";
import { test } from "node:test";
import { fan, grid } from "../../client_demo/web/table/arrangement.js";

/** The hand's box on small phones, upright and on their side, on a large phone and on a desk. */
const HANDS = [
  [308, 160],
  [260, 150],
  [308, 121],
  [260, 121],
  [378, 240],
  [726, 180],
].map(([width, height]) => ({ width, height }));
const SLACK = 0.01;

/** Hands of every size, with no card barred or with one run of cards that can be played. */
function* hands() {
  for (let count = 1; count <= 17; count++) {
    for (let first = 0; first < count; first++) {
      for (let last = first; last < count; last++) {
        yield Array.from({ length: count }, (_, n) => n < first || n > last);
      }
    }
  }
}

test("a hand stays in its box, and every card is wide enough to tap and has its middle in view", () => {
  for (const box of HANDS) {
    for (const barred of hands()) {
      const { width, spots } = fan(barred, box);
      assert.ok(width >= 44);
      spots.forEach(({ x, y }, n) => {
        assert.ok(x > -SLACK && x + width < box.width + SLACK, `${barred} in ${box.width}`);
        assert.ok(y > -SLACK && y + 1.5 * width < box.height + SLACK, `${barred} in ${box.width}`);
        const step = (spots[n + 1]?.x ?? Infinity) - x;
        assert.ok(step <= 0 || step > width / 2, `${barred} in ${box.width}`);
      });
    }
  }
});

test("a card that can be played never lies over the index of one that cannot", () => {
  for (const box of HANDS) {
    for (const barred of hands()) {
      const { width, spots } = fan(barred, box);
      const last = barred.lastIndexOf(false);
      const step = (spots[last + 1]?.x ?? Infinity) - spots[last].x;
      assert.ok(step <= 0 || step > width - SLACK, `${barred} in ${box.width}`);
    }
  }
});

test("a short hand parts for the chosen card, and its cards keep their size", () => {
  const barred = [false, false, false, false];
  for (const box of HANDS) {
    const { width, spots } = fan(barred, box, 1);
    assert.ok(spots[2].x - spots[1].x > width - SLACK);
    assert.ok(Math.abs(width - fan(barred, box).width) < SLACK);
  }
});

test("table cards overlap before they shrink, and never get too small to tap", () => {
  const box = { width: 198, height: 205 };
  assert.deepEqual(grid(2, box, 84), { width: 84, columns: 2, overlap: 0, scrolls: false });
  for (let count = 0; count <= 30; count++) {
    const { width, columns, overlap, scrolls } = grid(count, box, 84);
    assert.equal(scrolls, count > 16);
    assert.ok(width >= 44 && columns * width < box.width + SLACK && overlap <= width / 2);
    const rows = Math.ceil(count / columns);
    if (!scrolls) assert.ok(rows * 1.5 * width - (rows - 1) * overlap < box.height + SLACK);
  }
});
