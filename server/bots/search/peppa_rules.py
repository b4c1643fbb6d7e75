"""Peppa Tencia on bitboards. Bit `16 * suit + strength` is a card.

Suit 0 is the penalty suit and suit 1 has the black card.
"""

from typing import NamedTuple

from server.bots.search.jit import Floats, Ints, below, compiled, count, lowest

SUIT = 0xFFFF
ALWAYS, BROKEN, LAST = 0, 1, 2

# A position is an array. VOIDS has bit `4 * seat + suit` once that seat has shown out.
HANDS, POINTS, UNPLAYED, MOVER, LAID, TOP_CARD, TOP_SEAT, POT = 0, 4, 8, 9, 10, 11, 12, 13
TAKERS, PENALTIES_LEFT, VOIDS = 14, 15, 16
POSITION = 17


class Table(NamedTuple):
    """The rules in force, and scratch space."""

    deck: int
    black_card: int
    penalty: Ints
    lead_rule: int
    cappotto: int
    cappotto_others: int
    pass_count: int
    pass_step: int
    first_lead: int
    """The card whose holder leads, as a bit; 0 for `after_dealer`."""
    after_dealer: int
    inputs: Ints
    scores: Floats


@compiled
def suit_of(card: int) -> int:
    return SUIT << (card & 48)


@compiled
def start(table: Table, position: Ints) -> None:
    """Ready for the first lead, given the hands."""
    for index in range(POINTS, POSITION):
        position[index] = 0
    position[UNPLAYED] = table.deck
    position[PENALTIES_LEFT] = count(table.deck) // 4 * 10
    position[MOVER] = table.after_dealer
    for seat in range(4):
        if position[HANDS + seat] & table.first_lead:
            position[MOVER] = seat


@compiled
def legal(table: Table, position: Ints) -> int:
    hand = int(position[HANDS + position[MOVER]])
    if position[LAID]:
        allowed = hand & suit_of(position[TOP_CARD])
    elif table.lead_rule == ALWAYS or (
        table.lead_rule == BROKEN and (table.deck ^ position[UNPLAYED]) & SUIT
    ):
        allowed = hand
    else:
        allowed = hand & ~SUIT
    return allowed if allowed else hand


@compiled
def beats(position: Ints, card: int) -> bool:
    return bool(card >> 4 == position[TOP_CARD] >> 4 and card > position[TOP_CARD])


@compiled
def play(table: Table, position: Ints, card: int) -> None:
    seat = position[MOVER]
    position[HANDS + seat] &= ~(1 << card)
    position[UNPLAYED] &= ~(1 << card)
    position[POT] += table.penalty[card]
    if position[LAID] == 0 or beats(position, card):
        position[TOP_CARD], position[TOP_SEAT] = card, seat
    elif card >> 4 != position[TOP_CARD] >> 4:
        position[VOIDS] |= 1 << (4 * seat + (position[TOP_CARD] >> 4))
    position[LAID] += 1
    position[MOVER] = (seat + 1) & 3
    if position[LAID] == 4:
        winner = position[TOP_SEAT]
        position[POINTS + winner] += 10 - position[POT]
        position[TAKERS] |= (position[POT] > 0) << winner
        position[PENALTIES_LEFT] -= position[POT]
        position[MOVER], position[LAID], position[POT] = winner, 0, 0


@compiled
def score(table: Table, position: Ints, seat: int) -> int:
    if count(position[TAKERS]) == 1:
        return table.cappotto if position[TAKERS] >> seat & 1 else table.cappotto_others
    return int(position[POINTS + seat])


@compiled
def shedding_value(table: Table, card: int) -> int:
    return int(10 * table.penalty[card] - (card & 15))


@compiled
def greedy_value(table: Table, position: Ints, card: int) -> int:
    penalty, strength = int(table.penalty[card]), card & 15
    if position[LAID] == 0:
        return -10 * penalty if penalty else strength
    if beats(position, card):
        return int(10 * (10 - position[POT] - penalty) + strength)
    return shedding_value(table, card)


@compiled
def greedy_choice(table: Table, position: Ints, cards: int, passing: bool) -> int:
    best, top, ties = 0, -100_000, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        value = shedding_value(table, card) if passing else greedy_value(table, position, card)
        if value > top:
            best, top, ties = card, value, 1
        elif value == top:
            ties += 1
            if below(ties) == 0:
                best = card
    return best


@compiled
def greedy_pass(table: Table, position: Ints, hand: int) -> int:
    passed = 0
    for _ in range(table.pass_count):
        passed |= 1 << greedy_choice(table, position, hand & ~passed, True)
    return passed


@compiled
def hand_over(table: Table, position: Ints, seat: int, passed: int) -> None:
    position[HANDS + seat] &= ~passed
    position[HANDS + ((seat + table.pass_step) & 3)] |= passed


@compiled
def finish_greedily(table: Table, position: Ints) -> None:
    while position[UNPLAYED]:
        play(table, position, greedy_choice(table, position, legal(table, position), False))
