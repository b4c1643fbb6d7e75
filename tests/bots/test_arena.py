import pytest

from server.bots import arena
from server.bots.arena import Contest, play_set
from server.bots.intervals import Estimate
from server.engine.match import Rules


def test_in_the_arena_a_lead_in_hearts_is_fewer_points():
    results = [
        play_set(Contest(Rules.of("hearts", 4, {}), "medium", "random", False, 0), n)
        for n in range(10)
    ]
    assert sum(result.points for result in results) < 65
    assert sum(result.lead for result in results) > 0


@pytest.mark.parametrize(("game", "seats"), [("escoba", 2), ("escoba", 4), ("peppa", 4)])
def test_the_arena_gives_each_side_the_same_cards(monkeypatch, game, seats):
    monkeypatch.setitem(arena.QUICK, "first", lambda sight, _: sight.legal[0])
    result = play_set(
        Contest(Rules.of(game, seats, {"max_deals": 2}), "first", "first", True, 7), 3
    )
    assert (result.won, result.lead) == (
        pytest.approx(0.25 if game == "peppa" else 0.5),
        pytest.approx(0),
    )


@pytest.mark.parametrize(
    ("won", "games", "low", "high"),
    [(0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (50, 100, 0.4038, 0.5962), (1, 29, 0.0061, 0.1718)],
)
def test_a_share_of_wins_has_wilsons_interval(won, games, low, high):
    share = Estimate.of_share(won / games, games)
    assert (share.low, share.high) == pytest.approx((low, high), abs=0.0001)


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (4, 3.182), (10, 2.262), (1000, 1.962)])
def test_a_mean_of_few_values_has_students_wider_interval(size, t):
    standard_error = (size - 1) ** -0.5
    margin = Estimate.of_mean([-1, 1] * (size // 2)).margin
    assert margin / standard_error == pytest.approx(t, rel=0.002)
