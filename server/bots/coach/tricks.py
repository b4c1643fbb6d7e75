"""What a pass or a card does in a trick game."""

from collections.abc import Iterator

from protocol.coaching import Fact
from protocol.moves import Card, Cards, Move
from server.bots.tricks import shown_voids
from server.engine.cards import suit, without
from server.engine.trick_rules import Pack
from server.engine.tricks import TrickSight

HIGH_CARDS = 4
"""How many of the penalty suit's top cards are likely to win a trick of that suit."""
START_OF_A_RUN = 4
"""With this many penalty cards, and the others with none, taking them all is worth a word."""


def of_suit(cards: Cards, card: Card) -> Cards:
    return tuple(other for other in cards if suit(other) == suit(card))


def below(pack: Pack, cards: Cards, card: Card) -> Cards:
    return tuple(c for c in of_suit(cards, card) if pack.strength[c] < pack.strength[card])


def above(pack: Pack, cards: Cards, card: Card) -> Cards:
    return tuple(c for c in of_suit(cards, card) if pack.strength[c] > pack.strength[card])


def elsewhere(sight: TrickSight) -> Cards:
    return without(sight.rules.pack.cards, sight.view.hand + sight.played)


def _attracts_penalties(pack: Pack, card: Card) -> bool:
    if suit(card) == pack.penalty_suit:
        return len(above(pack, pack.cards, card)) < HIGH_CARDS
    return card == pack.black_card or pack.black_card in below(pack, pack.cards, card)


def left_for_a_clean_run(sight: TrickSight) -> Cards:
    """The penalty cards still to be won, unless another seat has one already."""
    taken = sight.view.penalties
    if any(cards for seat, cards in enumerate(taken) if seat != sight.seat):
        return ()
    return without(tuple(sight.rules.pack.penalty), taken[sight.seat])


def _passing(sight: TrickSight, passed: Cards) -> Iterator[Fact]:
    pack, hand = sight.rules.pack, sight.view.hand
    kept = without(hand, passed)
    risky = [card for card in hand if _attracts_penalties(pack, card)]
    risky.sort(key=lambda card: -pack.cost((card,)))
    for card in risky:
        if card in passed:
            yield Fact("passes_high", (card,), count=len(below(pack, hand, card)))
    for card in {suit(card): card for card in passed}.values():
        if not of_suit(kept, card):
            yield Fact("empties_suit", of_suit(passed, card))
    for card in without(passed, tuple(risky)):
        yield Fact("passes_low", (card,), count=len(above(pack, elsewhere(sight), card)))
    for card in without(tuple(risky), passed):
        yield Fact("keeps_high", (card,), count=len(below(pack, kept, card)))


def _losing(sight: TrickSight, card: Card, laid: Cards) -> Iterator[Fact]:
    pack = sight.rules.pack
    if (jack := sight.rules.bonus_card) in (*laid, card):
        yield Fact("gives_jack", (jack,), value=sight.rules.bonus_points)
    if card in pack.penalty:
        yield Fact("gives_penalty", (card,), value=pack.penalty[card])
    elif suit(card) == suit(laid[0]):
        yield Fact("ducks", (laid[pack.winning(laid)],), value=pack.cost(laid))
    else:
        yield Fact("discards", (card,), count=len(above(pack, elsewhere(sight), card)))


def _ahead(sight: TrickSight, card: Card, trick: Cards) -> Iterator[Fact]:
    rules, out = sight.rules, elsewhere(sight)
    pack = rules.pack
    left = left_for_a_clean_run(sight)
    if left and len(pack.penalty) >= len(left) + START_OF_A_RUN:
        yield Fact("all_in_reach", count=len(left))
    higher = above(pack, out, card)
    if rules.bonus_card in trick and (len(trick) == sight.seats or not higher):
        yield Fact("takes_jack", (rules.bonus_card,), value=rules.bonus_points)
    if len(trick) == sight.seats:
        yield Fact("wins_trick", value=rules.points_for(trick))
        return
    if higher:
        yield Fact("can_be_beaten", (card,), count=len(higher))
    else:
        yield Fact("cannot_be_beaten", (card,))
    if under := [each for each in below(pack, out, card) if each in pack.penalty]:
        worst = max(under, key=pack.penalty.__getitem__)
        yield Fact("penalty_out", (worst,), value=pack.penalty[worst])
    behind = [(sight.seat + step) % sight.seats for step in range(1, sight.seats - len(trick) + 1)]
    voids = shown_voids(sight)
    void = [seat for seat in behind if suit(card) in voids[seat]]
    if void and pack.cost(out):
        yield Fact("void_behind", (card,), seat=void[0])


def facts(sight: TrickSight, move: Move) -> list[Fact]:
    if move.card is None:
        return list(_passing(sight, move.passed or ()))
    card, hand = move.card, sight.view.hand
    laid = tuple(each.card for each in sight.view.trick)
    trick = (*laid, card)
    ahead = sight.rules.pack.winning(trick) == len(laid)
    found = list(_ahead(sight, card, trick) if ahead else _losing(sight, card, laid))
    if kept := of_suit(without(hand, (card,)), card):
        best = max(kept, key=sight.rules.pack.strength.__getitem__)
        higher = above(sight.rules.pack, elsewhere(sight), best)
        found.append(Fact("keeps_best", (best,), count=len(higher)))
    elif len(hand) > 1:
        found.append(Fact("empties_suit", (card,)))
    return found
