import pytest
from msgspec.structs import replace

from protocol.moves import Move
from server.engine.capture import primiera
from server.engine.games import GAMES
from server.engine.match import Rules
from tests.engine.tables import cards, position, refused


def test_a_card_that_makes_fifteen_cannot_be_left_on_the_table():
    match = position("escoba", ["7o 2c 9b", "1c"], table="8e 10b")
    with refused("capture_required", "the 7 of coins makes 15 with the table, so it must capture"):
        match.apply(0, Move("7o", ()))


@pytest.mark.parametrize(("rule", "playable"), [("card", {"7o", "2c"}), ("hand", {"7o"})])
def test_a_card_that_cannot_capture_may_be_played_unless_the_hand_must(rule, playable):
    match = position("escoba", ["7o 2c", "1c"], {"must_capture": rule}, table="8e 10b")
    assert {move.card for move in match.legal(0)} == playable


@pytest.mark.parametrize(
    ("take", "cause"),
    [("10b", "makes 17"), ("4e 4e", "only once"), ("8c", "not on the table"), ("<b>", "that card")],
)
def test_a_bad_capture_names_its_cause(take, cause):
    with refused("bad_capture", cause):
        position("escoba", ["7o", "1c"], table="4e 10b").apply(0, Move("7o", cards(take)))


def test_in_scopa_a_single_card_comes_before_a_set():
    match = position("scopa", ["7o", "1c"], table="7e 3b 4b")
    assert match.legal(0) == [Move("7o", ("7e",))]
    with refused("bad_capture", "its own rank"):
        match.apply(0, Move("7o", cards("3b 4b")))


def test_scopa_never_opens_with_three_kings():
    rules = Rules.of("scopa", 2, {})
    for number in range(3000):
        table = rules.shuffled(number.to_bytes(32))[6:10]
        assert sum(card.startswith("10") for card in table) < 3


def test_primiera_needs_all_four_suits():
    assert primiera(cards("7o 6c 1e 10b 9b")) == 21 + 18 + 16 + 10
    assert primiera(cards("7o 7c 7e")) == 0


@pytest.mark.parametrize(
    ("totals", "winners", "score"),
    [((16, 9), (0,), 320), ((12, 17), (1,), 120), ((4, 1), (0,), None)],
)
def test_the_solo_score(totals, winners, score):
    match = position("escoba", ["", ""])
    assert (
        match.deal.solo_score(0, replace(match.standing, totals=totals, winners=winners)) == score
    )


def test_nobody_sees_what_they_receive_until_all_four_have_chosen():
    match = position("peppa", ["1o 2o 3o", "1c 2c 3c", "1e 2e 3e", "1b 2b 3b"])
    for seat in (3, 0, 1):
        match, _ = match.apply(seat, match.legal(seat)[0])
    assert match.view(0).received == ()
    match, _ = match.apply(2, match.legal(2)[0])
    assert match.view(0).received == cards("1b 2b")


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("escoba", 5, {}),
        ("escoba", 3, {"teams": True}),
        ("escoba", 2, {"target": 0}),
        ("escoba", 2, {"target": True}),
        ("escoba", 2, {"target": None}),
        ("escoba", 2, {"targit": 15}),
        ("scopa", 2, {"sevens": "most"}),
        ("peppa", 3, {}),
        ("peppa", 4, {"first_lead": "12s"}),
        ("peppa", 4, {"cappotto": [30]}),
        ("peppa", 4, {"max_deals": 201}),
    ],
)
def test_options_outside_the_rules_are_refused(game, seats, options):
    with refused("bad_option"):
        Rules.of(game, seats, options)


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_is_valid_for_every_table(game):
    for preset in GAMES[game].presets:
        for seats in GAMES[game].seats:
            assert preset.options.items() <= Rules.of(game, seats, preset.options).options.items()
