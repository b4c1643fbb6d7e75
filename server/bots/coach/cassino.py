"""The coach of Cassino."""

from protocol.moves import Card, Cards, Move
from server.bots.coach import fishing
from server.bots.coach.fishing_reasons import FishingCoach
from server.engine.capture import subsets_totalling
from server.engine.cards import FRENCH, RANK, without
from server.engine.cassino import BIG_CASSINO, LITTLE_CASSINO, SPADES, CassinoSight
from server.engine.cassino_table import HIGHEST_VALUE, make_groups

RANKS = sorted({RANK[card] for card in FRENCH})
PRIZES = {BIG_CASSINO: 2.0, LITTLE_CASSINO: 1.0} | {card: 1.0 for card in FRENCH if RANK[card] == 1}

Builds = dict[int, Cards]
"""The cards of each build, by its value."""


def _reach(rank: int, loose: Cards, builds: Builds) -> set[Card]:
    if rank > HIGHEST_VALUE:
        return {card for card in loose if RANK[card] == rank}
    return set(builds.get(rank, ())).union(*subsets_totalling(loose, rank))


def _clears(rank: int, loose: Cards, builds: Builds) -> bool:
    if rank > HIGHEST_VALUE:
        return not builds and [RANK[card] for card in loose] == [rank]
    return builds.keys() <= {rank} and make_groups(loose, rank)


def _aftermath(sight: CassinoSight, move: Move) -> fishing.Aftermath:
    view, card, used = sight.view, move.card or "", move.take or move.joined or ()
    loose = without(view.table, used) if used else (*view.table, card)
    standing = [build for build in view.builds if build.cards[0] not in used]
    builds = {build.value: build.cards for build in standing}
    if move.build:
        builds[move.build] = (*used, card)
    follower = (sight.seat + 1) % len(view.hand_sizes)
    seen = (*view.hand, *sight.opening, *(play.card for play in sight.plays))
    return fishing.Aftermath(
        view=view,
        seat=sight.seat,
        move=move,
        could_capture=any(each.take for each in sight.legal),
        left=sum(builds.values(), loose),
        reach={rank: _reach(rank, loose, builds) for rank in RANKS},
        clearing={rank for rank in RANKS if _clears(rank, loose, builds)},
        unseen=without(FRENCH, seen),
        hand_size=sight.options.hand_size(),
        prizes=PRIZES,
        counted_suit=SPADES,
        sweeps_score=sight.options.sweeps,
        promised=frozenset(build.value for build in view.builds if build.owner == follower),
    )


class CassinoCoach(FishingCoach):
    def aftermath(self, sight: CassinoSight, move: Move) -> fishing.Aftermath:
        return _aftermath(sight, move)


CASSINO = CassinoCoach()
