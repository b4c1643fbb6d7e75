"""Quick players for imagined deals: a learned one, a shooter of every penalty, and a stopper."""

from server.bots.search.jit import Ints, compiled, count, highest, lowest
from server.bots.search.net import Weights, blocks, forward
from server.bots.search.trick_rules import (
    BONUS_TAKER,
    HANDS,
    LAID,
    MOVER,
    PENALTIES_LEFT,
    POT,
    SUIT,
    TAKERS,
    TOP_CARD,
    TOP_SEAT,
    UNPLAYED,
    VOIDS,
    Setup,
    beats,
    legal,
    suit_of,
)

WIDTH = 32
ACTIVE = 10
ODDS_A_POINT = 3.0
"""What a point that the network knows nothing of adds to a card's log-odds."""
NOTICED_AFTER = 2
"""How many cards of the penalty suit fall before a run is taken seriously."""
LEADING, WINNING, DUCKING, DISCARDING, PASSING = 0, 1, 2, 3, 4

# A card has one of those five roles. Its case is its role with one of four kinds of suit.
# fmt: off
STANDING, CARD, LENGTH, TRICK, DANGER, STAGE, COVER, CAPPOTTO, CONTROL, SETTING, INPUTS = blocks(
    (20, 6, 6),        # case, unseen cards above it, and below it
    (20, 23),          # case, its rank in either deck
    (20, 6, 8),        # case, cards of its suit held, and unseen
    (5, 4, 6, 3),      # role, cards laid, penalties in the trick, unseen cards above it
    (20, 3, 5, 2),     # case, voids still to play, penalties left, the black card unseen
    (20, 13),          # case, tricks left
    (20, 4, 3, 2),     # case, held cards below it, and above it, whether it beats the black card
    (5, 5, 5, 6),      # role, who has taken penalties, penalties left, its own penalty
    (5, 5, 5, 3),      # role, sure winners held, suits to get off lead in, where the black card is
    (20, 4, 2),        # case, cards laid, greedy rivals
)
# fmt: on


@compiled
def describe(setup: Setup, position: Ints, card: int, passing: bool, against_greedy: bool) -> None:
    """Write the inputs for playing or passing `card`, from what its holder can see."""
    seat, laid, top = position[MOVER], position[LAID], position[TOP_CARD]
    hand = position[HANDS + seat]
    out = position[UNPLAYED] & ~hand
    suit, under = suit_of(card), (1 << card) - 1
    if passing:
        role = PASSING
    elif laid == 0:
        role = LEADING
    elif card >> 4 != top >> 4:
        role = DISCARDING
    else:
        role = WINNING if card > top else DUCKING
    black = 1 if out >> setup.black_card & 1 else 2 if hand >> setup.black_card & 1 else 0
    kind = 0 if card < 16 else 1 + black if card < 32 else 1
    case = role * 4 + kind
    higher, lower = count(out & suit & ~under), count(out & suit & under)
    held, held_lower = count(hand & suit), count(hand & suit & under)

    led, voids = (top if laid else card) >> 4, 0
    for later in range(seat + 1, seat + setup.seats - laid):
        other = later if later < setup.seats else later - setup.seats
        voids += position[VOIDS] >> (4 * other + led) & 1
    # The networks learned with four seats, so the place in the trick is counted from its end.
    place = max(1, laid + 4 - setup.seats) if laid else 0
    winners = exits = 0
    for shift in (0, 16, 32, 48):
        mine, theirs = hand >> shift & SUIT, out >> shift & SUIT
        winners += count(mine >> highest(theirs | 1)) if shift else 0
        exits += mine != 0 and theirs != 0 and count(theirs & ((mine & -mine) - 1)) <= 1
    takers = position[TAKERS]
    if count(takers) != 1:
        threat = 0 if takers else 1
    elif takers == 1 << seat:
        threat = 2
    else:
        threat = 3 if laid and takers == 1 << position[TOP_SEAT] else 4
    rank = card & 15 if setup.deck >> 12 & 1 else 13 + (card & 15)
    left = min(position[PENALTIES_LEFT] // setup.penalty_step, 4)
    pot, own = (
        setup.pot_sizes[position[POT] + setup.penalty[card]],
        setup.pot_sizes[setup.penalty[card]],
    )
    over_black = card >> 4 == 1 and card > setup.black_card

    inputs = setup.inputs
    inputs[0] = STANDING + (case * 6 + min(higher, 5)) * 6 + min(lower, 5)
    inputs[1] = CARD + case * 23 + rank
    inputs[2] = LENGTH + (case * 6 + min(held, 6) - 1) * 8 + min(higher + lower, 7)
    inputs[3] = TRICK + ((role * 4 + place) * 6 + pot) * 3 + min(higher, 2)
    inputs[4] = DANGER + ((case * 3 + min(voids, 2)) * 5 + left) * 2 + (black == 1)
    inputs[5] = STAGE + case * 13 + min(count(hand), 13) - 1
    inputs[6] = (
        COVER
        + ((case * 4 + min(held_lower, 3)) * 3 + min(held - held_lower - 1, 2)) * 2
        + over_black
    )
    inputs[7] = CAPPOTTO + ((role * 5 + threat) * 5 + left) * 6 + own
    inputs[8] = CONTROL + ((role * 5 + min(winners, 4)) * 5 + exits) * 3 + black
    inputs[9] = SETTING + (case * 4 + place) * 2 + against_greedy


@compiled
def bonus_share(setup: Setup, position: Ints, card: int, passing: bool) -> float:
    """Roughly how much of the bonus is won or lost with `card`. The networks learned without it."""
    bonus, laid = setup.bonus_card, position[LAID]
    out = position[UNPLAYED] & ~position[HANDS + position[MOVER]]
    if 1 << card == bonus or not position[UNPLAYED] & bonus:
        ahead = not passing and (laid == 0 or beats(position, card))
        if ahead and (laid == setup.seats - 1 or not out & suit_of(card) & -(1 << card)):
            return 1.0
        return -0.4 if 1 << card == bonus else 0.3 * ahead
    could_catch_it = out & bonus & suit_of(card) and 1 << card > bonus
    return -0.15 if could_catch_it else 0.0


@compiled
def rate(
    setup: Setup, net: Weights, position: Ints, cards: int, passing: bool, against_greedy: bool
) -> int:
    """Put each card's log-odds in `table.scores`, and return the likeliest card."""
    best = lowest(cards)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        describe(setup, position, card, passing, against_greedy)
        setup.scores[card] = forward(net, setup.inputs, ACTIVE, WIDTH)
        if setup.bonus_card and not position[BONUS_TAKER]:
            share = bonus_share(setup, position, card, passing)
            setup.scores[card] += ODDS_A_POINT * setup.bonus_points * share
        if setup.scores[card] > setup.scores[best]:
            best = card
    return best


@compiled
def thoughtful_card(setup: Setup, net: Weights, position: Ints, against_greedy: bool) -> int:
    cards = legal(setup, position)
    if cards & (cards - 1):
        return rate(setup, net, position, cards, False, against_greedy)
    return lowest(cards)


@compiled
def thoughtful_pass(setup: Setup, net: Weights, position: Ints, against_greedy: bool) -> int:
    hand, passed = position[HANDS + position[MOVER]], 0
    rate(setup, net, position, hand, True, against_greedy)
    for _ in range(setup.pass_count):
        rest = hand & ~passed
        best = lowest(rest)
        while rest:
            if setup.scores[lowest(rest)] > setup.scores[best]:
                best = lowest(rest)
            rest &= rest - 1
        passed |= 1 << best
    return passed


@compiled
def shooting_card(setup: Setup, position: Ints) -> int:
    """The card for a seat that means to take every penalty."""
    hand, cards = position[HANDS + position[MOVER]], legal(setup, position)
    out = position[UNPLAYED] & ~hand
    best, top = 0, -1000
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        higher = count(out & suit_of(card) & -(1 << card))
        strength, costs = card & 15, setup.penalty[card] > 0
        if position[LAID] == 0:
            # Lose the losers while nobody can yet discard a penalty on them; then cash the rest.
            early = count(out & suit_of(card)) >= 6 and not costs
            value = (
                50 + strength + costs if higher == 0 else (60 if early else 0) - 40 * costs - higher
            )
        elif beats(position, card):
            safe = position[LAID] == setup.seats - 1 or higher == 0
            value = 100 + (-strength if safe else strength - 50)
        else:
            value = -100 * costs + 3 * higher - strength
        if value > top:
            best, top = card, value
    return best


@compiled
def is_long_run(setup: Setup, position: Ints) -> bool:
    """Whether a seat other than the mover has every penalty so far, and enough to be noticed."""
    takers = position[TAKERS]
    fallen = count(setup.deck & SUIT & ~position[UNPLAYED])
    return count(takers) == 1 and takers != 1 << position[MOVER] and fallen >= NOTICED_AFTER


@compiled
def stopping_card(setup: Setup, position: Ints, usual: int) -> int:
    """The card for a seat that means to stop a run, where it would otherwise play `usual`."""
    cards, laid, top = legal(setup, position), position[LAID], position[TOP_CARD]
    runner = lowest(position[TAKERS])
    if laid == 0:
        return usual
    is_beaten = (
        0 < (position[MOVER] - runner) % setup.seats <= laid and position[TOP_SEAT] != runner
    )
    if is_beaten:
        return lowest(cards & SUIT) if cards & SUIT and not position[POT] else usual
    over = cards & suit_of(top) & -(1 << top)
    if over and position[POT]:
        return highest(over)
    # The best card of a suit is the hope of winning a trick later.
    spare = cards & ~(1 << highest(position[HANDS + position[MOVER]] & suit_of(usual)))
    if spare >> usual & 1 or not spare or beats(position, usual):
        return usual
    return highest(spare & suit_of(usual)) if spare & suit_of(usual) else weakest(spare)


@compiled
def weakest(cards: int) -> int:
    best = highest(cards)
    while cards:
        if lowest(cards) & 15 < best & 15:
            best = lowest(cards)
        cards &= cards - 1
    return best
