"""A bot for Escoba and Scopa that counts cards, and so knows what the next player may take.

sobremesa arena escoba examples/counting.py greedy
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb

from protocol.messages import BotState
from protocol.moves import Move
from protocol.views import CaptureView, Opening, Played, history_of, view_of

DECK = {f"{rank}{suit}" for rank in range(1, 11) for suit in "oceb"}
SWEEP = 15


def choose(state: BotState) -> Move:
    view = view_of(state, CaptureView)
    unseen = DECK - {*view.hand, *view.table}
    for event in history_of(state):
        if isinstance(event, Played):
            unseen -= {event.card, *event.take}
        elif isinstance(event, Opening):
            unseen -= set(event.take)
    return safest(state, unseen)


def forgetful(state: BotState) -> Move:
    """The same bot with no memory, to measure what counting is worth."""
    view = view_of(state, CaptureView)
    return safest(state, DECK - {*view.hand, *view.table})


def safest(state: BotState, unseen: set[str]) -> Move:
    """The move that gains most, less what the next player can expect to gain from it."""
    view = view_of(state, CaptureView)
    next_seat = (view.to_move[0] + 1) % len(view.hand_sizes)
    held = view.hand_sizes[next_seat] or min(3, view.stock)

    def merit(move: Move) -> float:
        card, take = move.card or "", move.take or ()
        left = [each for each in view.table if each not in take] if take else [*view.table, card]
        replies = [best_capture(state.room.game, reply, left) for reply in unseen]
        return gain(card, take, view.table) - expected_best(replies, held)

    return max(state.legal, key=merit)


def rank(card: str) -> int:
    return int(card[:-1])


def gain(card: str, take: Sequence[str], table: Sequence[str]) -> int:
    if not take:
        return 0
    cards = [card, *take]
    worth = sum(1 + each.endswith("o") + 3 * (rank(each) == 7) for each in cards)
    return worth + 10 * ("7o" in cards) + SWEEP * (len(take) == len(table))


def best_capture(game: str, card: str, table: Sequence[str]) -> int:
    wanted = 15 - rank(card) if game == "escoba" else rank(card)
    sets = (take for size in range(1, 6) for take in combinations(table, size))
    takes = [take for take in sets if sum(map(rank, take)) == wanted]
    if game == "scopa":  # A single card must be taken before any sum.
        takes = [take for take in takes if len(take) == 1] or takes
    return max((gain(card, take, table) for take in takes), default=0)


def expected_best(gains: list[int], held: int) -> float:
    """The mean of the highest gain in a hand of that many cards, drawn from all of these."""
    if not held:
        return 0
    ranked = enumerate(sorted(gains))
    return sum(each * comb(lower, held - 1) for lower, each in ranked) / comb(len(gains), held)
