import assert from "node:assert/strict";
import { test } from "node:test";
import { respond } from "../../client_demo/web/table/gestures.js";
import {
  chooseMove,
  NOTHING,
  offersOf,
  suggest,
  tableCardsOf,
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
    const kind = position.hand.includes(card) ? "hand" : "table";
    const next = respond({ selection: now }, { kind, card, at: 0 }, position, secondTapPlays);
    if (next.play) played.push(next.play);
    return next.choice.selection;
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

test("a table card that the chosen card cannot take never swaps that card for another", () => {
  const position = escoba("9b 1e", "6c 7c 7o");
  assert.equal(tap(position, cards("9b 7o")).shown, "9b takes 6c");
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

function drop(position, selection, card, over) {
  const { choice, play, objection } = respond(
    { selection },
    { kind: "drop", card, over },
    position,
    true,
  );
  return { played: written(play), shown: written(choice.selection.move), why: objection?.kind };
}

test("a drop on a card outside the way that was chosen plays nothing, and keeps that way", () => {
  const position = escoba("7b", "8c 5c 6e 3b");
  const eight = position.legal.find(({ take }) => `${take}` === "8c");
  const chosen = chooseMove(tap(position, ["7b"]).selection, eight);
  const kept = { played: undefined, shown: "7b takes 8c", why: "elsewhere" };
  assert.deepEqual(drop(position, chosen, "7b", "5c"), kept);
  for (const over of [null, "8c"])
    assert.equal(drop(position, chosen, "7b", over).played, "7b takes 8c");
});

test("a drop adds to the picked cards, and plays nothing if it cannot go with them", () => {
  const { selection } = tap(FOUR_WAYS, ["3e"]);
  assert.equal(drop(FOUR_WAYS, selection, "5c", "7c").played, "5c takes 3e 7c");
  const position = escoba("6b", "3o 1b 5b 1e");
  assert.equal(drop(position, tap(position, ["1b"]).selection, "6b", "1e").played, undefined);
});

test("a drop on a card that it cannot take is neither another capture nor a card laid down", () => {
  const position = escoba("7b 1o", "8c 2e");
  for (const card of position.hand)
    assert.deepEqual(drop(position, NOTHING, card, "2e"), {
      played: undefined,
      shown: null,
      why: "no_use",
    });
});

test("a drop that could take or build offers both, with taking on show", () => {
  const position = withBuilds("10h 10d", "10s");
  position.stars = position.legal.filter((move) => move.build);
  const offered = { played: undefined, shown: "10h takes 10s", why: "unclear" };
  assert.deepEqual(drop(position, NOTHING, "10h", "10s"), offered);
});

test("a tap that was on its way as the turn came plays nothing", () => {
  const choice = { selection: tap(FOUR_WAYS, ["5c"]).selection, unseenUntil: 600 };
  for (const gesture of [{ kind: "button" }, { kind: "hand", card: "5c" }]) {
    assert.equal(respond(choice, { ...gesture, at: 300 }, FOUR_WAYS, true).play, undefined);
    assert.ok(respond(choice, { ...gesture, at: 900 }, FOUR_WAYS, true).play);
  }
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
