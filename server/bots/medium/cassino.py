"""What medium considers in Cassino: what a move wins now, sets up, and leaves open."""

from protocol.moves import Cards, Move
from server.bots.cassino import POINTS, cards_of, sweeps
from server.bots.medium.chances import CERTAIN, any_of, both, first_held, holds_none, race
from server.bots.medium.weighing import Considerations, Deliberation
from server.engine.cards import FRENCH, RANK, suit, total, without
from server.engine.cassino import SPADES, CassinoSight
from server.engine.cassino_table import HIGHEST_VALUE

FOR_MOST_CARDS = 3
RANKS = len(FRENCH) // 4


class CassinoDeliberation(Deliberation):
    kind = "cassino"

    def __init__(self, sight: CassinoSight) -> None:
        view, side = sight.view, sight.options.side
        self.sight = sight
        rivals = [seat for seat in range(len(view.totals)) if side(seat) != side(sight.seat)]
        self.card = FOR_MOST_CARDS * race(sight, view.captured, len(FRENCH))
        self.spade = race(sight, view.spades, RANKS)
        held = sum([view.hand_sizes[seat] for seat in rivals])
        held = held or sight.options.hand_size() * len(rivals) * bool(view.stock)
        self.risks = [CERTAIN - holds_none(n, sum(sight.unseen), held) for n in sight.unseen]
        """By rank, the chance that a rival holds one."""
        self.plays_left = view.stock + sum(view.hand_sizes) - 1
        self.deals = side(view.dealer) == side(sight.seat)
        built = [card for build in view.builds for card in build.cards]
        self.worths = {
            card: 1
            + self.card
            + self.spade * (suit(card) == SPADES)
            + CERTAIN * POINTS.get(card, 0)
            for card in (*view.hand, *view.table, *built)
        }

    def _worth(self, cards: Cards) -> int:
        return sum([self.worths[card] for card in cards])

    def consider(self, move: Move) -> Considerations:
        view, card, cards = self.sight.view, move.card or "", cards_of(move)
        trails = not move.take and not move.build
        loose = view.table + cards if trails else without(view.table, cards)
        piles = {build.value: build.cards for build in view.builds if build.cards[0] not in cards}
        if move.build:
            piles[move.build] = cards
        kept = without(view.hand, (card,))
        found = self._leaves(loose, piles, kept) if self.plays_left else {}
        found["spends a card that scores"] = CERTAIN * POINTS.get(card, 0)
        if kept and RANK[card] <= HIGHEST_VALUE:
            found["spends a high card"] = 10 * RANK[card]
        if move.take:
            found |= self._takes(move)
            if not view.stock:
                last = self._worth(loose) + 2 * self.card
                found["may be the last to capture"] = last // (1 + self.plays_left)
        elif move.build:
            found["builds"] = CERTAIN
            found["builds what may be raised"] = CERTAIN * (total(cards) == move.build < 10)
        else:
            found["trails a good card"] = self.worths[card] - self.card
        if RANK[card] > HIGHEST_VALUE and not view.stock and self.deals:
            found["spends a picture in the dealer's last hand"] = CERTAIN
        return found

    def _takes(self, move: Move) -> Considerations:
        cards, side = cards_of(move), self.sight.options.side
        own = [
            self._worth(build.cards)
            for build in self.sight.view.builds
            if build.cards[0] in cards and side(build.owner) == side(self.sight.seat)
        ]
        return {
            "captures": CERTAIN,
            "sweeps": CERTAIN * sweeps(self.sight, move),
            "takes cards that score": CERTAIN * sum([POINTS.get(card, 0) for card in cards]),
            "takes cards": self.card * len(cards),
            "takes spades": self.spade * sum([suit(card) == SPADES for card in cards]),
            "takes its side's build": sum(own),
        }

    def _prizes(self, loose: Cards) -> list[int]:
        """For each rank, the worth of its twins and of the best group that adds up to it."""
        groups, twins = [0] * (RANKS + 1), [0] * (RANKS + 1)
        for card in loose:
            rank, worth = RANK[card], self.worths[card]
            twins[rank] = twins[rank] + worth if rank <= HIGHEST_VALUE else worth
        for card in sorted(loose, key=RANK.__getitem__):
            rank, worth = RANK[card], self.worths[card]
            for value in range(HIGHEST_VALUE, rank - 1, -1):
                if value == rank or groups[value - rank]:
                    groups[value] = max(groups[value], groups[value - rank] + worth)
        return [max(group, twin) for group, twin in zip(groups, twins, strict=True)]

    def _leaves(self, loose: Cards, piles: dict[int, Cards], kept: Cards) -> Considerations:
        prizes, risks = self._prizes(loose), self.risks
        for rank, pile in piles.items():
            prizes[rank] += self._worth(pile)
        best_first = sorted([(p, rank) for rank, p in enumerate(prizes) if p], reverse=True)
        feared = first_held([(prize + self.card, risks[rank]) for prize, rank in best_first])
        hopes: dict[bool, list[int]] = {True: [0], False: [0]}
        for card in kept:
            if prize := prizes[rank := RANK[card]]:
                hopes[rank in piles].append(both(prize + self.worths[card], CERTAIN - risks[rank]))
        sweeper = _sweeping_rank(loose, piles) if self.sight.options.sweeps else 0
        return {
            "may be swept": risks[sweeper],
            "leaves a haul": feared,
            "leaves a capture": any_of([risks[rank] for rank, p in enumerate(prizes) if p]),
            "leaves loose cards": self._worth(loose),
            "leaves itself a build": max(hopes[True]),
            "leaves itself a capture": max(hopes[False]),
            "leaves itself several things to take": sum(hopes[True] + hopes[False])
            - max(hopes[True] + hopes[False]),
            "leaves itself a sweep": CERTAIN * any(RANK[card] == sweeper for card in kept),
        }


def _sweeping_rank(loose: Cards, piles: dict[int, Cards]) -> int:
    """The rank that would plainly clear such a table, or 0."""
    if len(loose) == 1 and not piles:
        return RANK[loose[0]]
    values = {*piles, total(loose)} - {0}
    return max(values) if len(values) == 1 and max(values) <= HIGHEST_VALUE else 0
