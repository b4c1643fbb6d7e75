"""The guided deals of Escoba and Scopa."""

from protocol.moves import Card, Cards, Move
from server.bots.guide.course import Course, Topics
from server.bots.guide.fishing import SWEEP, any_capture, just_refilled, won_by
from server.engine.capture import CaptureDeal, CaptureSight, subsets_totalling
from server.engine.cards import COINS, LATIN, RANK, SIETE_DE_VELO, suit, total, without
from server.engine.escoba import FIFTEEN


def _worth(card: Card) -> int:
    return 1 + (suit(card) == COINS) + 3 * (RANK[card] == 7) + SWEEP * (card == SIETE_DE_VELO)


class CaptureCourse(Course):
    seats = 2
    said_once = frozenset(
        {
            "first_capture",
            "match",
            "sum",
            "must_capture",
            "last_capture",
            "refill",
            "single_first",
            "sevens",
            "coins",
            "most_cards",
            "keep_velo",
            "safe_trail",
        }
    )

    def rank_that_clears(self, table: Cards) -> int:
        raise NotImplementedError

    def ways_to_take(self, sight: CaptureSight, move: Move) -> Topics:
        """The game's own rules of capture."""
        raise NotImplementedError

    def _sweepers(self, sight: CaptureSight, move: Move) -> Cards:
        """The cards of the whole deck that could clear the table that the move leaves."""
        table = sight.view.table
        left = without(table, move.take) if move.take else (*table, move.card or "")
        rank = self.rank_that_clears(left) if left else 0
        return tuple(card for card in LATIN if RANK[card] == rank)

    def merit(self, sight: CaptureSight, move: Move) -> tuple[int, ...]:
        seen = (*sight.opening, *sight.view.hand, *(play.card for play in sight.plays))
        risk = len(without(self._sweepers(sight, move), seen))
        if not move.take:
            return False, -_worth(move.card or "") - 2 * risk
        clears = len(move.take) == len(sight.view.table)
        return True, sum(map(_worth, won_by(move))) + SWEEP * clears - risk

    def topics(self, sight: CaptureSight, move: Move) -> Topics:
        view, won = sight.view, won_by(move)
        forced = len(sight.legal) == 1
        safest = not self._sweepers(sight, move) and any(
            self._sweepers(sight, other) for other in sight.legal
        )
        return {
            # The learner plays first, so never has the last card, which is no sweep in Scopa.
            "sweep": len(won) > len(view.table) > 0,
            "velo": SIETE_DE_VELO in won,
            **self.ways_to_take(sight, move),
            "last_capture": won and not view.stock,
            "sevens": any(RANK[card] == 7 for card in won),
            "coins": any(suit(card) == COINS for card in won),
            "most_cards": len(won) > 2,
            "must_capture": won and forced,
            "refill": just_refilled(view, sight.options, len(sight.plays)),
            **any_capture(move, sight.legal),
            "keep_velo": SIETE_DE_VELO in view.hand and move.card != SIETE_DE_VELO,
            "safe_trail": safest and any(not play.take for play in sight.plays[::2]),
            "trail": True,
        }

    def moves_made(self, deal: CaptureDeal) -> list[Move]:
        return [Move(play.card, play.take) for play in deal.plays]


class EscobaCourse(CaptureCourse):
    def rank_that_clears(self, table: Cards) -> int:
        return FIFTEEN - total(table)

    def ways_to_take(self, sight: CaptureSight, move: Move) -> Topics:
        taken = move.take or ()
        return {"first_capture": taken and not sight.view.captured[sight.seat], "sum": taken[1:]}


class ScopaCourse(CaptureCourse):
    def rank_that_clears(self, table: Cards) -> int:
        return total(table)

    def ways_to_take(self, sight: CaptureSight, move: Move) -> Topics:
        taken = move.take or ()
        sums = subsets_totalling(sight.view.table, total(taken))
        return {
            "match": len(taken) == 1,
            "sum": len(taken) > 1,
            "single_first": len(taken) == 1 and any(len(cards) > 1 for cards in sums),
        }


ESCOBA = EscobaCourse(b"first deal 642")
SCOPA = ScopaCourse(b"first deal 17391")
