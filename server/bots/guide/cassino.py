"""The guided deal of Cassino."""

from protocol.moves import Card, Cards, Move
from protocol.views import Build
from server.bots.cassino import POINTS, sweeps
from server.bots.guide.course import Course, Topics
from server.bots.guide.fishing import SWEEP, any_capture, just_refilled, won_by
from server.engine.cards import RANK, suit, total
from server.engine.cassino import BIG_CASSINO, LITTLE_CASSINO, SPADES, Cassino, CassinoSight
from server.engine.cassino_table import HIGHEST_VALUE

ACE = 1


def _worth(*cards: Card) -> int:
    points = sum(POINTS.get(card, 0) for card in cards)
    return SWEEP * points + sum(2 + (suit(card) == SPADES) for card in cards)


def _builds_among(sight: CassinoSight, cards: Cards) -> list[Build]:
    return [build for build in sight.view.builds if build.cards[0] in cards]


def _raised(sight: CassinoSight, move: Move) -> list[Build]:
    return [build for build in _builds_among(sight, move.joined or ()) if build.value != move.build]


class CassinoCourse(Course):
    seats = 2
    said_once = frozenset(
        {
            "match",
            "sum",
            "face",
            "groups",
            "last_capture",
            "refill",
            "ace",
            "spades",
            "most_cards",
            "take_build",
            "steal_build",
        }
    )

    def merit(self, sight: CassinoSight, move: Move) -> tuple[int, ...]:
        card = move.card or ""
        if move.take:
            return True, _worth(*won_by(move)) + SWEEP * sweeps(sight, move)
        if move.joined:
            # A build wins one card more than it holds, unless the rival gets there first.
            hoped = 2 * (_worth(card, *move.joined) + 2) // 3
            return True, hoped + SWEEP * bool(_raised(sight, move))
        return False, -_worth(card), RANK[card]

    def topics(self, sight: CassinoSight, move: Move) -> Topics:
        view, card, won = sight.view, move.card or "", won_by(move)
        if move.build and move.joined:
            return {
                "raise_build": _raised(sight, move),
                "build": total((card, *move.joined)) == move.build,
                "multiple_build": True,
            }
        taken = won[1:]
        owners = [build.owner for build in _builds_among(sight, taken)]
        one_group = total(taken) == RANK[card] <= HIGHEST_VALUE
        return {
            "sweep": sweeps(sight, move),
            "ten_of_diamonds": BIG_CASSINO in won,
            "two_of_spades": LITTLE_CASSINO in won,
            "take_build": sight.seat in owners,
            "steal_build": owners and sight.seat not in owners,
            "last_capture": won and not view.stock,
            "match": one_group and len(taken) == 1,
            "sum": one_group and len(taken) > 1,
            "face": won and RANK[card] > HIGHEST_VALUE,
            "groups": total(taken) > RANK[card],
            "refill": just_refilled(view, sight.options, len(sight.plays)),
            "ace": any(RANK[each] == ACE for each in won),
            "spades": any(suit(each) == SPADES for each in won),
            "most_cards": won,
            **any_capture(move, sight.legal),
            "trail": True,
        }

    def moves_made(self, deal: Cassino) -> list[Move]:
        return [
            Move(play.card, build=play.build, joined=play.take)
            if play.build
            else Move(play.card, play.take)
            for play in deal.plays
        ]


CASSINO = CassinoCourse(b"first deal 80207")
