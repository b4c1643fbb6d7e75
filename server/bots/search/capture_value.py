"""What a move is worth to the seat that makes it, judged only by what that seat can see."""

from server.bots.search.capture_rules import (
    ACES,
    ALL,
    CARD_SHIFT,
    COINS,
    HANDS,
    LAST_TAKER,
    MOVER,
    NAPOLA,
    PILES,
    PLAYS_LEFT,
    RE_BELLO,
    SEVENS,
    SIXES,
    SWEEPS,
    TABLE,
    VELO,
    Setup,
    legal,
    napola,
    primiera,
    sweeps_with,
)
from server.bots.search.jit import Ints, compiled, count, lowest
from server.bots.search.net import Weights, blocks, forward

WIDTH = 96
MOST_ACTIVE = 40
ACE_IN_HAND = 0.3
"""In points: what an ace that takes all can be expected to win later."""

# fmt: off
(
    RANK, CAPTURE, CARD_RACE, COIN_RACE, SEVEN_RACE, STAGE, SWEEP_RISK, SETTING, CROWDING,
    SIX_RACE, ACE_RACE, PRIMIERA_RACE, INPUTS,
) = blocks(
    (10, 3, 3, 5, 4),  # a rank: how many lie on the table, are held, are unseen; where its coin is
    (10, 5, 5, 2, 2),  # a rank that can capture: the prize, how many unseen, held, its coin unseen
    (22, 22),          # ours, and the best rival's
    (7, 7),
    (5, 5, 3, 2),      # the same, with who has the velo and whether primiera counts
    (36, 2, 4),        # plays left, whether we captured last, the kind of table
    (11, 36),          # who can clear the table, plays left
    (4, 2, 2),         # the kind of table, greedy rivals, must_capture
    (10,),
    (5, 5),
    (5, 5),
    (56,),
)
# fmt: on


@compiled
def describe(setup: Setup, position: Ints, move: int, against_greedy: bool) -> int:
    """Write the inputs for the position after `move`, and say how many there are."""
    seat, card, take = position[MOVER], 1 << (move >> CARD_SHIFT), move & ALL
    side = seat % setup.sides
    hand = position[HANDS + seat] & ~card
    lying = position[TABLE] & ~take if take else position[TABLE] | card
    mine = position[PILES + side] | (take | card if take else 0)
    rival, taken = 0, mine
    for other in range(setup.sides):
        if other != side:
            taken |= position[PILES + other]
            if count(position[PILES + other]) > count(rival):
                rival = position[PILES + other]
    unseen = ALL & ~(taken | lying | hand)
    coins = sevens = 0
    for other in range(setup.sides):
        if other != side:
            coins = max(coins, count(position[PILES + other] & COINS))
            sevens = max(sevens, count(position[PILES + other] & SEVENS))

    # Bit n says that some table cards total n; and some that include a coin, a seven, the velo.
    sums, with_coin, with_seven, with_velo, total = 1, 0, 0, 0, 0
    rest = lying
    while rest:
        bit, rank = rest & -rest, lowest(rest) % 10 + 1
        rest ^= bit
        with_coin |= (sums if bit & COINS else with_coin) << rank
        with_seven |= (sums if bit & SEVENS else with_seven) << rank
        with_velo |= (sums if bit & VELO else with_velo) << rank
        sums |= sums << rank
        total += rank

    inputs, used, sweepers = setup.inputs, 0, 0
    for rank in range(10):
        same, coin = ACES << rank, 1 << rank
        held, out = min(count(hand & same), 2), count(unseen & same)
        coin_at = 1 if lying & coin else 2 if hand & coin else 3 if unseen & coin else 0
        inputs[used] = (
            RANK + (((rank * 3 + min(count(lying & same), 2)) * 3 + held) * 5 + out) * 4 + coin_at
        )
        used += 1
        wanted = rank + 1 if setup.scopa else 14 - rank
        if sums >> wanted & 1 and held + out:
            prize = 0
            if wanted == total:
                prize, sweepers = 4, 1 + out + 5 * (held > 0)
            elif with_velo >> wanted & 1:
                prize = 3
            elif with_seven >> wanted & 1:
                prize = 2
            elif with_coin >> wanted & 1:
                prize = 1
            inputs[used] = (
                CAPTURE + (((rank * 5 + prize) * 5 + out) * 2 + (held > 0)) * 2 + (coin_at == 3)
            )
            used += 1

    left = min(position[PLAYS_LEFT] - 1, 35)
    took_last = take != 0 or position[LAST_TAKER] == side
    velo = 1 if mine & VELO else 2 if taken & VELO else 0
    kind = min(setup.seats, 4) - 2 + (setup.sides < setup.seats)
    by_primiera = int(setup.by_primiera)
    inputs[used] = CARD_RACE + min(count(mine), 21) * 22 + min(count(rival), 21)
    inputs[used + 1] = COIN_RACE + min(count(mine & COINS), 6) * 7 + min(coins, 6)
    inputs[used + 2] = (
        SEVEN_RACE + ((count(mine & SEVENS) * 5 + sevens) * 3 + velo) * 2 + by_primiera
    )
    inputs[used + 3] = STAGE + (left * 2 + took_last) * 4 + kind
    inputs[used + 4] = SWEEP_RISK + sweepers * 36 + left
    inputs[used + 5] = SETTING + (kind * 2 + against_greedy) * 2 + setup.hand_must_capture
    inputs[used + 6] = CROWDING + min(count(lying), 9)
    if not by_primiera:
        return used + 7
    inputs[used + 7] = SIX_RACE + count(mine & SIXES) * 5 + count(rival & SIXES)
    inputs[used + 8] = ACE_RACE + count(mine & ACES) * 5 + count(rival & ACES)
    # A king in every suit stands for the figures that each side will surely pick up.
    ahead = primiera(mine | ACES << 9) - primiera(rival | ACES << 9)
    inputs[used + 9] = PRIMIERA_RACE + max(-25, min(25, ahead)) + 25
    return used + 10


@compiled
def house_lead(setup: Setup, position: Ints, move: int) -> float:
    """The lead to be expected after `move` from the house rules.

    The networks are trained without them. Each card still to be won is open to every side alike.
    """
    mover = position[MOVER] % setup.sides
    won = move & ALL | 1 << (move >> CARD_SHIFT) if move & ALL else 0
    taken, ahead = won, 0.0
    for side in range(setup.sides):
        taken |= position[PILES + side]
    for side in range(setup.sides):
        pile = position[PILES + side] | (won if side == mover else 0)
        expected = 1.0 if setup.re_bello and pile & RE_BELLO else 0.0
        if setup.napola and not taken & ~pile & NAPOLA:
            expected += napola(pile | NAPOLA) / setup.sides ** count(NAPOLA & ~pile)
        if setup.bonuses and not taken & ~pile & COINS:
            expected += 1 / setup.sides ** count(COINS & ~pile)
        if setup.bonuses and not setup.by_primiera and not taken & ~pile & SEVENS:
            expected += 1 / setup.sides ** count(SEVENS & ~pile)
        ahead += expected if side == mover else -expected / (setup.sides - 1)
    if setup.ace_takes_all:
        kept = position[HANDS + position[MOVER]] & ~(1 << (move >> CARD_SHIFT))
        ahead += ACE_IN_HAND * count(kept & ACES)
    return ahead


@compiled
def worth(setup: Setup, net: Weights, position: Ints, move: int, against_greedy: bool) -> float:
    """The lead that the mover's side can expect from this move on, sweeps already made apart."""
    used = describe(setup, position, move, against_greedy)
    unusual = setup.napola or setup.re_bello or setup.ace_takes_all or setup.bonuses
    house = house_lead(setup, position, move) if unusual else 0.0
    return (
        float(forward(net, setup.inputs, used, WIDTH)) + sweeps_with(setup, position, move) + house
    )


@compiled
def sweeps_lead(setup: Setup, position: Ints, side: int) -> float:
    others = -position[SWEEPS + side]
    for other in range(setup.sides):
        others += position[SWEEPS + other]
    return float(position[SWEEPS + side] - others / (setup.sides - 1))


@compiled
def thoughtful_move(
    setup: Setup, net: Weights, position: Ints, moves: Ints, against_greedy: bool
) -> int:
    choices = legal(setup, position, moves)
    best, top = int(moves[0]), -1000.0
    if choices > 1:
        for index in range(choices):
            value = worth(setup, net, position, moves[index], against_greedy)
            if value > top:
                best, top = moves[index], value
    return best
