"""Ways to set a position up, and to draw every kind of rules at random."""

import random
import re
from contextlib import contextmanager
from functools import cache

import pytest
from msgspec import json
from msgspec.structs import replace

from protocol.errors import Refusal
from server.engine.games import GAMES
from server.engine.match import Match, Rules
from server.engine.peppa_rules import PACKS
from server.engine.tricks import TrickDeal


@contextmanager
def refused(code, saying=""):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert saying in caught.value.message


def cards(text):
    return tuple(text.split())


def position(game, hands, options=None, **fields):
    """A deal with seat 0 to move."""
    rules = Rules.of(game, len(hands), options or {})
    match, _ = Match.start(rules, len(hands) - 1, rules.deck())
    fields = {k: cards(v) if isinstance(v, str) else v for k, v in fields.items()}
    return replace(match, deal=replace(match.deal, hands=tuple(map(cards, hands)), **fields))


def random_rules(rng, game, seats=None):
    seats = seats or rng.choice(GAMES[game].seats)
    options = {"max_deals": rng.randint(1, 5)}
    if game == "peppa":
        deck = rng.choice(["italian", "french"])
        options |= {
            "deck": deck,
            "target": rng.choice([None, 20, 150]),
            "pass_count": rng.randint(0, 3),
            "pass_to": rng.choice(["next", "rotate"]),
            "first_lead": rng.choice(["after_dealer", rng.choice(PACKS[deck].cards)]),
            "lead_penalty_suit": rng.choice(["always", "broken", "last"]),
            "cappotto": rng.choice([[30, -100], [45, -15]]),
        }
    elif game == "hearts":
        options |= {"target": rng.choice([30, 100]), "pass_count": rng.randint(0, 3)}
        options |= {"jack_of_diamonds": rng.random() < 0.5, "queen_breaks": rng.random() < 0.5}
    else:
        options |= {"target": rng.choice([5, 15]), "teams": seats >= 4 and rng.random() < 0.6}
        if seats == 6 and options["teams"]:
            options["sides"] = rng.choice([2, 3])
    if game == "escoba":
        options |= {
            "must_capture": rng.choice(["card", "hand"]),
            "sevens": rng.choice(["most", "setenta"]),
            "bonuses": rng.random() < 0.5,
        }
    if game == "scopa":
        options |= {
            "hand": rng.choice([3, 9, 10]) if seats == 4 else 3,
            "napola": rng.random() < 0.5,
            "re_bello": rng.random() < 0.5,
            "ace_takes_all": rng.random() < 0.5,
        }
    if game == "cassino":
        options |= {"sweeps": rng.random() < 0.7, "free_trail": rng.random() < 0.5}
    return Rules.of(game, seats, options)


def random_match(game, seed):
    """Every position of a match with random rules and moves, and the seat and move chosen in it."""
    rng, sizes = random.Random(seed), GAMES[game].seats
    rules = random_rules(rng, game, sizes[seed % len(sizes)])
    match, _ = Match.start(rules, rng.randrange(rules.seats), rules.shuffled(rng.randbytes(32)))
    while not match.over:
        seat = rng.choice(match.to_move())
        move = rng.choice(match.legal(seat))
        yield match, seat, move
        match, _ = match.apply(seat, move)
        if match.between_deals:
            match, _ = match.next_deal(rules.shuffled(rng.randbytes(32)))


@cache
def positions_of(game, seed):
    """A whole `random_match`. Positions are immutable, so tests share them."""
    return tuple(random_match(game, seed))


def whole_deck(deal):
    return deal.deck(deal.options, len(deal.hands))


def hidden_from(deal, seat):
    """The cards whose place `seat` may not know."""
    hidden = {card for s, hand in enumerate(deal.hands) if s != seat for card in hand}
    hidden |= set(getattr(deal, "stock", ()))
    if isinstance(deal, TrickDeal):
        if not deal.leaders:
            hidden |= {card for passed in deal.passes for card in passed}
        if seat is not None:
            hidden -= set(deal.passes[seat])
    return hidden


def cards_in(value):
    """Every card that is named anywhere in it."""
    return set(re.findall(r'"(\d+[a-z])"', json.encode(value).decode()))


def strings_in(value):
    if isinstance(value, str):
        return {value}
    if isinstance(value, dict):
        value = [*value, *value.values()]
    return set().union(*map(strings_in, value)) if isinstance(value, list | tuple) else set()
