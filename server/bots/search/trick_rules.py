"""The trick games on bitboards. Bit `16 * suit + strength` is a card.

Suit 0 is the penalty suit and suit 1 has the black card. Points are signed so that more is
better, in Hearts too.
"""

from typing import NamedTuple

from server.bots.search.jit import Floats, Ints, below, compiled, count, lowest

SUIT = 0xFFFF
ALWAYS, BROKEN, LAST = 0, 1, 2

# A position is an array. VOIDS has bit `4 * seat + suit` once that seat has shown out.
# TAKERS has a bit for each seat that has taken a penalty, and BONUS_TAKER for the bonus card's.
HANDS, POINTS, UNPLAYED, MOVER, LAID, TOP_CARD, TOP_SEAT, POT = 0, 6, 12, 13, 14, 15, 16, 17
TAKERS, PENALTIES_LEFT, VOIDS, BONUS_TAKER = 18, 19, 20, 21
POSITION = 22


class Setup(NamedTuple):
    """The rules in force, and scratch space."""

    seats: int
    deck: int
    black_card: int
    penalty: Ints
    bonus_card: int
    """As a bit; 0 if there is none."""
    bonus_points: int
    lead_rule: int
    breakers: int
    """The cards that break the penalty suit."""
    trick_points: int
    all_penalties: int
    """The score for taking every penalty: a cappotto, or shooting the moon."""
    all_penalties_others: int
    strict_first_trick: bool
    pass_count: int
    pass_step: int
    first_lead: int
    """The card whose holder leads, as a bit; 0 for `after_dealer`."""
    after_dealer: int
    penalty_total: int
    pot_sizes: Ints
    """For each total of penalties, its size from 0 to 5, as the policy sees it."""
    penalty_step: int
    """The unit in which the policy counts the penalties that are left."""
    envy: float
    """What a point to the others, on average, takes from one's own."""
    inputs: Ints
    scores: Floats


@compiled
def suit_of(card: int) -> int:
    return SUIT << (card & 48)


@compiled
def everyone(setup: Setup) -> int:
    """A bit for each seat."""
    return (1 << setup.seats) - 1


@compiled
def start(setup: Setup, position: Ints) -> None:
    """Ready for the first lead, given the hands."""
    for index in range(POINTS, POSITION):
        position[index] = 0
    position[UNPLAYED] = setup.deck
    position[PENALTIES_LEFT] = setup.penalty_total
    position[MOVER] = setup.after_dealer
    for seat in range(setup.seats):
        if position[HANDS + seat] & setup.first_lead:
            position[MOVER] = seat


@compiled
def legal(setup: Setup, position: Ints) -> int:
    hand = int(position[HANDS + position[MOVER]])
    if position[LAID]:
        allowed = hand & suit_of(position[TOP_CARD])
        first_trick = count(setup.deck ^ position[UNPLAYED]) < setup.seats
        if not allowed and setup.strict_first_trick and first_trick:
            allowed = hand & ~(SUIT | 1 << setup.black_card)
    elif setup.strict_first_trick and hand & setup.first_lead:
        allowed = setup.first_lead
    elif setup.lead_rule == ALWAYS or (
        setup.lead_rule == BROKEN and (setup.deck ^ position[UNPLAYED]) & setup.breakers
    ):
        allowed = hand
    else:
        allowed = hand & ~SUIT
    return allowed if allowed else hand


@compiled
def beats(position: Ints, card: int) -> bool:
    return bool(card >> 4 == position[TOP_CARD] >> 4 and card > position[TOP_CARD])


@compiled
def play(setup: Setup, position: Ints, card: int) -> None:
    seat = position[MOVER]
    position[HANDS + seat] &= ~(1 << card)
    position[UNPLAYED] &= ~(1 << card)
    position[POT] += setup.penalty[card]
    if position[LAID] == 0 or beats(position, card):
        position[TOP_CARD], position[TOP_SEAT] = card, seat
    elif card >> 4 != position[TOP_CARD] >> 4:
        position[VOIDS] |= 1 << (4 * seat + (position[TOP_CARD] >> 4))
    position[LAID] += 1
    position[MOVER] = seat + 1 if seat + 1 < setup.seats else 0
    if position[LAID] == setup.seats:
        winner = position[TOP_SEAT]
        position[POINTS + winner] += setup.trick_points - position[POT]
        position[TAKERS] |= (position[POT] > 0) << winner
        position[PENALTIES_LEFT] -= position[POT]
        if setup.bonus_card & ~position[UNPLAYED] and not position[BONUS_TAKER]:
            position[BONUS_TAKER] = 1 << winner
        position[MOVER], position[LAID], position[POT] = winner, 0, 0


@compiled
def score(setup: Setup, position: Ints, seat: int) -> int:
    points = position[POINTS + seat]
    if count(position[TAKERS]) == 1:
        points = setup.all_penalties if position[TAKERS] >> seat & 1 else setup.all_penalties_others
    return int(points + setup.bonus_points * (position[BONUS_TAKER] >> seat & 1))


@compiled
def shedding_value(setup: Setup, card: int) -> int:
    # High cards are worth keeping only where tricks score.
    return int(10 * setup.penalty[card] + (-1 if setup.trick_points else 1) * (card & 15))


@compiled
def greedy_value(setup: Setup, position: Ints, card: int) -> int:
    penalty, strength = int(setup.penalty[card]), card & 15
    if not setup.trick_points and (position[LAID] == 0 or beats(position, card)):
        return -1 - shedding_value(setup, card)
    if position[LAID] == 0:
        return -10 * penalty if penalty else strength
    if beats(position, card):
        return int(10 * (setup.trick_points - position[POT] - penalty) + strength)
    return shedding_value(setup, card)


@compiled
def greedy_choice(setup: Setup, position: Ints, cards: int, passing: bool) -> int:
    best, top, ties = 0, -100_000, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        value = shedding_value(setup, card) if passing else greedy_value(setup, position, card)
        if value > top:
            best, top, ties = card, value, 1
        elif value == top:
            ties += 1
            if below(ties) == 0:
                best = card
    return best


@compiled
def greedy_pass(setup: Setup, position: Ints, hand: int) -> int:
    passed = 0
    for _ in range(setup.pass_count):
        passed |= 1 << greedy_choice(setup, position, hand & ~passed, True)
    return passed


@compiled
def hand_over(setup: Setup, position: Ints, seat: int, passed: int) -> None:
    position[HANDS + seat] &= ~passed
    position[HANDS + (seat + setup.pass_step) % setup.seats] |= passed


@compiled
def finish_greedily(setup: Setup, position: Ints) -> None:
    while position[UNPLAYED]:
        play(setup, position, greedy_choice(setup, position, legal(setup, position), False))
