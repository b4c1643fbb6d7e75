"""Whether a fact is true, found with all the cards in view and by trying moves on the engine.

Nothing here shares code with the coach, which reasons from one seat's sight.
"""

from math import prod

import pytest
from msgspec.structs import replace

from server.engine.cards import with_seat
from server.engine.tricks import TrickDeal
from tests.engine.tables import whole_deck

ESTIMATES = {
    *("ahead_of", "close_call", "search_prefers"),
    *("keeps_all_open", "spoils_all", "hinders_all", "allows_all"),
}
"""Only the search can vouch for these."""


def rank(card):
    return int(card[:-1])


class Fishing:
    def __init__(self, match, seat, move):
        self.deal, self.seat, self.move = match.deal, seat, move
        self.legal = match.legal(seat)
        self.after, (self.event, *self.later) = match.deal.apply(seat, move)
        self.follower = (seat + 1) % len(self.deal.hands)
        others = (hand for n, hand in enumerate(self.deal.hands) if n != seat)
        self.hidden = sum(others, self.deal.stock)
        self.won = {move.card, *move.take} if move.take else set()
        self.replies = {card: list(self._replies(card)) for card in self.hidden}

    def _replies(self, card):
        """The captures that the follower could make with that card, had they been dealt it."""
        after, follower = self.after, self.follower
        hand = (card, *(each for each in after.hands[follower] if each != card))
        deal = replace(after, hands=with_seat(after.hands, follower, hand[: self.held]))
        if hasattr(deal, "builds"):
            deal = replace(deal, builds=tuple(replace(b, owner=self.seat) for b in deal.builds))
        for move in deal.legal(follower):
            if move.card == card and move.take:
                yield deal.apply(follower, move)[1][0]

    @property
    def held(self):
        return len(self.after.hands[self.follower])

    @property
    def sweeps_score(self):
        return getattr(self.deal.options, "sweeps", True)

    def able(self, wanted):
        return {card for card, replies in self.replies.items() if any(map(wanted, replies))}

    def sweepers(self):
        return self.able(lambda reply: reply.sweeps and self.sweeps_score)

    def has_odds(self, fact, cards):
        builds = getattr(self.deal, "builds", ())
        if {b.value for b in builds if b.owner == self.follower} & set(map(rank, cards)):
            assert cards & set(self.after.hands[self.follower])
            chance = 1
        else:
            size = len(self.hidden)
            chance = 1 - prod((size - len(cards) - n) / (size - n) for n in range(self.held))
        return bool(cards) and (fact.seat, fact.chance) == (self.follower, pytest.approx(chance))

    def leaves(self, fact):
        return fact.value in (None, sum(map(rank, self.after.table)))

    def sweeps(self, fact):
        return self.event.sweeps == 1 and self.sweeps_score

    def takes(self, fact):
        suit = "s" if self.deal.game == "cassino" else "o"
        counted = {card for card in self.won if card[-1] == suit}
        return (fact.count, set(fact.cards)) == (len(self.won), counted)

    def takes_prizes(self, fact):
        return fact.cards and set(fact.cards) <= self.won

    def takes_nothing(self, fact):
        return not self.won and any(m.take for m in self.legal)

    def last_capture(self, fact):
        return [(e.seat, set(e.take)) for e in self.later] == [(self.seat, set(fact.cards))]

    def sweep_risk(self, fact):
        cards = self.sweepers()
        return set(fact.cards) == cards and self.has_odds(fact, cards) and self.leaves(fact)

    def sweep_cards_gone(self, fact):
        return not self.sweepers() and self.leaves(fact)

    def aces(self):
        cards = self.able(lambda reply: len(reply.take) == len(self.after.table))
        return {card for card in cards if rank(card) == 1 and self.deal.options.ace_takes_all}

    def ace_risk(self, fact):
        return set(fact.cards) == self.aces() and self.has_odds(fact, self.aces())

    def no_sweep(self, fact):
        deck = whole_deck(self.deal)
        lying = sum((b.cards for b in getattr(self.after, "builds", ())), self.after.table)
        replies = (reply for card in deck if card not in lying for reply in self._replies(card))
        return not any(reply.sweeps for reply in replies) and self.leaves(fact)

    def prize_risk(self, fact):
        return self.has_odds(fact, self.able(lambda reply: fact.cards[0] in reply.take))

    def capture_risk(self, fact):
        return self.has_odds(fact, self.able(lambda reply: True))

    def nothing_to_take(self, fact):
        return fact.seat == self.follower and not any(self.replies.values()) and self.leaves(fact)

    def is_safe_or_has_odds(self, fact, cards):
        return self.has_odds(fact, cards) if fact.chance else not cards

    def less_sweep_risk(self, fact):
        return self.is_safe_or_has_odds(fact, self.sweepers())

    def less_ace_risk(self, fact):
        return not (self.aces() - self.sweepers())

    def less_prize_risk(self, fact):
        return self.is_safe_or_has_odds(fact, self.able(lambda r: fact.cards[0] in r.take))

    def less_build_risk(self, fact):
        takers = self.able(lambda reply: self.move.build and self.move.card in reply.take)
        return self.is_safe_or_has_odds(fact, takers)

    less_capture_risk = capture_risk

    def keeps_counted(self, fact):
        return fact.cards[0] in self.after.hands[self.seat]

    def builds_on_prizes(self, fact):
        return self.move.build and set(fact.cards) <= set(self.after.builds[-1].cards)

    def builds(self, fact):
        if not self.move.build:
            return False
        build = self.after.builds[-1]
        holds = fact.value in map(rank, self.after.hands[self.seat])
        return holds and (fact.value, fact.count) == (build.value, len(build.cards))

    def build_risk(self, fact):
        return self.move.build and self.less_build_risk(fact)

    def build_safe(self, fact):
        return not self.able(lambda reply: self.move.card in reply.take)


class Tricks:
    def __init__(self, match, seat, move):
        self.deal, self.seat, self.move = match.deal, seat, move
        self.after, self.events = match.deal.apply(seat, move)
        self.hand, self.penalty = self.deal.hands[seat], self.deal.pack.penalty
        self.kept = set(self.hand) - set(move.passed or [move.card])
        passing = () if self.deal.leaders else sum(self.deal.passes, ())
        self.out = sum((h for n, h in enumerate(self.deal.hands) if n != seat), passing)
        self.laid = [each.card for each in self.deal.trick]

    @staticmethod
    def beats(one, other):
        def height(card):
            return 14 if rank(card) == 1 else rank(card)

        return one[-1] == other[-1] and height(one) > height(other)

    def top(self):
        trick = [*self.laid, self.move.card]
        led = [card for card in trick if card[-1] == trick[0][-1]]
        return next(card for card in led if not any(self.beats(other, card) for other in led))

    def higher_out(self, card):
        return sum(self.beats(other, card) for other in self.out)

    def is_risky(self, card):
        return card in self.penalty or self.beats(card, self.deal.pack.black_card)

    def passes_high(self, fact):
        (card,) = fact.cards
        lower = sum(self.beats(card, other) for other in self.hand)
        return card in self.move.passed and self.is_risky(card) and fact.count == lower

    keeping_costs = passes_high

    def keeps_high(self, fact):
        (card,) = fact.cards
        lower = sum(self.beats(card, other) for other in self.kept)
        return card in self.kept and self.is_risky(card) and fact.count == lower

    def passes_low(self, fact):
        return fact.cards[0] in self.move.passed and fact.count == self.higher_out(fact.cards[0])

    def empties_suit(self, fact):
        of_suit = {card for card in self.hand if card[-1] == fact.cards[0][-1]}
        return set(fact.cards) == of_suit and not of_suit & self.kept

    def discards(self, fact):
        card = self.move.card
        off_suit = card[-1] != self.laid[0][-1]
        return off_suit and (fact.cards, fact.count) == ((card,), self.higher_out(card))

    def ducks(self, fact):
        pot = sum(self.penalty.get(card, 0) for card in (*self.laid, self.move.card))
        return self.top() != self.move.card and (fact.cards, fact.value) == ((self.top(),), pot)

    def keeps_best(self, fact):
        (card,) = fact.cards
        is_best = card in self.kept and not any(self.beats(other, card) for other in self.kept)
        return is_best and fact.count == self.higher_out(card)

    def gives_penalty(self, fact):
        card = self.move.card
        return not self.on_top() and fact.cards == (card,) and self.costs(fact)

    def wins_trick(self, fact):
        last = self.events[-1]
        return not self.after.trick and (last.seat, last.points) == (self.seat, fact.value)

    def jack_goes_to_the_top_card(self, fact):
        scores = self.deal.options.jack_of_diamonds and "11d" in (*self.laid, self.move.card)
        return scores and (fact.cards, fact.value) == (("11d",), -10)

    def takes_jack(self, fact):
        safe = not self.after.trick or not self.higher_out(self.move.card)
        return self.jack_goes_to_the_top_card(fact) and self.top() == self.move.card and safe

    def gives_jack(self, fact):
        return self.jack_goes_to_the_top_card(fact) and self.top() != self.move.card

    def cannot_be_beaten(self, fact):
        return fact.cards == (self.move.card,) == (self.top(),) and not self.higher_out(self.top())

    def can_be_beaten(self, fact):
        return fact.cards == (self.move.card,) and 0 < fact.count == self.higher_out(self.move.card)

    def penalty_out(self, fact):
        (card,) = fact.cards
        lower = self.on_top() and self.beats(self.move.card, card)
        return lower and card in self.out and fact.value == self.penalty[card]

    def plays_for_all(self, fact):
        piles = self.deal._piles()
        others = {card for n, pile in enumerate(piles) if n != self.seat for card in pile}
        left = self.penalty.keys() - set(piles[self.seat])
        return not others & self.penalty.keys() and fact.count == len(left)

    def all_in_reach(self, fact):
        return self.plays_for_all(fact) and self.top() == self.move.card

    def void_behind(self, fact):
        to_play = fact.seat not in [each.seat for each in self.after.trick]
        suits = {card[-1] for card in self.deal.hands[fact.seat]}
        return to_play and self.on_top() and fact.cards[0][-1] == self.top()[-1] not in suits

    def on_top(self):
        return self.top() == self.move.card

    def costs(self, fact):
        return 0 < fact.value == sum(self.penalty[card] for card in fact.cards)

    def risks_penalty(self, fact):
        in_trick = set(fact.cards) <= {*self.laid, self.move.card}
        return self.on_top() and in_trick and self.costs(fact)

    def keeps_the_trick(self):
        return self.on_top() and not (self.after.trick and self.higher_out(self.move.card))

    def takes_penalty(self, fact):
        return self.risks_penalty(fact) and self.keeps_the_trick()

    def avoids_penalty(self, fact):
        return self.costs(fact) and not self.risks_penalty(fact)

    def passes_penalty(self, fact):
        return fact.cards[0] in self.move.passed and self.costs(fact)

    def keeps_penalty(self, fact):
        return fact.cards[0] in self.kept and self.costs(fact)

    def hunts_penalty(self, fact):
        (card,) = fact.cards
        return not self.laid and card in self.out and self.beats(card, self.move.card)

    def stays_under(self, fact):
        return fact.cards[0] in self.out and self.costs(fact) and not self.penalty_out(fact)

    def avoids_void(self, fact):
        suits = {card[-1] for card in self.deal.hands[fact.seat]}
        return fact.cards[0][-1] not in suits and not self.void_behind(fact)

    def tries_for_trick(self, fact):
        return self.on_top()

    def less_likely_to_win(self, fact):
        return 0 < fact.count == self.higher_out(self.move.card)

    def sheds_high(self, fact):
        card = fact.cards[0]
        return card not in self.kept and any(self.beats(card, other) for other in self.out)

    def sheds_catcher(self, fact):
        card, black = fact.cards
        return card not in self.kept and self.beats(card, black) and black not in self.deal.played

    def keeps_guard(self, fact):
        guards = [card for card in self.kept if self.beats(self.deal.pack.black_card, card)]
        return fact.cards[0] in self.kept and fact.count == len(guards)

    def keeps_low(self, fact):
        return fact.cards[0] in self.kept and self.higher_out(fact.cards[0]) > 0

    def keeps_winner(self, fact):
        return fact.cards[0] in self.kept and self.deal.game == "peppa"

    def stops_all(self, fact):
        if self.move.passed or not self.penalty.keys() & {*self.laid, self.move.card}:
            return False
        threatens = [bool(self.penalty.keys() & set(pile)) for pile in self.deal._piles()]
        winner = self.seat if self.after.trick else self.events[-1].seat
        settled = self.keeps_the_trick() or not self.after.trick
        return settled and winner != fact.seat and threatens[fact.seat] and sum(threatens) == 1


def truth_of(match, seat, move):
    return (Tricks if isinstance(match.deal, TrickDeal) else Fishing)(match, seat, move)


def falsehoods(match, seat, move, facts):
    """Those of the facts that are not so. A fact with a move of its own is about that move."""
    truths = {each: truth_of(match, seat, each) for each in {f.move or move for f in facts}}

    def holds(fact):
        if fact.kind == "only_move":
            return len(match.legal(seat)) == 1
        return fact.kind in ESTIMATES or getattr(truths[fact.move or move], fact.kind)(fact)

    return [fact for fact in facts if not holds(fact)]
