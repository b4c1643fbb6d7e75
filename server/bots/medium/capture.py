"""What medium considers in Escoba and Scopa: what a move takes, leaves, and keeps in hand."""

from protocol.moves import Cards, Move
from server.bots.capture import ESCOBA, SCOPA, house_worth, spends_an_ace
from server.bots.medium.capture_reading import RANKS, Races, holdings, unseen_ranks
from server.bots.medium.chances import CERTAIN, any_of, both, first_held
from server.bots.medium.weighing import Considerations, Deliberation
from server.engine.capture import CaptureSight
from server.engine.cards import COINS, RANK, SIETE_DE_VELO, suit, total, without
from server.engine.fishing import HAND
from server.engine.scopa import ACE

HOUSE_UNIT = 10
"""Hundredths of a point in a unit of `house_worth`."""
ACE_IN_HAND = 60
"""What an ace that takes all can be expected to win later."""
ACE_THROWN_AWAY = 300
"""Enough that laying it down is a last resort, although no other card is safe from a sweep."""
HIGHEST_TOTAL = 14


class CaptureDeliberation(Deliberation):
    def __init__(self, sight: CaptureSight) -> None:
        game = ESCOBA if sight.game == "escoba" else SCOPA
        view, side = sight.view, sight.options.side
        seats = len(view.totals)
        size = "scopone" if sight.hand_size > HAND else "two" if seats == 2 else "more"
        self.kind = f"{sight.game}, {size}"
        self.game, self.sight, self.taker = game, sight, game.rank_that_takes
        self.races, self.unseen = Races(sight), unseen_ranks(sight)
        self.plays_left = view.stock + sum(view.hand_sizes) - 1
        self.sides = len({side(seat) for seat in range(seats)})
        self.deals = side(view.dealer) == side(sight.seat)
        held = holdings(sight, self.unseen, self.taker)
        self.rival = held[(sight.seat + 1) % seats]
        self.partner = held[(sight.seat + 2) % seats] if seats > 2 and self.sides == 2 else None
        self.worth = {
            card: self.races.worth(card) + HOUSE_UNIT * house_worth(sight, (card,))
            for card in (*view.hand, *view.table)
        }

    def consider(self, move: Move) -> Considerations:
        card, view = move.card or "", self.sight.view
        left = without(view.table, move.take) if move.take else (*view.table, card)
        kept = without(view.hand, (card,))
        found = self._takes(move) if move.take else self._lays_down(move, kept)
        found |= self._spends(move, kept)
        if self.plays_left:
            found |= self._leaves(left, kept) | self._pairs(left, kept)
        if move.take and not view.stock:
            last = sum([self.worth[each] for each in left]) + 2 * self.races.card
            found["may be the last to capture"] = last // (1 + self.plays_left)
        return found

    def _takes(self, move: Move) -> Considerations:
        cards, races = (move.card or "", *(move.take or ())), self.races
        house = HOUSE_UNIT * house_worth(self.sight, cards)
        return {
            "captures": CERTAIN,
            "sweeps": CERTAIN * self.game.sweeps(self.sight, move),
            "gains or wastes a card that scores": CERTAIN * (SIETE_DE_VELO in cards)
            + house
            - ACE_IN_HAND * spends_an_ace(self.sight, move),
            "takes cards": races.card * len(cards),
            "takes coins": races.coin * sum([suit(card) == COINS for card in cards]),
            "takes sevens": races.seven * sum([RANK[card] == 7 for card in cards]),
            "adds to the primiera": sum([races.primiera[card] for card in cards]),
        }

    def _lays_down(self, move: Move, kept: Cards) -> Considerations:
        card = move.card or ""
        twins = sum([RANK[held] == RANK[card] for held in kept])
        wasted = ACE_THROWN_AWAY * spends_an_ace(self.sight, move)
        return {
            "lays down a good card": self.worth[card] - self.races.card,
            "gains or wastes a card that scores": -wasted,
            "lays down one of a pair": CERTAIN * (twins > 0),
            "lays down a rank that is out": CERTAIN * self.unseen[RANK[card]] // 3,
        }

    def _spends(self, move: Move, kept: Cards) -> Considerations:
        rank = RANK[move.card or ""]
        if not kept:
            return {}
        alone = all(RANK[held] != rank for held in kept)
        return {
            "spends a high card": 10 * rank,
            "spends a seven": self.races.seven * (rank == 7),
            "spends its last of a rank": CERTAIN * alone,
            "spends a rank that nobody else has": CERTAIN * (not self.unseen[rank]),
        }

    def _hauls(self, table: Cards) -> list[int]:
        """By rank, the worth of the best that a card of it can take from this table."""
        best = {0: 0}
        for card in table:
            rank, worth = RANK[card], self.worth[card] + 1
            for lying, haul in list(best.items()):
                if lying + rank <= HIGHEST_TOTAL and haul + worth > best.get(lying + rank, 0):
                    best[lying + rank] = haul + worth
        hauls = [0, *(best.get(self.taker(rank), 0) for rank in RANKS)]
        if self.game.twin_first:
            for card in sorted(table, key=self.worth.__getitem__):
                hauls[RANK[card]] = self.worth[card] + 1
        if self.sight.ace_takes_all and ACE not in map(RANK.get, table):
            hauls[ACE] = sum([self.worth[card] + 1 for card in table])
        return hauls

    def _sweeper(self, lying: int) -> int:
        """The rank that sweeps a table of that total, or 0."""
        rank = self.taker(lying) if lying else 0
        return rank if rank in RANKS and not (self.sight.ace_takes_all and rank == ACE) else 0

    def _best_of(self, hauls: list[int], holds: list[int]) -> int:
        """What a seat can expect to take, if it takes the best that it holds a card for."""
        sevens = self.races.seven
        prizes = [(hauls[r] + self.races.card + sevens * (r == 7), r) for r in RANKS if hauls[r]]
        return first_held([(prize, holds[rank]) for prize, rank in sorted(prizes, reverse=True)])

    def _leaves(self, table: Cards, kept: Cards) -> Considerations:
        hauls, lying, rival = self._hauls(table), total(table), self.rival
        can_sweep = self.plays_left > 1 or self.game.last_card_sweeps
        swept = rival[self._sweeper(lying)] * can_sweep
        taken = any_of([rival[rank] for rank in RANKS if hauls[rank]])
        mine = [0] * len(hauls)
        for card in kept:
            mine[RANK[card]] = CERTAIN
        own = max([hauls[RANK[c]] + self.worth[c] for c in kept if hauls[RANK[c]]], default=0)
        # What one rival gains matters less when there are others.
        found = {
            "may be swept": 2 * swept // self.sides,
            "may be swept, with much still to play": swept * min(self.plays_left, 20) // 20,
            "is open to a sweep": CERTAIN * (can_sweep and self.unseen[self._sweeper(lying)] > 0),
            "leaves good cards lying": sum([self.worth[card] for card in table]),
            "leaves the table high": 10 * min(lying, 20),
            "leaves a haul": 2 * self._best_of(hauls, rival) // self.sides,
            "leaves a capture": 2 * taken // self.sides,
            "leaves the velo": CERTAIN * (SIETE_DE_VELO in table),
            "leaves its own hand a capture": own,
            "leaves a capture to itself alone": both(own, CERTAIN - taken),
            "leaves a sweep that only it can make": mine[self._sweeper(lying)]
            * (not self.unseen[self._sweeper(lying)]),
        }
        follower = self.partner or (mine if len(self.sight.view.totals) == 2 else None)
        if follower:
            found["leaves its side a haul"] = both(self._best_of(hauls, follower), CERTAIN - taken)
            found |= self._traps(hauls, lying, follower, swept)
        return found

    def _traps(
        self, hauls: list[int], lying: int, follower: list[int], swept: int
    ) -> Considerations:
        """How likely the next seat is to open the table to a sweep by our side."""
        replies = [
            (follower[self._sweeper(after)], not hauls[rank], self.rival[rank])
            for rank in RANKS
            if self.rival[rank]
            and (after := lying - self.taker(rank) if hauls[rank] else lying + rank)
        ]
        safest_first = [(opening, holds) for opening, _, holds in sorted(replies)]
        blind = sum([opening * holds for opening, holds in safest_first])
        return {
            "forces the next to risk a sweep": first_held(safest_first, CERTAIN - swept),
            "tempts the next to risk a sweep": blind // (sum(self.rival) or 1),
        }

    def _pairs(self, table: Cards, kept: Cards) -> Considerations:
        """While every rank is paired, the last capture of each falls to the dealer's side."""
        if self.sight.hand_size == HAND:
            return {}
        out = list(self.unseen)
        for card in (*table, *kept):
            out[RANK[card]] += 1
        unpaired = CERTAIN * sum([count % 2 for count in out]) // 3
        return {"unpairs the ranks as dealer" if self.deals else "unpairs the ranks": unpaired}
