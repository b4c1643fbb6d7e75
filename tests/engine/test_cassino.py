import pytest

from protocol.moves import Move
from protocol.views import Build
from tests.engine.tables import cards, position, refused

THEIR_SEVEN = Build(7, 1, cards("3h 4h"), multiple=False)
THEIR_FOURS = Build(4, 1, cards("4d 4s"), multiple=True)
MY_EIGHT = Build(8, 0, cards("2h 6h"), multiple=False)


def cassino(hand, table="", *builds, **options):
    return position("cassino", [hand, "13c"], options, table=table, builds=builds)


def build(card, value, joined):
    return Move(card, build=value, joined=cards(joined))


def test_a_card_takes_any_groups_of_its_value_and_need_not_take_all():
    takes = {frozenset(move.take) for move in cassino("8c", "8h 5d 3s 12h").legal(0)}
    assert takes == {frozenset(cards(take)) for take in ("8h", "5d 3s", "8h 5d 3s")}


def test_a_raised_build_changes_owner_and_joins_the_build_of_its_new_value():
    match, events = cassino("1c 8c", "9d", THEIR_SEVEN, MY_EIGHT).apply(
        0, build("1c", 8, "2h 6h 3h 4h")
    )
    assert match.view(1).builds == (Build(8, 0, cards("2h 6h 3h 4h 1c"), multiple=True),)
    assert (match.view(1).table, events[0].build) == (("9d",), 8)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (build("2c", 5, "3d"), "keep a card of 5"),
        (build("2c", 11, "9d"), "from 1 to 10"),
        (build("2c", 0, "3d"), "from 1 to 10"),
        (build("2c", 6, "12d"), "face card"),
        (build("2c", 9, "3d"), "groups of 9"),
        (build("2c", 9, "3h"), "cannot be split"),
        (build("2c", 6, "4d 4s"), "multiple"),
        (build("2c", 6, "3h 4h"), "to 9, not 6"),
        (build("2c", 7, "5d"), "must join"),
        (build("2c", 9, "3h 4h 4d 4s"), "only one build"),
        (build("2c", 9, "7s"), "not on the table"),
        (build("9c", 9, ""), "at least two cards"),
        (Move("2c", joined=("3d",)), "names its value"),
        (Move("9c", ("9d",), build=9), "no `take`"),
    ],
)
def test_a_bad_build_names_its_cause(move, cause):
    with refused("bad_build", cause):
        cassino("2c 6c 7c 9c 9s", "3d 5d 9d 12d", THEIR_SEVEN, THEIR_FOURS).apply(0, move)


@pytest.mark.parametrize(
    ("card", "take", "cause"),
    [
        ("9c", "3h 4h 2d", "only a card of 7"),
        ("9c", "2d 5d", "groups of 9"),
        ("9c", "8d 5d 5s", "groups of 9"),
        ("7c", "3h", "cannot be split"),
        ("12c", "12d 12h", "one card of its own rank"),
    ],
)
def test_a_bad_capture_names_its_cause(card, take, cause):
    with refused("bad_capture", cause):
        cassino("9c 7c 12c", "2d 5d 5s 8d 12d 12h", THEIR_SEVEN).apply(0, Move(card, cards(take)))


@pytest.mark.parametrize(
    ("move", "cause"), [(Move("13s", ()), "capture or build"), (Move("8c", ("8d",)), "keep a card")]
)
def test_an_owner_may_neither_trail_nor_part_with_the_card_for_the_build(move, cause):
    with refused("build_owed", cause):
        cassino("8c 13s", "8d", MY_EIGHT).apply(0, move)


def test_a_card_that_could_take_a_build_cannot_be_left_on_the_table():
    with refused("capture_required", "the 7 of clubs can capture"):
        cassino("7c", "", THEIR_SEVEN).apply(0, Move("7c", ()))


@pytest.mark.parametrize(("builds", "sweeps"), [((), 1), ((THEIR_SEVEN,), 0)])
def test_a_sweep_leaves_neither_a_loose_card_nor_a_build(builds, sweeps):
    _, events = cassino("9c", "9d", *builds).apply(0, Move("9c", ("9d",)))
    assert events[0].sweeps == sweeps
