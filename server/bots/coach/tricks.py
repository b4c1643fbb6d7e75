"""The coach of Peppa Tencia and Hearts."""

from collections.abc import Iterator

from protocol.coaching import Fact
from protocol.moves import Card, Cards, Move
from server.bots.coach.interface import Coach, GuidedDeal
from server.engine.cards import suit, without
from server.engine.trick_rules import Pack
from server.engine.tricks import TrickSight

HIGH_CARDS = 4
"""How many of the penalty suit's top cards are likely to win a trick of that suit."""
START_OF_A_RUN = 4
"""With this many penalty cards, and the others with none, taking them all is worth a word."""


def _of_suit(cards: Cards, card: Card) -> Cards:
    return tuple(other for other in cards if suit(other) == suit(card))


def _below(pack: Pack, cards: Cards, card: Card) -> Cards:
    return tuple(c for c in _of_suit(cards, card) if pack.strength[c] < pack.strength[card])


def _above(pack: Pack, cards: Cards, card: Card) -> Cards:
    return tuple(c for c in _of_suit(cards, card) if pack.strength[c] > pack.strength[card])


def _elsewhere(sight: TrickSight) -> Cards:
    return without(sight.rules.pack.cards, sight.view.hand + sight.played)


def _attracts_penalties(pack: Pack, card: Card) -> bool:
    if suit(card) == pack.penalty_suit:
        return len(_above(pack, pack.cards, card)) < HIGH_CARDS
    return card == pack.black_card or pack.black_card in _below(pack, pack.cards, card)


def _shown_void(sight: TrickSight, seat: int, led: str) -> bool:
    for number, leader in enumerate(sight.leaders[:-1]):
        trick = sight.played[sight.seats * number : sight.seats * (number + 1)]
        if suit(trick[0]) == led != suit(trick[(seat - leader) % sight.seats]):
            return True
    return False


def _left_for_a_clean_run(sight: TrickSight) -> Cards:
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
            yield Fact("passes_high", (card,), count=len(_below(pack, hand, card)))
    for card in {suit(card): card for card in passed}.values():
        if not _of_suit(kept, card):
            yield Fact("empties_suit", _of_suit(passed, card))
    for card in without(passed, tuple(risky)):
        yield Fact("passes_low", (card,), count=len(_above(pack, _elsewhere(sight), card)))
    for card in without(tuple(risky), passed):
        yield Fact("keeps_high", (card,), count=len(_below(pack, kept, card)))


def _losing(sight: TrickSight, card: Card, laid: Cards) -> Iterator[Fact]:
    pack = sight.rules.pack
    if (jack := sight.rules.bonus_card) in (*laid, card):
        yield Fact("gives_jack", (jack,), value=sight.rules.bonus_points)
    if card in pack.penalty:
        yield Fact("gives_penalty", (card,), value=pack.penalty[card])
    elif suit(card) == suit(laid[0]):
        yield Fact("ducks", (laid[pack.winning(laid)],), value=pack.cost(laid))
    else:
        yield Fact("discards", (card,), count=len(_above(pack, _elsewhere(sight), card)))


def _ahead(sight: TrickSight, card: Card, trick: Cards) -> Iterator[Fact]:
    rules, elsewhere = sight.rules, _elsewhere(sight)
    pack = rules.pack
    left = _left_for_a_clean_run(sight)
    if left and len(pack.penalty) >= len(left) + START_OF_A_RUN:
        yield Fact("all_in_reach", count=len(left))
    higher = _above(pack, elsewhere, card)
    if rules.bonus_card in trick and (len(trick) == sight.seats or not higher):
        yield Fact("takes_jack", (rules.bonus_card,), value=rules.bonus_points)
    if len(trick) == sight.seats:
        yield Fact("wins_trick", value=rules.points_for(trick))
        return
    if higher:
        yield Fact("can_be_beaten", (card,), count=len(higher))
    else:
        yield Fact("cannot_be_beaten", (card,))
    if under := [each for each in _below(pack, elsewhere, card) if each in pack.penalty]:
        worst = max(under, key=pack.penalty.__getitem__)
        yield Fact("penalty_out", (worst,), value=pack.penalty[worst])
    behind = [(sight.seat + step) % sight.seats for step in range(1, sight.seats - len(trick) + 1)]
    void = [seat for seat in behind if _shown_void(sight, seat, suit(card))]
    if void and pack.cost(elsewhere):
        yield Fact("void_behind", (card,), seat=void[0])


class TrickCoach(Coach):
    def __init__(self, guided: GuidedDeal | None = None) -> None:
        self.guided = guided

    def facts(self, sight: TrickSight, move: Move) -> list[Fact]:
        if move.card is None:
            return list(_passing(sight, move.passed or ()))
        card, hand = move.card, sight.view.hand
        laid = tuple(each.card for each in sight.view.trick)
        trick = (*laid, card)
        ahead = sight.rules.pack.winning(trick) == len(laid)
        found = list(_ahead(sight, card, trick) if ahead else _losing(sight, card, laid))
        if kept := _of_suit(without(hand, (card,)), card):
            best = max(kept, key=sight.rules.pack.strength.__getitem__)
            higher = _above(sight.rules.pack, _elsewhere(sight), best)
            found.append(Fact("keeps_best", (best,), count=len(higher)))
        elif len(hand) > 1:
            found.append(Fact("empties_suit", (card,)))
        return found

    def playing_for_all(self, sight: TrickSight, chance: float) -> list[Fact]:
        left = _left_for_a_clean_run(sight)
        return [Fact("plays_for_all", count=len(left), chance=chance)] if left else []


PEPPA = TrickCoach(GuidedDeal(seats=4, dealer=3, seed=b"first deal 244"))
HEARTS = TrickCoach()
