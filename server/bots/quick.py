"""Everything a bot can do without search, for any game. Cheap enough for the event loop."""

from collections.abc import Callable
from pkgutil import resolve_name
from random import Random

from protocol.moves import Move
from server.bots.heuristics import Heuristics, Indifferent, Opinion, best_of
from server.bots.medium.weighing import Deliberation
from server.engine.game import Sight
from server.engine.games import GAMES
from server.engine.match import Match

HEURISTICS: dict[str, Heuristics] = {
    name: resolve_name(game.heuristics) if game.heuristics else Indifferent()
    for name, game in GAMES.items()
}
DELIBERATIONS: dict[str, Callable[[Sight], Deliberation]] = {
    name: resolve_name(game.medium) if game.medium else lambda _: Deliberation()
    for name, game in GAMES.items()
}


def easy(sight: Sight, seed: int) -> Move:
    return HEURISTICS[sight.game].easy(sight, seed)


def deliberation(sight: Sight) -> Deliberation:
    return DELIBERATIONS[sight.game](sight)


def opinion(sight: Sight) -> Opinion:
    """What medium thinks of each move."""
    return deliberation(sight).value


def medium(sight: Sight, seed: int) -> Move:
    return best_of(sight.legal, opinion(sight), seed) if sight.legal[1:] else sight.legal[0]


def greedy(sight: Sight, seed: int) -> Move:
    return HEURISTICS[sight.game].greedy(sight, seed)


def at_random(sight: Sight, seed: int) -> Move:
    return Random(seed).choice(sight.legal)


def reason(sight: Sight, move: Move) -> str:
    return "only_move" if len(sight.legal) == 1 else HEURISTICS[sight.game].reason(sight, move)


def stars(sight: Sight) -> tuple[int, ...]:
    """Places in `legal` of the best way to play each card that has several."""
    by_card: dict[str | None, list[int]] = {}
    for place, move in enumerate(sight.legal):
        if move.card:
            by_card.setdefault(move.card, []).append(place)
    value = opinion(sight)
    return tuple(
        max(places, key=lambda place: value(sight.legal[place]))
        for places in by_card.values()
        if len(places) > 1
    )


def stars_for(match: Match, seat: int, legal: list[Move]) -> tuple[int, ...]:
    """The `stars` of a seat, at no cost when no card can be played in several ways."""
    if not legal or legal[0].card is None or len({move.card for move in legal}) == len(legal):
        return ()
    return stars(match.sight(seat))
