"""What the heuristics of the trick games look at."""

from functools import cached_property

from protocol.moves import Card
from server.engine.cards import suit
from server.engine.tricks import TrickSight


def shown_voids(sight: TrickSight) -> list[set[str]]:
    """By seat, the suits that it has failed to follow."""
    seats = sight.seats
    voids: list[set[str]] = [set() for _ in range(seats)]
    for index, card in enumerate(sight.played):
        trick, place = divmod(index, seats)
        if card[-1] != (led := sight.played[index - place][-1]):
            voids[(sight.leaders[trick] + place) % seats].add(led)
    return voids


class OpenTrick:
    """The trick so far, as the seat to play sees it."""

    def __init__(self, sight: TrickSight) -> None:
        self._sight = sight
        self.pack = sight.rules.pack
        self.cards = tuple(laid.card for laid in sight.view.trick)
        self.pot = self.pack.cost(self.cards)
        self.to_come = sight.seats - 1 - len(self.cards)

    @cached_property
    def gone(self) -> set[Card]:
        """The cards that no other seat can hold."""
        return {*self._sight.played, *self._sight.view.hand}

    def penalty(self, card: Card) -> int:
        return self.pack.penalty.get(card, 0)

    def won_by(self, card: Card) -> bool:
        return self.pack.winning((*self.cards, card)) == len(self.cards)

    def follows(self, card: Card) -> bool:
        return suit(card) == suit(self.cards[0])

    def rivals(self, card: Card) -> list[Card]:
        """The cards of its suit that the other seats hold."""
        return [c for c in self.pack.cards if c[-1] == card[-1] and c not in self.gone]

    def stronger(self, card: Card, rivals: list[Card]) -> int:
        return sum([self.pack.strength[other] > self.pack.strength[card] for other in rivals])

    def over_black(self, card: Card) -> bool:
        black, strength = self.pack.black_card, self.pack.strength
        return suit(card) == suit(black) and strength[card] > strength[black]
