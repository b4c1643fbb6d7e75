"""What medium likes and fears in a hand, suit by suit, and so what it passes."""

from collections import Counter

from protocol.moves import Card, Cards, Move
from server.bots.medium.chances import CERTAIN
from server.bots.medium.trick_reading import Reading
from server.bots.medium.weighing import Considerations, Deliberation
from server.engine.cards import suit
from server.engine.tricks import TrickSight

ENOUGH_GUARDS = 4


def holding(reading: Reading, letter: str, kept: list[Card], out: list[Card]) -> Considerations:
    """What there is to say for and against keeping these cards of one suit, weakest first."""
    pack, rivals = reading.pack, reading.sight.seats - 1
    strength, black = pack.strength, pack.black_card
    name = "penalty suit" if letter == pack.penalty_suit else "plain suit"
    under = [sum([strength[other] < strength[card] for other in out]) for card in kept]
    found = Counter[str]()
    for place, (card, lower) in enumerate(zip(kept, under, strict=True)):
        # The low cards go first, and each round draws a card from every rival.
        still_out = len(out) - rivals * place
        if still_out <= 0:
            found[f"{name}: cards that outlast the others'"] += CERTAIN
        else:
            height = CERTAIN * max(0, lower - rivals * place) // still_out
            found[f"{name}: high cards without low ones"] += height
        if out:
            found[f"{name}: height"] += CERTAIN * lower // len(out)
            if letter == pack.penalty_suit:
                cost = CERTAIN * pack.penalty[card] * len(pack.penalty) // reading.all_penalties
                found["penalty suit: costly cards"] += cost
                found["penalty suit: costly high cards"] += cost * lower // len(out)
        # The high cards are cashed first, while the others can still follow.
        from_top = len(kept) - 1 - place
        if len(out) - lower <= from_top and len(out) >= rivals * (from_top + 1):
            found[f"{name}: winners"] += CERTAIN
    if out:
        found[f"{name}: void"] = CERTAIN * (not kept)
        found[f"{name}: shortness"] = CERTAIN // (1 + len(kept))
        found[f"{name}: a way out"] = CERTAIN * bool(kept and under[0] < min(rivals, len(out)))
    if letter == suit(black) and (black in kept or black in out):
        guards = sum([strength[card] < strength[black] for card in kept])
        bare = CERTAIN * max(0, ENOUGH_GUARDS - guards) ** 2 // ENOUGH_GUARDS**2
        over = sum([strength[card] > strength[black] for card in kept])
        if black in kept:
            bare = CERTAIN * max(0, ENOUGH_GUARDS - guards - over) // ENOUGH_GUARDS
            found["black card"], found["black card, unguarded"] = CERTAIN, bare
        else:
            found["cards over the black card"] = CERTAIN * over
            found["cards over the black card, unguarded"] = bare * min(over, 2)
            found["cards under the black card"] = CERTAIN * min(guards, ENOUGH_GUARDS)
    if (bonus := reading.rules.bonus_card) and letter == suit(bonus) and bonus in (*kept, *out):
        found["bonus card"] = CERTAIN * (bonus in kept)
        found["cards over the bonus card"] = CERTAIN * sum(
            [strength[card] > strength[bonus] for card in kept]
        )
    return found


def by_suit(reading: Reading) -> dict[str, list[Card]]:
    hand = sorted(reading.sight.view.hand, key=reading.pack.strength.__getitem__)
    return {letter: [card for card in hand if card[-1] == letter] for letter in reading.pack.suits}


class Passing(Deliberation):
    """A pass is as good as the hand that it leaves."""

    def __init__(self, sight: TrickSight) -> None:
        self.kind = f"{sight.game}, passing"
        self.reading = Reading(sight)
        self.hand = by_suit(self.reading)
        self._values: dict[tuple[str, Cards], int] = {}

    def _keeping(self, letter: str, passed: Cards) -> Considerations:
        kept = [card for card in self.hand[letter] if card not in passed]
        return holding(self.reading, letter, kept, [*self.reading.out[letter], *passed])

    def _parts(self, move: Move) -> list[tuple[str, Cards]]:
        passed = move.passed or ()
        return [(letter, tuple([c for c in passed if c[-1] == letter])) for letter in self.hand]

    def consider(self, move: Move) -> Considerations:
        return sum([Counter(self._keeping(*part)) for part in self._parts(move)], Counter())

    def value(self, move: Move) -> int:
        # The hundreds of passes from one hand are made of the same few parts.
        parts = self._parts(move)
        for part in parts:
            if part not in self._values:
                self._values[part] = self.weigh(self._keeping(*part))
        return sum([self._values[part] for part in parts])
