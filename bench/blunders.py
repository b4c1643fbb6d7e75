"""Medium's blunders: moves that hard's search finds much worse than the best.

python -m bench.blunders 2026                    every figure, in about ten minutes of CPU
python -m bench.blunders 2026 Hearts Scopone     the rows that have one of these words
python -m bench.blunders 2026 blunders --show 5  with the commonest kinds, and an example of each
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean

from bench.strength import VARIANTS, print_cells, print_heading
from protocol.moves import Move
from protocol.views import CassinoView, FishingView, TrickView
from server.bots import quick
from server.bots.coach.questions import Appraisal, Judge
from server.bots.heuristics import Bot
from server.bots.intervals import Estimate
from server.bots.search.coaching import answer
from server.bots.search.hard import hard
from server.bots.tricks import OpenTrick
from server.commands.arena import contest_of
from server.engine.game import Sight
from server.engine.match import Match
from server.engine.tricks import TrickSight

BLUNDERS = {
    "Escoba": (0.5, 60),
    "Scopa": (0.5, 60),
    "Scopone scientifico": (0.5, 40),
    "Cassino": (1.0, 40),
    "Peppa Tencia": (8.0, 60),
    "Hearts": (3.0, 60),
}
"""The points that a move must lose to be a blunder, and the deals to look through."""
TRICK_GAMES = ("Peppa Tencia", "Hearts")
DEALS_OF_MEDIUMS, DEALS_WITH_HARD = 1000, 600

Turn = tuple[Sight, Move]


def deals(
    variant: str, seed: int, count: int, first_seat: Bot = quick.medium
) -> Iterator[tuple[list[Turn], Match]]:
    """The turns and the end of each deal, with mediums in every seat but the first."""
    game, seats, options = VARIANTS[variant]
    rules = contest_of(game, "medium", "medium", seats, options, False, seed).rules
    for number in range(count):
        random, turns = Random(f"blunders {seed} {number}"), []
        match, _ = Match.start(rules, number % seats, rules.shuffled(random.randbytes(32)))
        while movers := match.to_move():
            sight = match.sight(movers[0])
            move = (quick.medium if sight.seat else first_seat)(sight, random.getrandbits(32))
            turns.append((sight, move))
            match, _ = match.apply(sight.seat, move)
        yield turns, match


def _better(sight: Sight, made: Move) -> tuple[Move, float]:
    """The move that a review would show, and the points that `made` loses against it."""
    found = answer(Judge(sight, made))
    assert isinstance(found, Appraisal)
    return found.move, found.margin


def _spelled(move: Move) -> str:
    return " ".join([move.card or "pass", *(move.take or move.joined or move.passed or ())])


def _example(sight: Sight, made: Move, better: Move, lost: float) -> str:
    view = sight.view
    assert isinstance(view, FishingView | TrickView)
    lying = view.table if isinstance(view, FishingView) else [laid.card for laid in view.trick]
    builds = [build.value for build in view.builds] if isinstance(view, CassinoView) else ""
    return (
        f"hand {' '.join(view.hand)}; on the table {' '.join(lying) or 'nothing'} {builds}; "
        f"{_spelled(made)} loses {lost:.1f} against {_spelled(better)}"
    )


def print_blunders(variant: str, seed: int, show: int) -> None:
    (limit, count), kinds, examples = BLUNDERS[variant], Counter[str](), {}
    blunders, losses = [], []
    for turns, _ in deals(variant, seed, count):
        judged = [(sight, made, *_better(sight, made)) for sight, made in turns]
        bad = [each for each in judged if each[-1] >= limit]
        blunders.append(len(bad))
        losses.append(sum(each[-1] for each in judged) / VARIANTS[variant].seats)
        for sight, made, better, lost in bad:
            kind = f"{quick.reason(sight, made)}, where hard has {quick.reason(sight, better)}"
            kinds[kind] += 1
            examples[kind] = _example(sight, made, better, lost)
    print_cells(variant, f"{limit:g}", _mean(blunders), _mean(losses), str(count))
    for kind, times in kinds.most_common(show):
        print(f"    {times} of {kind}: {examples[kind]}")


def _mean(values: list[int] | list[float]) -> str:
    estimate = Estimate.of_mean([float(value) for value in values])
    return f"{estimate.mean:.2f} ± {estimate.margin:.2f}"


def sweeps(variant: str, seed: int) -> str:
    views = [match.sight(0).view for _, match in deals(variant, seed, DEALS_OF_MEDIUMS)]
    return _mean([sum(view.sweeps) for view in views if isinstance(view, FishingView)])


def overtakes(variant: str, seed: int) -> str:
    """Going over the black card with a card that ducks in hand, when nobody can take them all."""
    chances, needless, against_a_run = 0, 0, 0
    for turns, _ in deals(variant, seed, DEALS_OF_MEDIUMS):
        for sight, made in turns:
            assert isinstance(sight, TrickSight)
            trick = OpenTrick(sight)
            if trick.pack.black_card not in trick.cards:
                continue
            if len({trick.won_by(move.card or "") for move in sight.legal}) == 2:
                on_top = sight.view.trick[trick.pack.winning(trick.cards)].seat
                takers = [seat for seat, cards in enumerate(sight.view.penalties) if cards]
                overtook = trick.won_by(made.card or "")
                chances += 1
                needless += overtook and takers != [on_top]
                against_a_run += overtook and takers == [on_top]
    return f"{needless} in {chances}, and {against_a_run} against a seat with every penalty so far"


def all_penalties(variant: str, seed: int) -> str:
    took_all = []
    for _, match in deals(variant, seed, DEALS_WITH_HARD, hard):
        view = match.sight(0).view
        assert isinstance(view, TrickView)
        took_all.append(not any(view.penalties[1:]))
    share = Estimate.of_share(fmean(took_all), len(took_all))
    return f"{sum(took_all)} in {len(took_all)} deals ({share.low:.1%} to {share.high:.1%})"


HABITS: list[tuple[str, Callable[[str, int], str], tuple[str, ...]]] = [
    ("sweeps a deal among mediums", sweeps, ("Scopone", "Scopone scientifico")),
    ("needless overtakes of the black card", overtakes, TRICK_GAMES),
    ("hard takes every penalty from three mediums", all_penalties, TRICK_GAMES),
]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("words", nargs="*", default=[""])
    parser.add_argument("--show", type=int, default=0, help="how many of the commonest kinds")
    chosen = parser.parse_args()

    def wanted(name: str) -> bool:
        return any(word in name for word in chosen.words)

    print_heading("Among mediums", "Limit", "Blunders a deal", "Points a seat loses", "Deals")
    for variant in filter(lambda variant: wanted(f"{variant} blunders"), BLUNDERS):
        print_blunders(variant, chosen.seed, chosen.show)
    print_heading("Habit", "Measured")
    for habit, measure, variants in HABITS:
        for variant in variants:
            if wanted(name := f"{variant}, {habit}"):
                print_cells(name, measure(variant, chosen.seed))


if __name__ == "__main__":
    main()
