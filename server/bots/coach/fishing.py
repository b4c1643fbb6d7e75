"""What a move in a fishing game wins, and what it leaves for the next player."""

from collections.abc import Iterator, Set
from math import comb

from msgspec import Struct

from protocol.coaching import Fact
from protocol.moves import Card, Cards, Move
from protocol.views import FishingView
from server.engine.cards import RANK, suit


class Aftermath(Struct, frozen=True, kw_only=True):
    """A move and the table that it leaves, in terms that every fishing game can give."""

    view: FishingView
    seat: int
    move: Move
    could_capture: bool
    can_sweep: bool = True
    """Whether the card played is one that scores for clearing the table."""
    left: Cards
    total: int | None = None
    """What is left adds up to this, in games where the sum matters."""
    reach: dict[int, set[Card]]
    """By rank, the cards left that a card of that rank could take, in one way or another."""
    clearing: set[int]
    """The ranks that could sweep all that is left."""
    taking_all: Set[int] = frozenset()
    """The ranks that could take it all too, but for no point."""
    unseen: Cards
    hand_size: int
    prizes: dict[Card, float]
    """Roughly the points that each is worth, the greatest first."""
    counted_suit: str
    sweeps_score: bool = True
    last_card_sweeps: bool = True
    promised: frozenset[int] = frozenset()
    """The ranks that the rules oblige the next player to hold."""

    @property
    def follower(self) -> int:
        return (self.seat + 1) % len(self.view.hand_sizes)

    @property
    def plays_to_come(self) -> int:
        return sum(self.view.hand_sizes) + self.view.stock - 1

    @property
    def won(self) -> Cards:
        return (self.move.card or "", *self.move.take) if self.move.take else ()

    def ranks_that_take(self, card: Card) -> set[int]:
        return {rank for rank, cards in self.reach.items() if card in cards}

    def sweep_scores(self, plays_after_it: int) -> bool:
        return self.sweeps_score and (self.last_card_sweeps or plays_after_it > 0)

    def unseen_of(self, ranks: Set[int]) -> Cards:
        return tuple(card for card in self.unseen if RANK[card] in ranks)

    def chance_of(self, ranks: Set[int]) -> float:
        """The chance that the next player has a card of one of these ranks on their turn."""
        if ranks & self.promised:
            return 1.0
        held = self.view.hand_sizes[self.follower] or self.hand_size
        others = len(self.unseen) - len(self.unseen_of(ranks))
        return 1 - comb(others, held) / comb(len(self.unseen), held)


def gains(after: Aftermath) -> Iterator[Fact]:
    if not (won := after.won):
        return
    if not after.left and after.can_sweep and after.sweep_scores(after.plays_to_come):
        yield Fact("sweeps")
    if prizes := tuple(each for each in after.prizes if each in won):
        yield Fact("takes_prizes", prizes)
    if after.left and not after.plays_to_come:
        yield Fact("last_capture", after.left)


def risks(after: Aftermath) -> Iterator[Fact]:
    if not (after.left and after.plays_to_come):
        return
    seat, sweep = after.follower, after.sweep_scores(after.plays_to_come - 1)
    if sweep and (sweepers := after.unseen_of(after.clearing)):
        chance = after.chance_of(after.clearing)
        yield Fact("sweep_risk", sweepers, value=after.total, seat=seat, chance=chance)
    if aces := after.unseen_of(after.taking_all):
        yield Fact("ace_risk", aces, seat=seat, chance=after.chance_of(after.taking_all))
    for prize in after.prizes:
        ranks = after.ranks_that_take(prize)
        if after.unseen_of(ranks):
            yield Fact("prize_risk", (prize,), seat=seat, chance=after.chance_of(ranks))
            break


def safeties(after: Aftermath) -> Iterator[Fact]:
    if not (after.left and after.plays_to_come):
        return
    ranks, seat = {rank for rank, cards in after.reach.items() if cards}, after.follower
    if not after.unseen_of(ranks):
        yield Fact("nothing_to_take", value=after.total, seat=seat)
        return
    clearing = after.clearing | after.taking_all
    if after.sweep_scores(after.plays_to_come - 1) and not after.unseen_of(clearing):
        yield Fact("sweep_cards_gone" if clearing else "no_sweep", value=after.total)
    yield Fact("capture_risk", seat=seat, chance=after.chance_of(ranks))


def haul(after: Aftermath) -> Iterator[Fact]:
    if won := after.won:
        counted = tuple(card for card in won if suit(card) == after.counted_suit)
        yield Fact("takes", counted, count=len(won))
    elif after.could_capture and not after.move.build:
        yield Fact("takes_nothing")


def building(after: Aftermath) -> Iterator[Fact]:
    value = after.move.build or 0
    yield Fact("builds", count=len(after.move.joined or ()) + 1, value=value)
    if after.unseen_of({value}):
        yield Fact("build_risk", value=value, seat=after.follower, chance=after.chance_of({value}))
    else:
        yield Fact("build_safe", value=value)


def facts(after: Aftermath) -> list[Fact]:
    if after.move.build:
        return [*building(after), *risks(after)]
    return [*gains(after), *risks(after), *haul(after), *safeties(after)]
