"""Escoba and Scopa on bitboards. Bit `10 * suit + rank - 1` is a card; coins are suit 0."""

from typing import NamedTuple

from server.bots.search.jit import Floats, Ints, below, compiled, count, lowest

ALL = (1 << 40) - 1
ONE_SUIT = (1 << 10) - 1
COINS = ONE_SUIT
ACES = 1 | 1 << 10 | 1 << 20 | 1 << 30
SIXES = ACES << 5
SEVENS = ACES << 6
VELO = 1 << 6
RE_BELLO = 1 << 9
NAPOLA = 0b111
CARDS_FOR_A_BONUS = 31
PRIMIERA = (16, 12, 13, 14, 15, 18, 21, 10, 10, 10)

# A position is an array. Piles and sweeps are by side.
HANDS, PILES, SWEEPS, TABLE, LAST_TAKER, MOVER, PLAYS_LEFT, STOCK_AT = 0, 6, 12, 18, 19, 20, 21, 22
POSITION = 23

# A move is the cards taken, with the number of the card played above them.
CARD_SHIFT = 40
MOST_MOVES = 4096


class Setup(NamedTuple):
    """The rules in force, and scratch space."""

    seats: int
    sides: int
    scopa: bool
    hand_must_capture: bool
    by_primiera: bool
    hand_size: int
    napola: bool
    re_bello: bool
    ace_takes_all: bool
    bonuses: bool
    stock: Ints
    subsets: Ints
    inputs: Ints
    bounds: Floats
    work: Ints
    """One number: how much move generation has been done. It stands in for a clock."""


@compiled
def legal(setup: Setup, position: Ints, moves: Ints) -> int:
    """Write the moves, and say how many there are."""
    hand, lying = position[HANDS + position[MOVER]], position[TABLE]
    subsets, found = setup.subsets, 1
    subsets[0] = 0  # Each is its cards, with their total above them.
    limit = (11 if setup.scopa else 15) << CARD_SHIFT
    rest = lying
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        addend = (card % 10 + 1) << CARD_SHIFT | 1 << card
        for index in range(found):
            subsets[found] = subsets[index] + addend
            found += subsets[found] < limit and found < MOST_MOVES - 1
    written, idle = 0, 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        rank, before = card % 10 + 1, written
        wanted = rank if setup.scopa else 15 - rank
        only_twins = setup.scopa and lying & ACES << (rank - 1) != 0
        if setup.ace_takes_all and rank == 1 and lying and not only_twins:
            moves[written] = card << CARD_SHIFT | lying
            written += 1
            continue
        for index in range(1, found):
            take = subsets[index] & ALL
            if subsets[index] >> CARD_SHIFT == wanted and not (only_twins and take & (take - 1)):
                moves[written] = card << CARD_SHIFT | take
                written += 1
        if written == before:
            idle |= 1 << card
    setup.work[0] += written + count(idle) + found // 8
    if setup.hand_must_capture and written:
        return written
    while idle:
        moves[written] = lowest(idle) << CARD_SHIFT
        idle &= idle - 1
        written += 1
    return written


@compiled
def sweeps_with(setup: Setup, position: Ints, move: int) -> bool:
    clears = move & ALL != 0 and move & ALL == position[TABLE]
    if setup.ace_takes_all and ACES >> (move >> CARD_SHIFT) & 1:
        return False
    return bool(clears and not (setup.scopa and position[PLAYS_LEFT] == 1))


@compiled
def play(setup: Setup, position: Ints, move: int) -> None:
    """The move alone: no new hands, and no leftovers."""
    seat, card, take = position[MOVER], 1 << (move >> CARD_SHIFT), move & ALL
    side = seat if seat < setup.sides else seat % setup.sides
    position[HANDS + seat] &= ~card
    if take:
        position[SWEEPS + side] += sweeps_with(setup, position, move)
        position[TABLE] &= ~take
        position[PILES + side] |= take | card
        position[LAST_TAKER] = side
    else:
        position[TABLE] |= card
    position[MOVER] = seat + 1 if seat + 1 < setup.seats else 0
    position[PLAYS_LEFT] -= 1


@compiled
def advance(setup: Setup, position: Ints, move: int) -> None:
    play(setup, position, move)
    if position[PLAYS_LEFT] == 0:
        position[PILES + position[LAST_TAKER]] |= position[TABLE]
        position[TABLE] = 0
    elif position[HANDS + position[MOVER]] == 0:
        refill(setup, position)


@compiled
def refill(setup: Setup, position: Ints) -> None:
    for dealt in range(setup.hand_size * setup.seats):
        seat = (position[MOVER] + dealt) % setup.seats
        position[HANDS + seat] |= 1 << setup.stock[position[STOCK_AT] + dealt]
    position[STOCK_AT] += setup.hand_size * setup.seats


@compiled
def primiera(pile: int) -> int:
    total = 0
    for suit in range(4):
        cards = pile >> 10 * suit & ONE_SUIT
        if not cards:
            return 0
        for rank in (6, 5, 0, 4, 3, 2, 1, 7, 8, 9):
            if cards >> rank & 1:
                total += PRIMIERA[rank]
                break
    return total


@compiled
def napola(pile: int) -> int:
    return lowest(~(pile & COINS)) if pile & NAPOLA == NAPOLA else 0


@compiled
def points(setup: Setup, position: Ints, side: int) -> int:
    mine = position[PILES + side]
    cards = coins = sevens = True
    for other in range(setup.sides):
        if other != side:
            theirs = position[PILES + other]
            cards &= count(mine) > count(theirs)
            coins &= count(mine & COINS) > count(theirs & COINS)
            if setup.by_primiera:
                sevens &= primiera(mine) > primiera(theirs)
            else:
                sevens &= count(mine & SEVENS) > count(theirs & SEVENS)
    house = setup.napola * napola(mine) + (setup.re_bello and mine & RE_BELLO != 0)
    if setup.bonuses:
        house += (mine & COINS == COINS) + (count(mine) >= CARDS_FOR_A_BONUS)
        house += mine & SEVENS == SEVENS and not setup.by_primiera
    return int(position[SWEEPS + side] + cards + coins + sevens + (mine & VELO != 0) + house)


@compiled
def lead(setup: Setup, position: Ints, side: int) -> float:
    """A side's points in a finished deal, less the mean of the others'."""
    others = 0
    for other in range(setup.sides):
        if other != side:
            others += points(setup, position, other)
    return points(setup, position, side) - others / (setup.sides - 1)


@compiled
def greedy_value(setup: Setup, position: Ints, move: int) -> int:
    cards = move & ALL | 1 << (move >> CARD_SHIFT)
    worth = (
        count(cards) + count(cards & COINS) + 3 * count(cards & SEVENS) + 10 * count(cards & VELO)
    )
    return worth + 15 * sweeps_with(setup, position, move) if move & ALL else -worth


@compiled
def greedy_move(setup: Setup, position: Ints, moves: Ints) -> int:
    best, top, ties = 0, -1000, 0
    for index in range(legal(setup, position, moves)):
        value = greedy_value(setup, position, moves[index])
        if value > top:
            best, top, ties = moves[index], value, 1
        elif value == top:
            ties += 1
            if below(ties) == 0:
                best = moves[index]
    return best


@compiled
def finish_greedily(setup: Setup, position: Ints, moves: Ints) -> None:
    while position[PLAYS_LEFT]:
        advance(setup, position, greedy_move(setup, position, moves))
