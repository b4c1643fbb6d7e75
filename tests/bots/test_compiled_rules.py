"""The bitboards against the engine, move by move, under every option."""

from itertools import islice
from pkgutil import resolve_name

import numpy as np
import pytest

from server.bots import quick
from server.bots.search import capture, capture_rules, cassino, cassino_rules, trick_rules, tricks
from server.bots.search.hard import unsearched
from server.engine.cards import RANK
from server.engine.games import GAMES
from tests.engine.tables import positions_of

pytestmark = pytest.mark.usefixtures("compiled")


def search_for(match, seat):
    return resolve_name(GAMES[match.deal.game].search)(match.sight(seat))


@pytest.mark.parametrize("game", ["escoba", "scopa"])
def test_captures_agree_with_the_engine(game):
    rules, moves = capture_rules, np.zeros(capture_rules.MOST_MOVES, np.int64)
    for match, seat, move in (found for seed in range(40) for found in positions_of(game, seed)):
        deal, sight = match.deal, match.sight(seat)
        if not deal.plays:
            search = search_for(match, seat)
            setup, position = search.setup, search.root
            setup.stock[: len(deal.stock)] = [capture.BIT[card] for card in deal.stock]
            position[: len(deal.hands)] = [capture.bits(hand) for hand in deal.hands]
        assert position[rules.MOVER] == seat
        found = moves[: rules.legal(setup, position, moves)].tolist()
        assert sorted(found) == sorted(capture.encoded(m.card, m.take) for m in sight.legal)
        made = capture.encoded(move.card, move.take)
        assert rules.greedy_value(setup, position, made) == quick.HEURISTICS[game].greedy_value(
            sight, move
        )
        rules.advance(setup, position, made)
        if sheet := match.apply(seat, move)[0].standing.sheet:
            sides = map(deal.side, range(len(deal.hands)))
            assert tuple(rules.points(setup, position, side) for side in sides) == sheet.points


@pytest.mark.parametrize("game", ["peppa", "hearts"])
def test_tricks_agree_with_the_engine(game):
    rules, position, all_to_one = trick_rules, np.zeros(trick_rules.POSITION, np.int64), 0
    for match, seat, move in (found for seed in range(80) for found in positions_of(game, seed)):
        deal, pack = match.deal, match.deal.pack
        if move.card is None:
            continue
        if not deal.played:
            setup = search_for(match, seat).setup
            position[: deal.seats] = [tricks.bits(pack, hand) for hand in deal.hands]
            rules.start(setup, position)
        assert position[rules.MOVER] == seat
        cards, number = [each.card for each in match.legal(seat)], tricks.numbering(pack)
        assert rules.legal(setup, position) == tricks.bits(pack, cards)
        values = {card: rules.greedy_value(setup, position, number[card]) for card in cards}
        assert values[quick.greedy(match.sight(seat), 0).card] == max(values.values())
        rules.play(setup, position, number[move.card])
        if sheet := match.apply(seat, move)[0].standing.sheet:
            all_to_one += sheet.lines[0].kind in ("cappotto", "moon")
            scores = [rules.score(setup, position, each) for each in range(deal.seats)]
            assert scores == list(map(GAMES[game].merit, sheet.points))
    assert all_to_one


@pytest.mark.parametrize("game", ["peppa", "hearts"])
def test_what_a_trick_search_takes_as_known_is_true(game):
    for match, seat, _ in (found for seed in range(10) for found in positions_of(game, seed)):
        deal = match.deal
        if deal.leaders:
            evidence = search_for(match, seat).evidence(house_rules=True)
            played = tricks.bits(deal.pack, deal.played)
            for other, hand in enumerate(deal.hands):
                held = tricks.bits(deal.pack, hand)
                assert not evidence.barred[other] & held
                assert not evidence.known[other] & ~(held | played)


def test_cassino_agrees_with_the_engine():
    rules, moves = cassino_rules, np.zeros(cassino_rules.MOST_MOVES, np.int64)
    for match, seat, move in (
        found for seed in range(40) for found in positions_of("cassino", seed)
    ):
        deal, sight, search = match.deal, match.sight(seat), search_for(match, seat)
        if not deal.plays:
            setup, position = search.setup, search.root
            setup.stock[: len(deal.stock)] = [cassino.BIT[card] for card in deal.stock]
            position[: len(deal.hands)] = [cassino.bits(hand) for hand in deal.hands]
        assert position[rules.MOVER] == seat
        assert position[rules.BUILDS + 1 :].tolist() == search.root[rules.BUILDS + 1 :].tolist()
        legal, found = search.tried.tolist(), moves[: rules.fullest_moves(setup, position, moves)]
        assert set(found) <= set(legal)
        # Whatever the engine lets a card do, the search has a way to do it.
        assert set(found >> rules.CARD_SHIFT) == set(search.tried >> rules.CARD_SHIFT)
        made = legal[sight.legal.index(move)]
        assert rules.greedy_value(setup, position, made) == quick.HEURISTICS[
            "cassino"
        ].greedy_value(sight, move)
        rules.advance(setup, position, made)
        if sheet := match.apply(seat, move)[0].standing.sheet:
            sides = map(deal.side, range(len(deal.hands)))
            assert tuple(rules.points(setup, position, side) for side in sides) == sheet.points


def test_the_cards_that_cassinos_search_takes_as_promised_are_held():
    promises = 0
    for match, seat, _ in (found for seed in range(10) for found in positions_of("cassino", seed)):
        for hand, promised in zip(
            match.deal.hands, search_for(match, seat).evidence.promised, strict=True
        ):
            values = {value for value in range(1, 11) if promised >> value & 1}
            assert values <= {RANK[card] for card in hand}
            promises += len(values)
    assert promises


@pytest.mark.parametrize("game", GAMES)
def test_the_networks_choose_alike_whether_compiled_or_interpreted(game):
    for seed in range(8):
        for match, seat, _ in islice(positions_of(game, seed), seed, 60, 4):
            assert unsearched(match.sight(seat), 0) == search_for(match, seat).at_a_glance()
