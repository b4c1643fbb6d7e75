"""A guest's record against each level of bot, and their accuracy over time.

Both are worked out from the history when they are asked for. Nothing is counted as a match ends,
so nothing can be counted twice, and what has left the history has left them too.
"""

from collections import Counter, defaultdict
from collections.abc import AsyncIterable
from typing import get_args

from protocol.messages import Outcome
from protocol.moves import Level
from protocol.progress import GameProgress, LevelRecord, OwnProgress, ReviewedMatch
from server.players.history import timestamp
from server.players.summary import Summary

MOST_MATCHES = 10_000
MOST_REVIEWED = 40


async def progress_of(player: str, latest_first: AsyncIterable[Summary]) -> OwnProgress:
    outcomes = defaultdict[str, defaultdict[Level, Counter[Outcome]]](lambda: defaultdict(Counter))
    reviewed = defaultdict[str, list[ReviewedMatch]](list)
    async for summary in latest_first:
        seat = summary.seat_played_by(player)
        if seat is None:
            continue
        game, own, level = summary.rules.game, summary.results[seat], summary.level_against(seat)
        if level:
            outcomes[game][level][own.outcome] += 1
        if own.accuracy is not None and len(reviewed[game]) < MOST_REVIEWED:
            finished = timestamp(summary.finished)
            reviewed[game].append(ReviewedMatch(summary.id, finished, own.accuracy, level))
    games = sorted({*outcomes, *reviewed})
    return OwnProgress({g: GameProgress(_records(outcomes[g]), reviewed[g][::-1]) for g in games})


def _records(outcomes: dict[Level, Counter[Outcome]]) -> list[LevelRecord]:
    return [
        LevelRecord(level, counts["won"], counts["drew"], counts["lost"])
        for level in get_args(Level)
        if (counts := outcomes.get(level))
    ]
