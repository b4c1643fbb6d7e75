import random
from contextlib import suppress
from itertools import combinations

import msgspec
import pytest
from msgspec.structs import asdict, replace

from protocol.errors import Refusal
from protocol.moves import Move
from server.bots.heuristics import name_of
from server.engine.cards import RANK, total
from server.engine.games import GAMES
from server.engine.match import Match
from server.engine.tricks import TrickDeal
from tests.engine.tables import (
    cards_in,
    hidden_from,
    positions_of,
    random_match,
    refused,
    whole_deck,
)

pytestmark = pytest.mark.parametrize("game", GAMES)


def positions(game, matches=25):
    return (found for seed in range(matches) for found in positions_of(game, seed))


def test_the_random_matches_have_every_table_size_and_both_values_of_every_switch(game):
    deals = [positions_of(game, seed)[0][0].deal for seed in range(25)]
    assert {len(deal.hands) for deal in deals} == set(GAMES[game].seats)
    for name, default in asdict(GAMES[game].options()).items():
        if isinstance(default, bool):
            assert {getattr(deal.options, name) for deal in deals} == {False, True}


def test_once_a_deal_is_foregone_its_points_are_final(game):
    foregone, seen = None, 0
    for match, seat, move in positions(game):
        if match.deal.is_foregone():
            foregone, seen = foregone or match.deal.score(), seen + 1
        else:
            assert foregone is None
        after = match.apply(seat, move)[0]
        if sheet := after.standing.sheet:
            assert foregone in (None, sheet)
            assert not after.deal.is_foregone()
            foregone = None
    assert bool(seen) == GAMES[game].deal.can_be_foregone


def test_cards_are_conserved(game):
    for match, seat, move in positions(game):
        deal = match.apply(seat, move)[0].deal
        if isinstance(deal, TrickDeal):
            elsewhere = deal.played if deal.leaders else sum(deal.passes, ())
        else:
            elsewhere = deal.table + deal.stock + sum(deal.piles, ())
            elsewhere += sum((build.cards for build in getattr(deal, "builds", ())), ())
        assert sorted(sum(deal.hands, elsewhere)) == sorted(whole_deck(deal))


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
        if game == "hearts":
            moon = sheet.lines[0].kind == "moon"
            penalties = 26 * (after.deal.seats - 1 if moon else 1)
            assert sum(sheet.points) == penalties - 10 * after.deal.options.jack_of_diamonds
            assert moon or sheet.points == after.deal.points
        if not isinstance(after.deal, TrickDeal):
            assert sum(map(len, after.deal.piles)) == len(whole_deck(after.deal))
    assert deals > 25


def subsets(things, largest):
    return [chosen for size in range(largest + 1) for chosen in combinations(things, size)]


def plausible_moves(deal, held):
    if isinstance(deal, TrickDeal):
        passes = subsets(dict.fromkeys(held), 1 if deal.leaders else 3)
        return [Move(card) for card in held] + [Move(passed=cards) for cards in passes]
    if deal.game != "cassino":
        return [Move(card, take) for card in held for take in subsets(deal.table, 4)]
    piles = [build.cards for build in deal.builds]
    things = [(card,) for card in deal.table] + piles + [pile[:1] for pile in piles]
    return [
        move
        for chosen in subsets(things, 3)
        for card in held
        for move in (
            Move(card, sum(chosen, ())),
            *(Move(card, build=RANK[other], joined=sum(chosen, ())) for other in held),
        )
    ]


def test_legal_and_apply_agree(game):
    rng = random.Random(0)
    for match, seat, _ in positions(game, 2 if game == "cassino" else 4):
        deal, legal, accepted = match.deal, match.legal(seat), set()
        held = (*deal.hands[seat], rng.choice(whole_deck(deal)))
        for move in plausible_moves(deal, held) + legal:
            with suppress(Refusal):
                match.apply(seat, move)
                accepted.add(name_of(move))
        assert sorted(accepted) == sorted(map(name_of, legal))


def test_a_field_of_another_games_moves_is_refused(game):
    match, seat, move = next(random_match(game, 0))
    foreign = {"passed": ("1c",)} if "take" in GAMES[game].move_fields else {"build": 5}
    with refused("bad_message", "a move in this game has no"):
        match.apply(seat, replace(move, **foreign))


def test_a_game_declares_the_view_and_the_events_that_it_shows(game):
    shown = set()
    for match, seat, move in positions(game, 12):
        assert type(match.view(seat)) is GAMES[game].view
        shown |= set(map(type, match.apply(seat, move)[1]))
    assert shown <= set(GAMES[game].events)


def test_the_counts_in_a_view_are_those_of_the_cards_taken(game):
    for match, seat, move in positions(game, 4):
        after = match.apply(seat, move)[0]
        view, deal = after.view(None), after.deal
        if isinstance(deal, TrickDeal):
            assert view.penalties == penalties_by_seat(deal)
            for each, taken in enumerate(view.penalties if game == "hearts" else ()):
                assert view.points[each] == deal.pack.cost(taken) - 10 * (view.jack == each)
            continue
        suit, rank = ("s", 1) if game == "cassino" else ("o", 7)
        counts = (view.spades, view.aces) if game == "cassino" else (view.coins, view.sevens)
        assert counts == (
            tuple(sum(card[-1] == suit for card in pile) for pile in deal.piles),
            tuple(sum(RANK[card] == rank for card in pile) for pile in deal.piles),
        )
        prize, holder = ("10d", view.big_cassino) if game == "cassino" else ("7o", view.velo)
        assert [prize in pile for pile in deal.piles] == [
            s == holder for s in range(len(deal.piles))
        ]


def penalties_by_seat(deal):
    seats = len(deal.hands)
    tricks = [deal.played[start : start + seats] for start in range(0, len(deal.played), seats)]
    won = list(zip(deal.leaders[1:], tricks, strict=False))
    return tuple(
        tuple(
            c for winner, trick in won for c in trick if winner == seat and c in deal.pack.penalty
        )
        for seat in range(seats)
    )


def test_no_view_sight_or_event_shows_a_hidden_card(game):
    for match, mover, move in positions(game, 8):
        after, events = match.apply(mover, move)
        for seat in (None, *range(len(after.deal.hands))):
            shown = [after.view(seat), after.sight(seat) if seat in after.to_move() else None]
            named = cards_in([shown, events])
            assert seat is None or named >= set(after.deal.hands[seat])
            named.discard(getattr(after.deal.options, "first_lead", None))
            assert not named & hidden_from(after.deal, seat)


def test_a_match_survives_being_stored(game):
    for match, _, _ in positions(game, 4):
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(match), type=Match) == match
