"""What each lesson's words claim, checked with all the cards in view and on the engine alone."""

from itertools import combinations

from server.engine.cards import RANK, suit, total, without
from server.engine.tricks import TrickDeal


class Turn:
    """A move of seat 0."""

    def __init__(self, match, move):
        self.deal, self.move, self.card = match.deal, move, move.card
        self.hand, self.legal = self.deal.hands[0], match.legal(0)
        self.after, (self.event, *_) = self.deal.apply(0, move)


class FishingTurn(Turn):
    def __init__(self, match, move):
        super().__init__(match, move)
        self.taken = move.take or ()
        self.won = (move.card, *self.taken) if self.taken else ()
        self.captures = [each for each in self.legal if each.take]
        self.trails = not self.captures and not move.build
        self.builds = getattr(self.deal, "builds", ())
        self.adds_up = total(self.taken) == (
            15 - RANK[self.card] if self.deal.game == "escoba" else RANK[self.card]
        )

    def wins_rank(self, rank):
        return rank in map(RANK.get, self.won)

    def wins_suit(self, letter):
        return letter in map(suit, self.won)

    def owners_robbed(self):
        return {build.owner for build in self.builds if set(build.cards) <= set(self.taken)}

    def built(self):
        return next(build for build in self.after.builds if self.card in build.cards)

    def raises(self):
        return any(
            set(build.cards) < set(self.built().cards)
            and build.value + RANK[self.card] == self.built().value
            for build in self.builds
        )

    def passes_over_a_sum(self):
        table = self.deal.table
        sets = (each for size in range(2, len(table)) for each in combinations(table, size))
        return RANK[self.card] in map(total, sets)

    def leaves_a_sweep(self):
        options, table = self.deal.options, self.after.table
        takes = (
            take for card in self.deal.deck(options, 2) for take in options.captures(card, table)
        )
        return len(table) in map(len, takes)


FISHING = {
    "first_capture": lambda t: t.won and t.adds_up and not t.deal.piles[0],
    "capture": lambda t: t.captures == [t.move],
    "choice": lambda t: t.won and len(t.captures) > 1,
    "must_capture": lambda t: t.won and t.legal == [t.move],
    "match": lambda t: len(t.taken) == 1 and t.adds_up,
    "sum": lambda t: len(t.taken) > 1 and t.adds_up,
    "single_first": lambda t: len(t.taken) == 1 and t.passes_over_a_sum(),
    "trail": lambda t: t.trails,
    "safe_trail": lambda t: t.trails and not t.leaves_a_sweep(),
    "refill": lambda t: t.deal.plays and len(t.hand) == t.deal.options.hand_size(),
    "last_capture": lambda t: t.won and not t.deal.stock,
    "sweep": lambda t: t.after.sweeps[0] > t.deal.sweeps[0],
    "most_cards": lambda t: t.won,
    "coins": lambda t: t.wins_suit("o"),
    "sevens": lambda t: t.wins_rank(7),
    "velo": lambda t: "7o" in t.won,
    "keep_velo": lambda t: t.trails and "7o" in t.after.hands[0],
    "face": lambda t: t.won and RANK[t.card] > 10,
    "groups": lambda t: t.won and total(t.taken) >= 2 * RANK[t.card],
    "build": lambda t: t.move.build and not t.built().multiple,
    "multiple_build": lambda t: t.move.build and t.built().multiple,
    "raise_build": lambda t: t.move.build and t.raises() and t.built().owner == 0,
    "take_build": lambda t: t.owners_robbed() == {0},
    "steal_build": lambda t: t.owners_robbed() == {1},
    "ten_of_diamonds": lambda t: "10d" in t.won,
    "two_of_spades": lambda t: "2s" in t.won,
    "ace": lambda t: t.wins_rank(1),
    "spades": lambda t: t.wins_suit("s"),
}


def height(card):
    return 14 if RANK[card] == 1 else RANK[card]


def beats(card, other):
    return suit(card) == suit(other) and height(card) > height(other)


class TrickTurn(Turn):
    def __init__(self, match, move):
        super().__init__(match, move)
        self.pack, self.trick = self.deal.pack, [laid.card for laid in self.deal.trick]
        self.others = sum(self.deal.hands[1:], ())
        self.leads = bool(self.card) and not self.trick
        self.void = self.trick and suit(self.trick[0]) not in map(suit, self.hand)
        self.follows = self.trick and not self.void
        self.clean = self.pack.penalty.keys().isdisjoint([*self.trick, self.card])
        self.broken = "h" in map(suit, self.deal.played)

    def on_top(self, card):
        in_suit = not self.trick or suit(card) == suit(self.trick[0])
        return in_suit and not any(beats(other, card) for other in self.trick)

    def stays_under(self):
        return self.follows and not self.on_top(self.card)

    def can_be_beaten(self):
        return any(beats(other, self.card) for other in self.others)

    def passes_high_cards(self):
        costly = "ce" if self.deal.game == "peppa" else "cdhs"
        return all(
            suit(card) in costly and sum(beats(other, card) for other in self.pack.cards) < 4
            for card in self.move.passed
        )

    def is_safe_to_win(self):
        if self.deal.game == "hearts":
            return len(self.deal.played) < 4
        return not self.can_be_beaten()

    def spares_a_catcher(self):
        black = self.pack.black_card
        catchers = [each.card for each in self.legal if beats(each.card, black)]
        return black in self.others and catchers and self.card not in catchers


TRICKS = {
    "pass": lambda t: t.move.passed and t.passes_high_cards(),
    "only_move": lambda t: t.legal == [t.move],
    "all_penalties": lambda t: t.legal == [t.move],
    "first_lead": lambda t: t.card == "2c" and not t.deal.played,
    "lead": lambda t: t.leads,
    "lead_winner": lambda t: t.leads and not t.can_be_beaten(),
    "lead_low": lambda t: t.leads and t.can_be_beaten(),
    "unbroken": lambda t: t.leads and not t.broken and suit(t.card) != "h",
    "broken": lambda t: t.leads and t.broken and suit(t.card) == "h",
    "breaks": lambda t: t.void and not t.broken and suit(t.card) == "h",
    "follow": lambda t: t.follows and without(t.hand, tuple(each.card for each in t.legal)),
    "winner": lambda t: t.follows and t.clean and t.on_top(t.card) and t.is_safe_to_win(),
    "win_clean": lambda t: len(t.trick) == 3 and t.clean and t.on_top(t.card),
    "overtake": lambda t: t.follows and all(t.on_top(each.card) for each in t.legal),
    "duck": lambda t: t.stays_under() and t.pack.cost(t.trick),
    "stay_under": lambda t: t.stays_under(),
    "discard": lambda t: t.void,
    "shed": lambda t: t.void and t.card in t.pack.penalty,
    "shed_black": lambda t: t.card == t.pack.black_card and not t.on_top(t.card),
    "beware_black": lambda t: t.spares_a_catcher(),
}


def is_true(topic, match, move):
    if isinstance(match.deal, TrickDeal):
        return bool(TRICKS[topic](TrickTurn(match, move)))
    return bool(FISHING[topic](FishingTurn(match, move)))
