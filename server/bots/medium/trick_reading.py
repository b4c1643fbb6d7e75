"""What a seat can tell from the play so far in the trick games."""

from protocol.moves import Card
from server.bots.medium.chances import CERTAIN, holds_none
from server.bots.tricks import shown_voids
from server.engine.cards import suit
from server.engine.tricks import TrickSight


class Reading:
    def __init__(self, sight: TrickSight) -> None:
        view, self.sight, self.rules = sight.view, sight, sight.rules
        self.pack = pack = self.rules.pack
        gone = {*sight.played, *view.hand}
        self.out: dict[str, list[Card]] = {letter: [] for letter in pack.suits}
        """By suit, the cards that the other seats hold, weakest first."""
        for card in sorted([c for c in pack.cards if c not in gone], key=pack.strength.__getitem__):
            self.out[suit(card)].append(card)
        self.voids = shown_voids(sight)
        self.receiver = (sight.seat + view.pass_step) % sight.seats
        self.passed = {card for card in view.passed if card not in gone}
        takers = [seat for seat, cards in enumerate(view.penalties) if cards]
        self.all_penalties = pack.cost(pack.cards)
        self.shooter = takers[0] if len(takers) == 1 else None
        """The seat that has every penalty so far, if one has."""
        self.is_shared = len(takers) > 1
        self.penalties_taken = sum(map(len, view.penalties))

    def lacks(self, seat: int, cards: list[Card]) -> int:
        """The chance that another seat holds none of these cards, which are of one suit."""
        if not cards or (letter := suit(cards[0])) in self.voids[seat]:
            return CERTAIN
        if self.passed:
            if seat == self.receiver and not self.passed.isdisjoint(cards):
                return 0
            cards = [card for card in cards if card not in self.passed]
        sizes = self.sight.view.hand_sizes
        places = sum(
            size
            for other, size in enumerate(sizes)
            if other != self.sight.seat and letter not in self.voids[other]
        )
        return holds_none(len(cards), places, sizes[seat])
