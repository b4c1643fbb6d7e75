"""What medium considers before it plays a card in Peppa Tencia or Hearts."""

from protocol.moves import Card, Move
from server.bots.medium.chances import CERTAIN, any_of, both
from server.bots.medium.trick_hands import Passing, by_suit, holding
from server.bots.medium.trick_reading import Reading
from server.bots.medium.weighing import Considerations, Deliberation
from server.bots.tricks import OpenTrick
from server.engine.cards import suit
from server.engine.tricks import TrickSight

NEVER = -(10**9)
SHOOTING = 40
"""With this share of the penalty cards, and none to anyone else, a seat may be after them all."""


def deliberate(sight: TrickSight) -> Deliberation:
    return Passing(sight) if sight.view.passing else Playing(sight)


class Playing(Deliberation):
    """Penalties are counted as hundredths of the black card's, so that any pack reads alike."""

    def __init__(self, sight: TrickSight) -> None:
        self.kind = f"{sight.game}, playing"
        self.sight, self.reading, self.trick = sight, Reading(sight), OpenTrick(sight)
        self.pack, self.hand = self.reading.pack, by_suit(self.reading)
        self.black = self.pack.black_card
        self.later = [(sight.seat + 1 + step) % sight.seats for step in range(self.trick.to_come)]
        laid = sight.view.trick
        self.on_top = laid[self.pack.winning(self.trick.cards)] if laid else None
        self.black_is_out = self.black in self.reading.out[suit(self.black)]
        fallen = self.pack.cost(sight.played)
        self.still_to_come = CERTAIN - CERTAIN * fallen // self.reading.all_penalties
        self._holdings: dict[str, Considerations] = {}

    def _cost(self, penalty: int) -> int:
        return CERTAIN * penalty // self.pack.penalty[self.black]

    def value(self, move: Move) -> int:
        return NEVER * self.overtakes_needlessly(move.card or "") + super().value(move)

    def overtakes_needlessly(self, card: Card) -> bool:
        """Whether it goes over the black card, could have ducked, and stops nobody's run."""
        trick = self.trick
        if self.black not in trick.cards or not trick.won_by(card):
            return False
        can_duck = not all(trick.won_by(move.card or "") for move in self.sight.legal)
        assert self.on_top is not None
        return can_duck and not (
            self.reading.shooter == self.on_top.seat and self._run() >= SHOOTING
        )

    def _run(self) -> int:
        """The share of the penalty cards that have been taken, or lie in this trick."""
        lying = sum([card in self.pack.penalty for card in self.trick.cards])
        return CERTAIN * (self.reading.penalties_taken + lying) // len(self.pack.penalty)

    def consider(self, move: Move) -> Considerations:
        card = move.card or ""
        found = self._keeps(card)
        if self.trick.won_by(card):
            found |= self._goes_on_top(card)
        else:
            found |= self._stays_under(card)
        return found

    def _keeps(self, card: Card) -> Considerations:
        """How the hand changes. It matters as far as there are penalties still to come."""
        letter, reading = suit(card), self.reading
        held, out = self.hand[letter], reading.out[letter]
        if letter not in self._holdings:
            self._holdings[letter] = holding(reading, letter, held, out)
        before = self._holdings[letter]
        after = holding(reading, letter, [each for each in held if each != card], out)
        found = {}
        for name in before.keys() | after.keys():
            if change := after.get(name, 0) - before.get(name, 0):
                found[name] = change
                if name.startswith("plain"):
                    found[f"{name}, with penalties to come"] = both(change, self.still_to_come)
        return found

    def _chances_of_winning(self, card: Card) -> tuple[int, int]:
        """That nobody to come can beat the card, and that nobody to come has to."""
        out, strength, lacks = self.reading.out[suit(card)], self.pack.strength, self.reading.lacks
        higher = [other for other in out if strength[other] > strength[card]]
        lower = out[: len(out) - len(higher)]
        if len(self.later) == self.sight.seats - 1 and higher:
            can = CERTAIN
        else:
            can = any_of([CERTAIN - lacks(seat, higher) for seat in self.later])
        must = any_of([lacks(seat, lower) - lacks(seat, out) for seat in self.later])
        return CERTAIN - can, CERTAIN - (can if not lower else min(can, must))

    def _goes_on_top(self, card: Card) -> Considerations:
        trick, reading, pack, letter = self.trick, self.reading, self.pack, suit(card)
        unbeatable, ducked = self._chances_of_winning(card)
        stake = self._cost(trick.pot + trick.penalty(card))
        out, costly = reading.out[letter], reading.out[pack.penalty_suit]
        voids = [reading.lacks(seat, out) for seat in self.later]
        if reading.rules.strict_first_trick and len(self.sight.played) < self.sight.seats:
            voids = []
        thrown = self._cost(pack.cost(tuple(costly[-2:]))) * sum(voids) // (2 * CERTAIN)
        black, drawn = 0, 0
        if self.black_is_out:
            holders = [CERTAIN - reading.lacks(seat, [self.black]) for seat in self.later]
            if letter != suit(self.black):
                black = sum(map(both, holders, voids))
            elif trick.over_black(card):
                black = min(CERTAIN, sum(holders))
        if letter == pack.penalty_suit:
            lower = [other for other in out if pack.strength[other] < pack.strength[card]]
            drawn, thrown = self._cost(pack.cost(tuple(lower[-len(self.later) :]))), 0
            drawn *= bool(self.later)
        found = {"leads" if not trick.cards else "overtakes": CERTAIN}
        for chance, if_ in ((unbeatable, "cannot be beaten"), (ducked, "can be ducked")):
            found[if_] = chance
            found[f"{if_}: takes penalties"] = both(chance, stake)
            found[f"{if_}: draws the penalty suit"] = both(chance, drawn)
            found[f"{if_}: risks discards"] = both(chance, thrown)
            found[f"{if_}: risks the black card"] = both(chance, black)
        found["plays the black card on top"] = CERTAIN * (card == self.black)
        if not trick.cards:
            found |= self._leads(card)
        if (bonus := reading.rules.bonus_card) in (*trick.cards, card):
            found["wins the bonus card"] = unbeatable
        elif bonus in out and pack.strength[card] > pack.strength[bonus or ""]:
            found["may draw the bonus card"] = CERTAIN * bool(self.later)
        if reading.shooter not in (None, self.sight.seat):
            run = self._run()
            penalised = CERTAIN if stake else any_of(voids) * bool(costly)
            stops = both(penalised, unbeatable)
            found["stops a run"], found["stops a long run"] = stops, both(stops, run)
            found["may stop a long run"] = both(both(penalised, ducked), run)
            found["wins the lead from a long run"] = both(unbeatable, run)
            found |= self._against_a_run(card)
        elif not reading.is_shared and reading.shooter is None and stake:
            found["takes the first penalty"] = unbeatable
        return found

    def _leads(self, card: Card) -> Considerations:
        letter, black_suit = suit(card), self.hand[suit(self.black)]
        if letter == self.pack.penalty_suit:
            return {"leads the penalty suit": CERTAIN}
        if letter != suit(self.black):
            return {"leads a long suit": CERTAIN * len(self.hand[letter]) // 4}
        if self.black in black_suit:
            return {"leads away from the black card": CERTAIN}
        exposed = any(map(self.trick.over_black, black_suit))
        name = "hunts the black card, exposed" if exposed else "hunts the black card"
        return {name: CERTAIN * self.black_is_out}

    def _stays_under(self, card: Card) -> Considerations:
        reading, cost = self.reading, self._cost(self.trick.penalty(card))
        found = {"sheds a penalty": cost, "discards": CERTAIN * (not self.trick.follows(card))}
        found["gives away the bonus card"] = CERTAIN * (card == reading.rules.bonus_card)
        assert self.on_top is not None
        if reading.is_shared or reading.shooter == self.sight.seat:
            return found
        if reading.shooter is None:
            found["gives the first penalty"] = CERTAIN * (cost > 0)
            found["spends a stopper early"] = self._stopper(card)
            return found
        run = self._run()
        if cost and not self.trick.pot:
            feeds = reading.shooter in (self.on_top.seat, *self.later)
            name = "feeds a long run" if feeds else "breaks a long run"
            found[name] = run
        if card == self.black and reading.shooter == self.on_top.seat:
            found["gives a long run the black card"] = run
        return found | self._against_a_run(card)

    def _stopper(self, card: Card) -> int:
        """How far this card is the hand's hope of one trick in its suit, or guards that hope."""
        held, out = self.hand[suit(card)], self.reading.out[suit(card)]
        strength = self.pack.strength

        def stops(cards: list[Card]) -> int:
            if not cards or not out:
                return 0
            higher = sum([strength[other] > strength[cards[-1]] for other in out])
            return CERTAIN // (1 + max(0, higher + 1 - len(cards))) ** 2

        lost = stops(held) - stops([each for each in held if each != card])
        return lost if suit(card) == self.pack.penalty_suit else lost // 2

    def _against_a_run(self, card: Card) -> Considerations:
        stopper = self._stopper(card)
        return {
            "spends a stopper against a run": stopper,
            "spends a stopper against a long run": both(stopper, self._run()),
        }
