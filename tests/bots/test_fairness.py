"""A bot knows only what its seat has seen."""

import random
from itertools import islice

import pytest
from msgspec.structs import replace

from server.bots.arena import find_bot
from server.engine.games import GAMES
from server.engine.tricks import TrickDeal
from tests.engine.tables import hidden_from, positions_of


def with_hidden_cards_shuffled(match, seat, rng):
    deal = match.deal
    hidden = sorted(hidden_from(deal, seat))
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    changes = {"hands": tuple(map(swapped, deal.hands))}
    if not isinstance(deal, TrickDeal):
        changes["stock"] = swapped(deal.stock)
    elif not deal.leaders:
        changes["passes"] = tuple(map(swapped, deal.passes))
    return replace(match, deal=replace(deal, **changes))


def check_that_it_is_legal_and_blind(game, level):
    bot, rng, changed = find_bot(level), random.Random(0), 0
    for seed in range(12):
        for match, seat, _ in islice(positions_of(game, seed), seed, 90, 9):
            other = with_hidden_cards_shuffled(match, seat, rng)
            changed += other != match
            move = bot(match.sight(seat), seed)
            assert move in match.legal(seat)
            assert bot(other.sight(seat), seed) == move
    assert changed > 50


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_quick_bot_plays_legally_and_hidden_cards_do_not_change_its_move(game, level):
    check_that_it_is_legal_and_blind(game, level)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["hard", "sampler-5"])
def test_a_search_plays_legally_and_hidden_cards_do_not_change_its_move(game, level, compiled):
    check_that_it_is_legal_and_blind(game, level)
