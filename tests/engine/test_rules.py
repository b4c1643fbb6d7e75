import pytest
from msgspec.structs import replace

from protocol.moves import Move
from protocol.views import SheetLine
from server.engine.capture import primiera
from server.engine.cards import LATIN
from server.engine.games import GAMES
from server.engine.match import Rules
from server.engine.scopa import napola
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


@pytest.mark.parametrize(
    ("table", "take", "wrong", "cause"),
    [
        ("7e 3b", "7e 3b", "7e", "takes the whole table"),
        ("1e 3b", "1e", "1e 3b", "one ace and nothing else"),
        ("1e", "1e", "", "so it must capture"),
    ],
)
def test_an_ace_that_takes_all_prefers_an_ace_and_never_scores_a_scopa(table, take, wrong, cause):
    match = position("scopa", ["1o", "2c"], {"ace_takes_all": True}, table=table)
    assert match.legal(0) == [Move("1o", cards(take))]
    assert match.apply(0, Move("1o", cards(take)))[0].deal.sweeps == (0, 0)
    with refused("bad_capture" if wrong else "capture_required", cause):
        match.apply(0, Move("1o", cards(wrong)))


@pytest.mark.parametrize(
    ("pile", "sevens", "bonuses"),
    [
        (LATIN[:10], "most", 1),
        (LATIN[1:31], "most", 0),
        (LATIN[1:32], "most", 1),
        (LATIN[6::10], "most", 1),
        (LATIN, "most", 3),
        (LATIN, "setenta", 2),
    ],
)
def test_escobas_bonuses(pile, sevens, bonuses):
    match = position("escoba", ["", ""], {"bonuses": True, "sevens": sevens}, piles=(pile, ()))
    assert match.deal.score().lines[-1] == SheetLine("bonuses", (bonuses, 0), (bonuses, 0))


@pytest.mark.parametrize(("seats", "hand"), [(2, 3), (4, 9), (6, 3)])
def test_scopa_never_opens_with_three_kings(seats, hand):
    rules = Rules.of("scopa", seats, {"hand": hand})
    for number in range(3000):
        table = rules.shuffled(number.to_bytes(32))[seats * hand :][:4]
        assert sum(card.startswith("10") for card in table) < 3


@pytest.mark.parametrize(
    ("pile", "points"),
    [("1o 2o 4o 5o", 0), ("3o 1o 2o 5o", 3), ("1o 2o 3o 4o", 4), ("2o 3o 4o", 0)],
)
def test_a_napola_is_an_unbroken_run_of_coins_from_the_ace(pile, points):
    assert napola(cards(pile)) == points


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
        ("escoba", 4, {"sides": 2}),
        ("escoba", 6, {"sides": 3, "teams": False}),
        ("escoba", 6, {"sides": 6}),
        ("scopa", 6, {"hand": 9}),
        ("cassino", 6, {}),
        ("hearts", 7, {}),
        ("escoba", 3, {"teams": True}),
        ("escoba", 2, {"target": 0}),
        ("escoba", 2, {"target": True}),
        ("escoba", 2, {"target": None}),
        ("escoba", 2, {"targit": 15}),
        ("scopa", 2, {"sevens": "most"}),
        ("scopa", 2, {"hand": 9}),
        ("scopa", 4, {"hand": 5}),
        ("hearts", 4, {"target": None}),
        ("hearts", 4, {"deck": "italian"}),
        ("cassino", 3, {"teams": True}),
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
def test_every_preset_is_valid_and_standard_for_every_table_that_it_suits(game):
    for preset in GAMES[game].presets:
        for seats in filter(preset.suits, GAMES[game].seats):
            rules = Rules.of(game, seats, preset.options)
            assert preset.options.items() <= rules.options.items()
            assert rules.is_standard()


@pytest.mark.parametrize(
    ("rules", "standard"),
    [
        (Rules("scopa", 2, {"target": 11, "max_deals": 200, "teams": False}), True),
        (Rules("hearts", 4, {"target": 100, "max_deals": 200, "pass_count": 3}), True),
        (Rules.of("escoba", 6, {"sides": 2}), True),
        (Rules.of("escoba", 6, {"sides": 3}), False),
        (Rules.of("escoba", 2, {"bonuses": True}), False),
        (Rules.of("escoba", 2, {"target": 1}), False),
        (Rules.of("escoba", 4, {"teams": False}), False),
        (Rules.of("scopa", 4, {"hand": 9, "napola": True}), False),
    ],
)
def test_rules_are_standard_only_if_they_come_to_a_preset(rules, standard):
    assert rules.is_standard() is standard


def test_rules_say_who_is_on_which_side_and_which_totals_are_better():
    escoba, hearts = Rules.of("escoba", 4, {}), Rules.of("hearts", 4, {})
    assert (escoba.sides(), hearts.sides()) == ((0, 1, 0, 1), (0, 1, 2, 3))
    assert (escoba.merit(9) > escoba.merit(3), hearts.merit(9) > hearts.merit(3)) == (True, False)
