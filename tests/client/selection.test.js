import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aim,
  chooseCard,
  chooseMove,
  keyOf,
  NOTHING,
  offersOf,
  suggest,
  tableCardsOf,
  tapHand,
  tapTable,
  togglePass,
  waysOf,
} from "../../client_demo/web/table/selection.js";

const cards = (text) => text.split(" ").filter(Boolean);
const total = (some) => some.reduce((sum, card) => sum + parseInt(card), 0);
const subsets = (some) =>
  some.reduce((all, card) => all.flatMap((set) => [set, [...set, card]]), [[]]);

function escoba(hand, table, starred = () => false) {
  const legal = cards(hand).flatMap((card) => {
    const takes = subsets(cards(table)).filter((take) => total([card, ...take]) === 15);
    return (takes.length ? takes : [[]]).map((take) => ({ card, take }));
  });
  return { hand: cards(hand), table: cards(table), legal, stars: legal.filter(starred) };
}

/** Cassino's shape, if not its rules: the same cards can make several moves, and sets can nest. */
function withBuilds(hand, table) {
  const legal = cards(hand).flatMap((card) => {
    const sets = subsets(cards(table)).filter((set) => set.length);
    const takes = sets.filter((set) => total(set) % parseInt(card) === 0);
    const values = new Set(
      cards(hand)
        .filter((kept) => kept !== card)
        .map((kept) => parseInt(kept)),
    );
    const builds = [...values].flatMap((build) =>
      sets
        .filter((set) => total([card, ...set]) % build === 0)
        .map((set) => ({ card, build, with: set })),
    );
    return [...(takes.length ? takes : [[]]).map((take) => ({ card, take })), ...builds];
  });
  return { hand: cards(hand), table: cards(table), legal, stars: [] };
}

/** The selection after some taps, and every move that they played. */
function tap(position, taps, { from = NOTHING, secondTapPlays = true } = {}) {
  const played = [];
  const selection = taps.reduce((now, card) => {
    if (!position.hand.includes(card)) return tapTable(now, card, position);
    const next = tapHand(now, card, position, secondTapPlays);
    if (next.play) played.push(next.play);
    return next.selection;
  }, from);
  return { selection, played, shown: written(selection.move) };
}

const written = (move) =>
  move &&
  [
    move.card,
    move.build ? `builds ${move.build}` : "takes",
    ...[...tableCardsOf(move)].sort(),
  ].join(" ");

const FOUR_WAYS = escoba("5c 1e 9b", "3c 7c 7o 3e", (move) => `${move.take}` === "3c,7o");

test("table cards and then the card in hand show that capture, and play nothing", () => {
  const { shown, played } = tap(FOUR_WAYS, cards("7o 3c 5c"));
  assert.deepEqual([shown, played], ["5c takes 3c 7o", []]);
});

test("the card in hand and then table cards show that capture", () => {
  assert.equal(tap(FOUR_WAYS, cards("5c 7o 3e")).shown, "5c takes 3e 7o");
  assert.equal(tap(FOUR_WAYS, cards("5c 3e 7c")).shown, "5c takes 3e 7c");
});

test("a card alone shows its starred way, which heads the list", () => {
  const { selection, shown } = tap(FOUR_WAYS, ["5c"]);
  assert.equal(shown, "5c takes 3c 7o");
  assert.equal(waysOf(selection, FOUR_WAYS).length, 4);
  assert.equal(waysOf(selection, FOUR_WAYS)[0], selection.move);
});

test("a second tap on a table card puts it back, and the way shown does without it", () => {
  const { selection, shown } = tap(FOUR_WAYS, cards("5c 7o 3e 7o"));
  assert.deepEqual([shown, selection.picked], ["5c takes 3e 7c", ["3e"]]);
  assert.equal(tap(FOUR_WAYS, cards("7o 7o")).selection, NOTHING);
});

test("a table card pushes out only the earlier ones that cannot go with it", () => {
  assert.deepEqual(tap(FOUR_WAYS, cards("5c 7o 3e 7c")).selection.picked, ["3e", "7c"]);
});

test("a table card that the chosen card cannot take leads to the card that can", () => {
  const { selection, shown } = tap(FOUR_WAYS, cards("9b 7o 7c"));
  assert.deepEqual([shown, selection.card], ["1e takes 7c 7o", null]);
});

test("a table card that nothing can take changes nothing", () => {
  const position = escoba("5c", "10o 9e");
  const { selection } = tap(position, ["5c"]);
  assert.equal(tapTable(selection, "9e", position), selection);
});

test("a second tap in the hand plays, unless the player prefers the button", () => {
  assert.deepEqual(tap(FOUR_WAYS, cards("5c 3e 5c")).played.map(written), ["5c takes 3e 7o"]);
  const { selection, played } = tap(FOUR_WAYS, cards("5c 5c"), { secondTapPlays: false });
  assert.deepEqual([selection, played], [NOTHING, []]);
});

test("tapping the cards of a hint keeps it on show, and plays nothing", () => {
  const from = suggest({ card: "5c", take: ["7c", "3e"] });
  for (const taps of ["5c", "7c", "3e 5c 7c"]) {
    const { shown, played } = tap(FOUR_WAYS, cards(taps), { from });
    assert.deepEqual([shown, played], ["5c takes 3e 7c", []]);
  }
});

test("a dragged card takes in the card under it, but never undoes what was picked", () => {
  const lifted = chooseCard(NOTHING, "5c", FOUR_WAYS);
  assert.equal(written(aim(lifted, "7c", FOUR_WAYS).move), "5c takes 3c 7c");
  const { selection } = tap(FOUR_WAYS, cards("5c 7o 3e"));
  assert.equal(aim(selection, "7c", FOUR_WAYS), selection);
});

test("a selection offers each thing that it can do, and taking comes first", () => {
  const position = withBuilds("4s 4c 8c", "4h");
  const { selection, shown } = tap(position, cards("4s 4h"));
  assert.equal(shown, "4s takes 4h");
  assert.deepEqual(offersOf(selection, position).map(written), [
    "4s takes 4h",
    "4s builds 4 4h",
    "4s builds 8 4h",
  ]);
});

test("a build that was chosen stays a build as more cards join it", () => {
  const position = withBuilds("4s 4c", "4h 3d 1s");
  const { selection } = tap(position, cards("4s 4h"));
  const from = chooseMove(selection, offersOf(selection, position)[1]);
  assert.equal(tap(position, cards("3d 1s"), { from }).shown, "4s builds 4 1s 3d 4h");
});

test("one card too many in a pass pushes out the oldest", () => {
  const pass = (taps) => cards(taps).reduce((passed, card) => togglePass(passed, card, 2), []);
  assert.deepEqual(pass("1o 2o 3o"), ["2o", "3o"]);
  assert.deepEqual(pass("1o 2o 1o"), ["2o"]);
});

/** Random positions of both kinds, each with the seeded dice that made it. */
function* positions(count) {
  for (let seed = 1; seed <= count; seed++) {
    let state = seed * 7919;
    const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
    const shuffled = (some) =>
      some
        .map((each) => [below(1e6), each])
        .sort(([a], [b]) => a - b)
        .map(([, each]) => each);
    const deck = shuffled(
      [..."oceb"].flatMap((suit) => Array.from({ length: 10 }, (_, n) => `${n + 1}${suit}`)),
    );
    const [hand, table] = [deck.splice(0, 3).join(" "), deck.splice(0, 1 + below(7)).join(" ")];
    const position = seed % 2 ? escoba(hand, table, () => !below(4)) : withBuilds(hand, table);
    yield { seed, position, shuffled, any: (some) => some[below(some.length)] };
  }
}

test("no sequence of taps plays any move but the legal one that was on show", () => {
  let plays = 0;
  for (const { seed, position, any } of positions(150)) {
    let selection = any([NOTHING, suggest(any(position.legal))]);
    for (let step = 0; step < 40; step++) {
      const [before, why] = [selection, `seed ${seed}, step ${step}`];
      const kind = any(["hand", "hand", "table", "table", "table", "drag", "offer"]);
      const [held, lying] = [any(position.hand), any(position.table)];
      if (kind === "hand") {
        const secondTapPlays = any([true, true, false]);
        const next = tapHand(before, held, position, secondTapPlays);
        assert.equal(next.play, secondTapPlays && before.card === held ? before.move : null, why);
        plays += Boolean(next.play);
        selection = next.selection;
      } else if (kind === "table") {
        selection = tapTable(before, lying, position);
        const usable = position.legal.some((move) => tableCardsOf(move).includes(lying));
        assert.equal(
          selection.picked.includes(lying),
          usable && !before.picked.includes(lying),
          why,
        );
      } else if (kind === "drag") {
        selection = aim(chooseCard(before, held, position), lying, position);
        assert.equal(selection.move.card, held, why);
      } else if (before.move) {
        selection = chooseMove(before, any(offersOf(before, position)));
        assert.deepEqual(selection.picked, before.picked, why);
      }
      if (selection === NOTHING) continue;
      assert.ok(position.legal.includes(selection.move), why);
      assert.ok([null, selection.move.card].includes(selection.card), why);
      assert.ok(
        selection.picked.every((card) => tableCardsOf(selection.move).includes(card)),
        why,
      );
    }
  }
  assert.ok(plays > 150);
});

test("tapping the cards of any legal move, in any order, offers it and plays nothing", () => {
  for (const { seed, position, shuffled } of positions(150)) {
    for (const move of shuffled(position.legal).slice(0, 6)) {
      const { selection, played } = tap(position, shuffled([move.card, ...tableCardsOf(move)]));
      assert.deepEqual(played, [], `seed ${seed}`);
      assert.deepEqual(
        [...tableCardsOf(selection.move)].sort(),
        [...tableCardsOf(move)].sort(),
        `seed ${seed}`,
      );
      assert.ok(offersOf(selection, position).map(keyOf).includes(keyOf(move)), `seed ${seed}`);
    }
  }
});
