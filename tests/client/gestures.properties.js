// test_gestures.py runs these, on positions that it has the engine play out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { env } from "node:process";
import { test } from "node:test";
import * as capturing from "../../client_demo/web/games/capture/foresight.js";
import * as trickTaking from "../../client_demo/web/games/trick/foresight.js";
import { onShow, respond, steadyFilter, UNDECIDED } from "../../client_demo/web/table/gestures.js";
import { moveDue, prepare } from "../../client_demo/web/table/premove.js";
import {
  cardsOf,
  keyOf,
  offersOf,
  suggest,
  tableCardsOf,
  togglePass,
  waysOf,
} from "../../client_demo/web/table/selection.js";

const POSITIONS = JSON.parse(readFileSync(env.POSITIONS, "utf8")).map((position, n) => {
  const { view, legal, stars, game } = position;
  const piles = (view.builds ?? []).map((build) => build.cards);
  const pileOf = (card) => piles.find((pile) => pile.includes(card)) ?? [card];
  return {
    ...position,
    name: `position ${n} (${game})`,
    moves: { legal, stars: stars.map((place) => legal[place]), pileOf },
    targets: [...(view.table ?? []), ...piles.map(([first]) => first)],
    pileOf,
  };
});
const TURNS = POSITIONS.filter(({ view }) => !view.passing);
const GAMES = [...new Set(POSITIONS.map(({ game }) => game))];

function dice(seed) {
  let state = seed;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  return {
    any: (some) => some[below(some.length)],
    shuffled: (some) =>
      some
        .map((each) => [below(1e6), each])
        .sort(([a], [b]) => a - b)
        .map(([, each]) => each),
  };
}

const uses = (move, cards) => cards.every((card) => tableCardsOf(move).includes(card));

const captures = (move) => move.take?.length > 0;

/** Every move that letting a card go could stand for, by the player's own picks and aim. */
function meaningsOf({ card, over }, picked, legal) {
  const cards = over ? [...picked, over] : picked;
  const fitting = legal.filter((move) => move.card === card && uses(move, cards));
  const laidDown = fitting.filter((move) => !tableCardsOf(move).length);
  return laidDown.length && !fitting.some(captures) ? laidDown : fitting;
}

/** Any gesture that the page could produce next, a second finger's included. */
function anyGesture({ view, targets, moves }, choice, at, any) {
  const shown = onShow(choice, moves);
  const card = choice.carried?.card ?? any([...view.hand, shown.move?.card ?? view.hand[0]]);
  const chips = [...waysOf(shown, moves), ...offersOf(shown, moves)];
  const carry = { kind: "carry", card, over: any([null, ...targets]) };
  const drop = { ...choice.carried, kind: "drop" };
  return any([
    ...Array(3).fill({ kind: "hand", card, at }),
    ...Array(targets.length ? 3 : 0).fill({ kind: "table", card: any(targets), at }),
    ...Array(chips.length ? 2 : 0).fill({ kind: "chip", move: chips.length && any(chips) }),
    ...Array(choice.carried ? 12 : 0).fill(drop),
    carry,
    carry,
    any([{ kind: "button", at }, { kind: "escape" }, { kind: "withdraw" }]),
  ]);
}

test("any mixture of gestures sends the move on show, or the only one that a drop can mean", () => {
  const { any } = dice(1);
  const seen = new Set();
  for (const position of TURNS) {
    const { game, moves, legal } = position;
    const [isSteady, cardsPlay] = [steadyFilter(), any([true, true, true, false])];
    let choice = any([UNDECIDED, UNDECIDED, { selection: suggest(any(legal)) }]);
    let [at, previous, began] = [0, {}, choice.selection];
    for (let step = 0; step < 60; step++) {
      at += any([100, 400, 400, 2000]);
      const gesture = anyGesture(position, choice, at, any);
      const why = `${position.name}, step ${step}: ${JSON.stringify([choice, gesture])}`;
      const shown = onShow(choice, moves);
      if (!choice.carried) began = shown;
      const outcome = isSteady(gesture) ? respond(choice, gesture, moves, cardsPlay) : { choice };
      const { play, objection } = outcome;

      if (play) {
        assert.ok(legal.includes(play), why);
        assert.equal(play, shown.move, why);
        assert.ok(cardsPlay || gesture.kind === "button", why);
        assert.ok(["hand", "button", "drop"].includes(gesture.kind), why);
      }
      if (play && gesture.kind !== "button") assert.equal(play.card, gesture.card, why);
      if (play && gesture.kind === "hand") {
        assert.equal(began.card, gesture.card, why);
        assert.ok(previous.card !== gesture.card || at - previous.at > 100, why);
      }
      if (gesture.kind === "drop") {
        const meanings = meaningsOf(gesture, began.picked, legal);
        if (play && gesture.over) assert.ok(uses(play, [gesture.over]), why);
        if (play && play !== began.move) {
          assert.deepEqual(meanings, [play], why);
          assert.notEqual(began.card, gesture.card, why);
        }
        // Refusing everything would be safe, and useless.
        if (cardsPlay && !began.move && meanings.length === 1) assert.equal(play, meanings[0], why);
        assert.ok(play || objection || !cardsPlay, why);
        seen.add(`${game} ${objection?.kind ?? "drop"}`);
      }
      if (gesture.kind === "withdraw") assert.equal(outcome.choice.selection, began, why);

      choice = outcome.choice;
      if ("at" in gesture) previous = gesture;
      const { card, picked, move } = onShow(choice, moves);
      if (!move) assert.deepEqual([card, picked], [null, []], why);
      else assert.ok(legal.includes(move) && [null, move.card].includes(card), why);
      if (move) assert.ok(uses(move, picked), why);
    }
  }
  for (const game of GAMES) assert.ok(seen.has(`${game} drop`), game);
  for (const game of ["escoba", "scopa", "cassino"])
    for (const kind of ["no_use", "unclear", "elsewhere"])
      assert.ok(seen.has(`${game} ${kind}`), `${game} ${kind}`);
});

test("tapping the cards of any legal move, in any order, offers it and plays nothing", () => {
  const { shuffled } = dice(2);
  for (const { name, moves, legal, targets } of TURNS) {
    for (const move of shuffled(legal).slice(0, 4)) {
      const taps = shuffled(cardsOf(move).filter((c) => c === move.card || targets.includes(c)));
      const { selection } = taps.reduce((choice, card) => {
        const kind = card === move.card ? "hand" : "table";
        const outcome = respond(choice, { kind, card, at: 0 }, moves, true);
        assert.deepEqual([outcome.play, outcome.objection], [undefined, undefined], name);
        return outcome.choice;
      }, UNDECIDED);
      assert.ok(offersOf(selection, moves).map(keyOf).includes(keyOf(move)), name);
    }
  }
});

test("a card that could capture is laid down only by choosing that from the offers", () => {
  let cases = 0;
  for (const { name, moves, legal } of TURNS) {
    for (const trail of legal.filter((move) => move.take?.length === 0)) {
      const { card } = trail;
      if (!legal.some((move) => move.card === card && captures(move))) continue;
      cases++;
      const tapped = respond(UNDECIDED, { kind: "hand", card, at: 0 }, moves, true).choice;
      assert.notEqual(tapped.selection.move, trail, name);
      assert.ok(!respond(UNDECIDED, { kind: "drop", card, over: null }, moves, true).play, name);
      assert.ok(offersOf(tapped.selection, moves).includes(trail), name);
      const chosen = respond(tapped, { kind: "chip", move: trail }, moves, true).choice;
      assert.equal(respond(chosen, { kind: "button", at: 0 }, moves, true).play, trail, name);
    }
  }
  assert.ok(cases > 10);
});

test("an ace that takes all does so wherever it is dropped", () => {
  let cases = 0;
  for (const { name, options, moves, legal, targets } of TURNS) {
    if (!options.ace_takes_all || targets.some((card) => parseInt(card) === 1)) continue;
    for (const { card } of legal.filter((move) => parseInt(move.card) === 1)) {
      cases += targets.length > 1;
      for (const over of [null, ...targets]) {
        const { play } = respond(UNDECIDED, { kind: "drop", card, over }, moves, true);
        assert.deepEqual(play.take, targets, name);
      }
    }
  }
  assert.ok(cases > 3);
});

test("a full pass is a legal one, of the cards tapped last", () => {
  const { any } = dice(3);
  const passes = POSITIONS.filter(({ view }) => view.passing);
  assert.ok(passes.length > 0);
  for (const { name, view, legal } of passes) {
    const [count, allowed] = [legal[0].pass.length, new Set(legal.map(keyOf))];
    let pass = [];
    for (let step = 0; step < 20; step++) {
      const [card, before] = [any(view.hand), pass];
      pass = togglePass(before, card, count);
      assert.equal(pass.includes(card), !before.includes(card), name);
      assert.equal(allowed.has(keyOf({ pass })), pass.length === count, name);
    }
  }
});

test("a card picked out ahead is played only if that was asked, and only as it was described", () => {
  const { any } = dice(4);
  let played = 0;
  for (const { name, view, legal, targets, pileOf } of TURNS) {
    let [premove, last] = [null, {}];
    for (let step = 0; step < 12; step++) {
      last = any([
        { kind: "hand", card: any(view.hand) },
        { kind: "table", card: any([...targets, "gone"]) },
        { kind: "button" },
      ]);
      premove = prepare(premove, last, () => "then");
      if (!premove) continue;
      assert.equal(moveDue(premove, legal, "otherwise", pileOf), undefined, name);
      const due = moveDue(premove, legal, "then", pileOf);
      if (!due) continue;
      played++;
      assert.ok(last.kind === "button" && legal.includes(due) && !due.build, name);
      const described = [premove.card, ...premove.picked.flatMap(pileOf)];
      assert.deepEqual(cardsOf(due).sort(), described.sort(), name);
    }
  }
  assert.ok(played > 100);
});

test("what is shown before the server answers is what it then says, and has no new card", () => {
  const cardsIn = (view) => JSON.stringify(view).match(/"\d+[a-z]"/g) ?? [];
  for (const { name, view, seat, move, after, events } of POSITIONS) {
    const shown = ("table" in view ? capturing : trickTaking).foresee(view, seat, move).view;
    const known = cardsIn(view);
    assert.ok(
      cardsIn(shown).every((card) => known.includes(card)),
      name,
    );
    const happened = (type) => events.some((event) => event.type === type);
    const fields = [
      ...(happened("refilled") || happened("passed") ? [] : ["hand", "hand_sizes"]),
      ...(happened("leftovers") ? [] : ["table", "builds", "captured"]),
      "passed",
    ];
    for (const field of fields) assert.deepEqual(shown[field], after[field], `${name}: ${field}`);
    assert.deepEqual(shown.trick, happened("trick") ? after.last_trick.cards : after.trick, name);
  }
});
