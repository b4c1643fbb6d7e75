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
PRIMIERA = (16, 12, 13, 14, 15, 18, 21, 10, 10, 10)

# A position is an array. Piles and sweeps are by side.
HANDS, PILES, SWEEPS, TABLE, LAST_TAKER, MOVER, PLAYS_LEFT, STOCK_AT = 0, 4, 8, 12, 13, 14, 15, 16
POSITION = 17

# A move is the cards taken, with the number of the card played above them.
CARD_SHIFT = 40
MOST_MOVES = 4096


class Table(NamedTuple):
    """The rules in force, and scratch space."""

    seats: int
    sides: int
    scopa: bool
    hand_must_capture: bool
    by_primiera: bool
    stock: Ints
    subsets: Ints
    inputs: Ints
    bounds: Floats
    work: Ints
    """One number: how much move generation has been done. It stands in for a clock."""


@compiled
def legal(table: Table, position: Ints, moves: Ints) -> int:
    """Write the moves, and say how many there are."""
    hand, lying = position[HANDS + position[MOVER]], position[TABLE]
    subsets, found = table.subsets, 1
    subsets[0] = 0  # Each is its cards, with their total above them.
    limit = (11 if table.scopa else 15) << CARD_SHIFT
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
        wanted = rank if table.scopa else 15 - rank
        only_twins = table.scopa and lying & ACES << (rank - 1) != 0
        for index in range(1, found):
            take = subsets[index] & ALL
            if subsets[index] >> CARD_SHIFT == wanted and not (only_twins and take & (take - 1)):
                moves[written] = card << CARD_SHIFT | take
                written += 1
        if written == before:
            idle |= 1 << card
    table.work[0] += written + count(idle) + found // 8
    if table.hand_must_capture and written:
        return written
    while idle:
        moves[written] = lowest(idle) << CARD_SHIFT
        idle &= idle - 1
        written += 1
    return written


@compiled
def sweeps_with(table: Table, position: Ints, move: int) -> bool:
    clears = move & ALL != 0 and move & ALL == position[TABLE]
    return bool(clears and not (table.scopa and position[PLAYS_LEFT] == 1))


@compiled
def play(table: Table, position: Ints, move: int) -> None:
    """The move alone: no new hands, and no leftovers."""
    seat, card, take = position[MOVER], 1 << (move >> CARD_SHIFT), move & ALL
    side = seat if seat < table.sides else seat - table.sides
    position[HANDS + seat] &= ~card
    if take:
        position[SWEEPS + side] += sweeps_with(table, position, move)
        position[TABLE] &= ~take
        position[PILES + side] |= take | card
        position[LAST_TAKER] = side
    else:
        position[TABLE] |= card
    position[MOVER] = seat + 1 if seat + 1 < table.seats else 0
    position[PLAYS_LEFT] -= 1


@compiled
def advance(table: Table, position: Ints, move: int) -> None:
    play(table, position, move)
    if position[PLAYS_LEFT] == 0:
        position[PILES + position[LAST_TAKER]] |= position[TABLE]
        position[TABLE] = 0
    elif position[HANDS + position[MOVER]] == 0:
        refill(table, position)


@compiled
def refill(table: Table, position: Ints) -> None:
    for dealt in range(3 * table.seats):
        seat = (position[MOVER] + dealt) % table.seats
        position[HANDS + seat] |= 1 << table.stock[position[STOCK_AT] + dealt]
    position[STOCK_AT] += 3 * table.seats


@compiled
def shuffle_stock(table: Table, cards: int) -> None:
    size = 0
    while cards:
        place = below(size + 1)
        table.stock[size] = table.stock[place]
        table.stock[place] = lowest(cards)
        cards &= cards - 1
        size += 1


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
def points(table: Table, position: Ints, side: int) -> int:
    mine = position[PILES + side]
    cards = coins = sevens = True
    for other in range(table.sides):
        if other != side:
            theirs = position[PILES + other]
            cards &= count(mine) > count(theirs)
            coins &= count(mine & COINS) > count(theirs & COINS)
            if table.by_primiera:
                sevens &= primiera(mine) > primiera(theirs)
            else:
                sevens &= count(mine & SEVENS) > count(theirs & SEVENS)
    return int(position[SWEEPS + side] + cards + coins + sevens + (mine & VELO != 0))


@compiled
def lead(table: Table, position: Ints, side: int) -> float:
    """A side's points in a finished deal, less the mean of the others'."""
    others = 0
    for other in range(table.sides):
        if other != side:
            others += points(table, position, other)
    return points(table, position, side) - others / (table.sides - 1)


@compiled
def greedy_value(table: Table, position: Ints, move: int) -> int:
    cards = move & ALL | 1 << (move >> CARD_SHIFT)
    worth = (
        count(cards) + count(cards & COINS) + 3 * count(cards & SEVENS) + 10 * count(cards & VELO)
    )
    return worth + 15 * sweeps_with(table, position, move) if move & ALL else -worth


@compiled
def greedy_move(table: Table, position: Ints, moves: Ints) -> int:
    best, top, ties = 0, -1000, 0
    for index in range(legal(table, position, moves)):
        value = greedy_value(table, position, moves[index])
        if value > top:
            best, top, ties = moves[index], value, 1
        elif value == top:
            ties += 1
            if below(ties) == 0:
                best = moves[index]
    return best


@compiled
def finish_greedily(table: Table, position: Ints, moves: Ints) -> None:
    while position[PLAYS_LEFT]:
        advance(table, position, greedy_move(table, position, moves))
