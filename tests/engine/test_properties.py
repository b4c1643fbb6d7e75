import random
from itertools import combinations

import msgspec
import pytest

from protocol.errors import Refusal
from protocol.moves import Move
from server.engine.cards import total
from server.engine.games import GAMES
from server.engine.match import Match
from tests.engine.tables import hidden_from, random_match, strings_in

pytestmark = pytest.mark.parametrize("game", GAMES)


def positions(game, matches=25):
    return (found for seed in range(matches) for found in random_match(game, seed))


def test_cards_are_conserved(game):
    for match, seat, move in positions(game):
        deal = match.apply(seat, move)[0].deal
        if game == "peppa":
            elsewhere = deal.played if deal.leaders else sum(deal.passes, ())
        else:
            elsewhere = deal.table + deal.stock + sum(deal.piles, ())
        assert sorted(sum(deal.hands, elsewhere)) == sorted(deal.deck(deal.options))


def test_the_totals_in_the_rules_hold(game):
    deals = 0
    for match, seat, move in positions(game):
        after, events = match.apply(seat, move)
        if not (sheet := after.standing.sheet):
            continue
        deals += 1
        if game == "peppa" and sheet.lines[0].kind != "cappotto":
            assert sum(sheet.lines[0].points) == 10 * len(after.deal.played) // 4
            assert sum(sheet.points) == 0
            assert sheet.points == after.deal.points
        if game == "escoba":
            assert total(events[-2].take) % 15 == 10
        if game != "peppa":
            assert sum(map(len, after.deal.piles)) == 40
    assert deals > 25


def test_legal_and_apply_agree(game):
    def key(move):
        return move.card, frozenset(move.take or move.passed or ())

    rng = random.Random(0)
    for match, seat, _ in positions(game, 6):
        deal = match.deal
        held = (*deal.hands[seat], rng.choice(deal.deck(deal.options)))
        if game == "peppa":
            passes = [c for size in range(4) for c in combinations(dict.fromkeys(held), size)]
            tried = [Move(card) for card in held] + [Move(passed=c) for c in passes]
        else:
            takes = [c for size in range(5) for c in combinations(deal.table, size)]
            tried = [Move(card, take) for card in held for take in takes]
        accepted = set()
        for move in tried + match.legal(seat):
            try:
                match.apply(seat, move)
            except Refusal:
                continue
            accepted.add(key(move))
        assert accepted == {key(move) for move in match.legal(seat)}


def test_no_view_sight_or_event_shows_a_hidden_card(game):
    for match, mover, move in positions(game, 8):
        after, events = match.apply(mover, move)
        for seat in (None, *range(len(after.deal.hands))):
            shown = [after.view(seat), after.sight(seat) if seat in after.to_move() else None]
            named = strings_in(msgspec.to_builtins([shown, events]))
            named.discard(getattr(after.deal.options, "first_lead", None))
            assert not named & hidden_from(after.deal, seat)


def test_a_match_survives_being_stored(game):
    for match, _, _ in positions(game, 4):
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(match), type=Match) == match
