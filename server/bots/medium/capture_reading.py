"""What a seat can tell from the play in Escoba and Scopa: who has won what, and who holds what."""

from collections.abc import Callable

from protocol.moves import Card, Cards
from server.bots.medium.chances import CERTAIN, any_of, race
from server.engine.capture import PRIMIERA, CaptureSight
from server.engine.cards import COINS, LATIN, LATIN_SUITS, RANK, SIETE_DE_VELO, suit, total, without
from server.engine.fishing import HAND

RANKS = range(1, 11)
Taker = Callable[[int], int]
"""The rank that captures table cards of a given total, and the total that a given rank captures."""

# How much likelier, in hundredths, a seat is to hold a rank after each kind of play.
PASSED_UP_A_SWEEP, PASSED_UP_THE_VELO, PASSED_UP_A_CAPTURE, LAID_DOWN_ITS_TWIN = 2, 10, 25, 250


def piles_by_side(sight: CaptureSight) -> dict[int, list[Card]]:
    seats, side, dealer = len(sight.view.totals), sight.options.side, sight.view.dealer
    piles: dict[int, list[Card]] = {side(seat): [] for seat in range(seats)}
    if sight.opening_sweeps:
        piles[side(dealer)] += sight.opening
    for turn, play in enumerate(sight.plays, dealer + 1):
        if play.take:
            piles[side(turn % seats)] += (play.card, *play.take)
    return piles


class Races:
    """What one more card is worth in each race, in hundredths of a point. A race won is over."""

    def __init__(self, sight: CaptureSight) -> None:
        piles, view = piles_by_side(sight), sight.view
        self.card = race(sight, view.captured, len(LATIN))
        self.coin = race(sight, view.coins, len(RANKS))
        self.seven = race(sight, view.sevens, len(LATIN_SUITS))
        self.primiera = dict.fromkeys(LATIN, 0)
        """What each card would add to the primiera of the sides, together."""
        if sight.by_primiera:
            for pile in piles.values():
                self._add_primiera(pile, len(piles))

    def _add_primiera(self, pile: list[Card], sides: int) -> None:
        # A side can expect a middling card of every suit in the end.
        best = dict.fromkeys(LATIN_SUITS, PRIMIERA[4])
        for card in pile:
            best[card[-1]] = max(best[card[-1]], PRIMIERA[RANK[card]])
        for card in _GOOD_FOR_PRIMIERA:
            self.primiera[card] += 4 * max(0, PRIMIERA[RANK[card]] - best[card[-1]]) // sides

    def worth(self, card: Card) -> int:
        return (
            self.card
            + self.coin * (suit(card) == COINS)
            + self.seven * (RANK[card] == 7)
            + self.primiera[card] // 2
            + CERTAIN * (card == SIETE_DE_VELO)
        )


_GOOD_FOR_PRIMIERA = [card for card in LATIN if PRIMIERA[RANK[card]] > PRIMIERA[4]]


def unseen_ranks(sight: CaptureSight) -> list[int]:
    """By rank, how many cards are in the other hands and the stock."""
    unseen = [0, *(len(LATIN_SUITS) for _ in RANKS)]
    for card in (*sight.opening, *sight.view.hand, *(play.card for play in sight.plays)):
        unseen[RANK[card]] -= 1
    return unseen


def _totals(table: Cards) -> int:
    """A bit for each total that some of these cards make."""
    totals = 1
    for card in table:
        totals |= totals << RANK[card]
    return totals


def _likelihoods(sight: CaptureSight, taker: Taker) -> dict[int, list[int]]:
    """For each other seat and by rank, how well a card of it would fit the seat's plays."""
    seats = len(sight.view.totals)
    fits = {seat: [CERTAIN**2] * (1 + len(RANKS)) for seat in range(seats) if seat != sight.seat}
    this_hand = len(sight.plays) - len(sight.plays) % (sight.hand_size * seats)
    table = () if sight.opening_sweeps else sight.opening
    for index, play in enumerate(sight.plays):
        fit = fits.get((sight.view.dealer + 1 + index) % seats)
        if fit and index >= this_hand:
            if not play.take and sight.hand_size > HAND:
                fit[RANK[play.card]] = fit[RANK[play.card]] * LAID_DOWN_ITS_TWIN // CERTAIN
            for rank, share in _passed_up(table, play.take, taker).items():
                fit[rank] = max(1, fit[rank] * share // CERTAIN)
        table = without(table, play.take) if play.take else (*table, play.card)
    return fits


def _passed_up(table: Cards, take: Cards, taker: Taker) -> dict[int, int]:
    """The ranks that would have done better than this play, and how seldom each is held back."""
    shares = {}
    if not take:
        totals = _totals(table)
        shares = {rank: PASSED_UP_A_CAPTURE for rank in RANKS if totals >> taker(rank) & 1}
    if SIETE_DE_VELO in table and SIETE_DE_VELO not in take:
        shares[taker(RANK[SIETE_DE_VELO])] = PASSED_UP_THE_VELO
    if len(take) < len(table) and (rank := taker(total(table))) in RANKS:
        shares[rank] = PASSED_UP_A_SWEEP
    return shares


def holdings(sight: CaptureSight, unseen: list[int], taker: Taker) -> dict[int, list[int]]:
    """For each other seat and by rank, the chance that it holds one when it next plays."""
    sizes, stock, shares = sight.view.hand_sizes, sight.view.stock, {}
    for seat, fit in _likelihoods(sight, taker).items():
        room = sum([fit[rank] * unseen[rank] for rank in RANKS]) or 1
        shares[seat] = [CERTAIN**2 * sizes[seat] * each // room for each in fit]
    in_stock = CERTAIN**2 * stock // (sum(unseen) or 1)
    wholes = [in_stock + sum(column) or 1 for column in zip(*shares.values(), strict=True)]
    held = {}
    for seat, share in shares.items():
        if not sizes[seat] and stock:
            share = [in_stock * sight.hand_size // stock] * len(share)  # It is about to be dealt.
        held[seat] = [
            any_of([CERTAIN * part // whole] * copies)
            for part, whole, copies in zip(share, wholes, unseen, strict=True)
        ]
    return held
