"""Cassino on bitboards. Bit `13 * suit + rank - 1` is a card. Spades come first, then diamonds."""

from typing import NamedTuple

from server.bots.search.jit import Floats, Ints, compiled, count, lowest

ALL = (1 << 52) - 1
SPADES = (1 << 13) - 1
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39
NUMBERS = ACES * ((1 << 10) - 1)
LITTLE_CASSINO = 1 << 1
BIG_CASSINO = 1 << 13 + 9
HAND = 4

# A position is an array. Piles and sweeps are by side. BUILT has every card that is in a build.
# At `BUILDS + value` are the cards of that build, with its owner and the MULTIPLE flag above them.
HANDS, PILES, SWEEPS, LOOSE, BUILT, LAST_TAKER, MOVER, PLAYS_LEFT = 0, 4, 8, 12, 13, 14, 15, 16
STOCK_AT, BUILDS, POSITION = 17, 17, 28
OWNER_SHIFT, MULTIPLE = 52, 1 << 54

# A move is the table cards that it uses, then the number of the card played, then the value built.
CARD_SHIFT, VALUE_SHIFT = 52, 58
MOST_MOVES = 512
MOST_GROUPS = 48
"""Of one total. A table would have to be made on purpose to have more."""


class Setup(NamedTuple):
    """The rules in force, and scratch space."""

    seats: int
    sides: int
    sweeps_score: bool
    free_trail: bool
    stock: Ints
    groups: Ints
    """By total: how many sets of loose cards have it, and then the sets."""
    prizes: Ints
    after: Ints
    inputs: Ints
    bounds: Floats
    work: Ints
    """One number: how many moves have been generated. It stands in for a clock."""


@compiled
def card_of(move: int) -> int:
    return 1 << (move >> CARD_SHIFT & 63)


@compiled
def of_rank(rank: int) -> int:
    return ACES << (rank - 1)


@compiled
def list_groups(groups: Ints, loose: int) -> None:
    for total in range(11):
        groups[total, 0] = 0
    groups[0, 0], groups[0, 1] = 1, 0
    loose &= NUMBERS
    while loose:
        card, rank = loose & -loose, lowest(loose) % 13 + 1
        loose ^= card
        for total in range(10, rank - 1, -1):
            for index in range(min(groups[total - rank, 0], MOST_GROUPS - groups[total, 0])):
                groups[total, 0] += 1
                groups[total, groups[total, 0]] = groups[total - rank, index + 1] | card


@compiled
def filled(groups: Ints, value: int, used: int) -> int:
    """The cards `used`, and further groups of `value` until no more can be made."""
    for index in range(groups[value, 0]):
        if not groups[value, index + 1] & used:
            used |= groups[value, index + 1]
    return used


@compiled
def offer(moves: Ints, written: int, move: int, owed: int) -> int:
    """Add a move, unless it is there already or leaves out the cards `owed`."""
    if owed & ~move or written == MOST_MOVES:
        return written
    for index in range(written):
        if moves[index] == move:
            return written
    moves[written] = move
    return written + 1


@compiled
def fullest_moves(setup: Setup, position: Ints, moves: Ints) -> int:
    """Write the legal moves that leave behind no group which they could have used, and count them.

    The others are seldom better, and on a crowded table there are thousands of them.
    """
    seat, groups, written = position[MOVER], setup.groups, 0
    hand = rest = position[HANDS + seat]
    list_groups(groups, position[LOOSE])
    while rest:
        number = lowest(rest)
        rest &= rest - 1
        rank, kept, played = number % 13 + 1, hand ^ 1 << number, number << CARD_SHIFT
        owns, owed = False, 0
        for value in range(1, 11 if position[BUILT] else 0):
            pile = position[BUILDS + value]
            if pile and pile >> OWNER_SHIFT & 3 == seat:
                owns = True
                owed |= 0 if kept & of_rank(value) else pile & ALL
        if rank > 10:
            twins = position[LOOSE] & of_rank(rank)
            if (setup.free_trail or not twins) and not owns:
                written = offer(moves, written, played, owed)
            while twins:
                written = offer(moves, written, played | twins & -twins, owed)
                twins &= twins - 1
            continue
        pile = position[BUILDS + rank] & ALL
        for index in range(groups[rank, 0]):
            take = pile | filled(groups, rank, groups[rank, index + 1])
            written = offer(moves, written, played | take, owed)
        if not groups[rank, 0] and (pile or not owns):
            written = offer(moves, written, played | pile, owed)
        if setup.free_trail and not owns:
            written = offer(moves, written, played, owed)
        for value in range(rank, 11):
            if kept & of_rank(value):
                written = builds_of(setup, position, played, value, owed, moves, written)
    setup.work[0] += written
    return written


@compiled
def builds_of(
    setup: Setup, position: Ints, played: int, value: int, owed: int, moves: Ints, written: int
) -> int:
    groups, missing = setup.groups, value - (played >> CARD_SHIFT) % 13 - 1
    move = played | value << VALUE_SHIFT | position[BUILDS + value] & ALL
    for index in range(groups[missing, 0]):
        whole = move | filled(groups, value, groups[missing, index + 1])
        if whole & ALL:
            written = offer(moves, written, whole, owed)
    raised = position[BUILDS + missing] if missing else 0
    if raised and not raised & MULTIPLE:
        written = offer(moves, written, move | filled(groups, value, raised & ALL), owed)
    return written


@compiled
def sweeps_with(setup: Setup, position: Ints, move: int) -> bool:
    clears = move & ALL != 0 and move & ALL == position[LOOSE] | position[BUILT]
    return bool(setup.sweeps_score and clears and not move >> VALUE_SHIFT)


@compiled
def play(setup: Setup, position: Ints, move: int) -> None:
    """The move alone: no new hands, and no leftovers."""
    seat, card, used, value = position[MOVER], card_of(move), move & ALL, move >> VALUE_SHIFT
    side = seat % setup.sides
    position[SWEEPS + side] += sweeps_with(setup, position, move)
    position[HANDS + seat] &= ~card
    position[LOOSE] &= ~used
    if position[BUILT] & used:
        position[BUILT] &= ~used
        for each in range(1, 11):
            if position[BUILDS + each] & used:
                position[BUILDS + each] = 0
    if value:
        total, rest = 0, used | card
        while rest:
            total += lowest(rest) % 13 + 1
            rest &= rest - 1
        position[BUILT] |= used | card
        position[BUILDS + value] = used | card | seat << OWNER_SHIFT | MULTIPLE * (total > value)
    elif used:
        position[PILES + side] |= used | card
        position[LAST_TAKER] = side
    else:
        position[LOOSE] |= card
    position[MOVER] = (seat + 1) % setup.seats
    position[PLAYS_LEFT] -= 1


@compiled
def advance(setup: Setup, position: Ints, move: int) -> None:
    play(setup, position, move)
    if position[PLAYS_LEFT] == 0:
        position[PILES + position[LAST_TAKER]] |= position[LOOSE]
        position[LOOSE] = 0
    elif position[PLAYS_LEFT] % (HAND * setup.seats) == 0:
        refill(setup, position)


@compiled
def refill(setup: Setup, position: Ints) -> None:
    for dealt in range(HAND * setup.seats):
        card = setup.stock[position[STOCK_AT]]
        position[HANDS + (position[MOVER] + dealt) % setup.seats] |= 1 << card
        position[STOCK_AT] += 1


@compiled
def card_points(cards: int) -> int:
    return count(cards & (ACES | LITTLE_CASSINO)) + 2 * count(cards & BIG_CASSINO)


@compiled
def points(setup: Setup, position: Ints, side: int) -> int:
    mine, cards, spades = position[PILES + side], 0, 0
    for other in range(setup.sides):
        if other != side:
            cards = max(cards, count(position[PILES + other]))
            spades = max(spades, count(position[PILES + other] & SPADES))
    most = 3 * (count(mine) > cards) + (count(mine & SPADES) > spades)
    return int(position[SWEEPS + side] + card_points(mine) + most)


@compiled
def lead(setup: Setup, position: Ints, side: int) -> float:
    """A side's points less the mean of the others'. "Most" counts only once the deal is over."""
    ahead = 0.0
    for each in range(setup.sides):
        if position[PLAYS_LEFT]:
            scored = position[SWEEPS + each] + card_points(position[PILES + each])
        else:
            scored = points(setup, position, each)
        ahead += scored if each == side else -scored / (setup.sides - 1)
    return ahead


@compiled
def greedy_value(setup: Setup, position: Ints, move: int) -> int:
    if move >> VALUE_SHIFT:
        return 0
    cards = move & ALL | card_of(move)
    worth = 2 * count(cards) + count(cards & SPADES) + 5 * card_points(cards)
    return worth + 5 * sweeps_with(setup, position, move) if move & ALL else -worth
