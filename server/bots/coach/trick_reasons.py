"""Why one move in a trick game is better than another."""

from collections.abc import Callable, Iterator

from protocol.coaching import Fact, FactKind
from protocol.moves import Card, Move
from server.bots.coach import tricks
from server.bots.coach.interface import Coach, Reason
from server.bots.coach.questions import Appraisal
from server.bots.coach.tricks import above, below, left_for_a_clean_run, of_suit
from server.engine.cards import suit, without
from server.engine.tricks import TrickSight

WORTH_PLAYING_FOR = 0.15
A_THREAT = 0.1
"""A rival's chance of taking every penalty is not mentioned below this."""
COMMITTED = 0.5
"""With this chance of taking every penalty, avoiding them is beside the point."""
A_LATER_TRICK = 0.25
"""The share of its points that a card may win or lose later, if it is kept."""
ENOUGH_GUARDS = 4
HIGH, LOW = 0.6, 0.3
"""A card is high or low by the share that it beats of its suit's cards in other hands."""


class Side:
    """One of the two moves."""

    def __init__(self, sight: TrickSight, move: Move) -> None:
        self.sight, self.rules, self.pack = sight, sight.rules, sight.rules.pack
        self.card, self.spent = move.card, move.passed or (move.card or "",)
        self.kept = without(sight.view.hand, self.spent)
        self.elsewhere = tricks.elsewhere(sight)
        self.facts = {fact.kind: fact for fact in tricks.facts(sight, move)}
        laid = tuple(each.card for each in sight.view.trick)
        self.trick = (*laid, move.card) if move.card else ()
        self.on_top = bool(self.trick) and self.pack.winning(self.trick) == len(laid)
        self.to_come = sight.seats - len(self.trick)
        self.wins = "wins_trick" in self.facts or "cannot_be_beaten" in self.facts
        self.penalties = tuple(card for card in self.trick if card in self.pack.penalty)

    def height(self, card: Card) -> float:
        """The share that it beats of its suit's cards in other hands."""
        rivals = of_suit(self.elsewhere, card)
        return len(below(self.pack, rivals, card)) / len(rivals) if rivals else 1.0

    def chance_of_trick(self) -> float:
        if self.wins or not self.on_top:
            return float(self.wins)
        return float(self.height(self.trick[-1]) ** self.to_come)

    def worth(self) -> float:
        """What the seat can expect from the trick as it stands. More is better in either game."""
        points = -self.rules.penalty_points * self.rules.points_for(self.trick)
        return points * self.chance_of_trick()

    def a_costly_trick(self) -> float:
        """What an ordinary trick with penalties costs, while any are in other hands."""
        lesser = [card for card in self.elsewhere if suit(card) == self.pack.penalty_suit]
        usual = self.pack.cost(tuple(lesser)) / max(1, len(lesser))
        return usual * min(len(lesser), self.sight.seats - 1)

    def stops(self, taker: int) -> bool:
        """Whether a seat other than that one is now sure to take a penalty."""
        if not self.penalties or (self.to_come and not self.wins):
            return False
        winner = self.sight.seat + 1 + self.to_come + self.pack.winning(self.trick)
        return winner % self.sight.seats != taker

    def catches_black(self, card: Card) -> bool:
        black = self.pack.black_card
        return black not in self.sight.played and bool(below(self.pack, (black,), card))

    def guards(self) -> int:
        """The cards kept that can be played in place of the black card, or of one above it."""
        return len(below(self.pack, self.kept, self.pack.black_card))

    def wants_tricks_in(self, card: Card) -> bool:
        dangerous = card in self.pack.penalty or self.catches_black(card)
        return self.rules.trick_points > 0 and not dangerous


def _a_rivals_run(better: Side, worse: Side, found: Appraisal) -> Iterator[Reason]:
    risk, other = found.rival_takes_all.after_move, found.rival_takes_all.after_other
    if risk >= other or other < A_THREAT:
        return
    merit = Fact("hinders_all")
    takers = [seat for seat, cards in enumerate(better.sight.view.penalties) if cards]
    if takers and better.stops(takers[0]) and not worse.stops(takers[0]):
        merit = Fact("stops_all", seat=takers[0])
    yield Reason(_swing(better) * (other - risk), merit, Fact("allows_all", chance=other))


def _swing(side: Side) -> float:
    """Roughly how far it is from an ordinary deal to one in which a seat takes every penalty."""
    taker, others = side.rules.all_penalties
    return abs(taker - others) / 2


def _a_trick_won(better: Side, worse: Side) -> Iterator[Reason]:
    mine, theirs, gain = better.facts, worse.facts, better.worth() - worse.worth()
    if gain <= 0 or better.worth() <= 0:
        return
    if "takes_jack" in mine and "takes_jack" not in theirs:
        yield Reason(gain, mine["takes_jack"], theirs.get("gives_jack"))
    elif better.wins and not worse.wins:
        merit = mine.get("wins_trick") or mine["cannot_be_beaten"]
        yield Reason(gain, merit, theirs.get("can_be_beaten"))
    elif not worse.on_top:
        yield Reason(gain, Fact("tries_for_trick"), theirs.get("gives_jack"))


def _a_trick_avoided(better: Side, worse: Side) -> Iterator[Reason]:
    pack, gain = better.pack, better.worth() - worse.worth()
    if gain <= 0 or not (worse.on_top and worse.penalties):
        return
    escaped = tuple(c for c in worse.penalties if not (better.on_top and c in better.penalties))
    if pack.cost(worse.penalties) > better.on_top * pack.cost(better.penalties):
        kind: FactKind = "takes_penalty" if worse.wins else "risks_penalty"
        drawback = Fact(kind, escaped, value=pack.cost(escaped))
        yield Reason(gain, Fact("avoids_penalty", escaped, value=drawback.value), drawback)


def _a_trick_risked(better: Side, worse: Side) -> Iterator[Reason]:
    """What those who have yet to play may add."""
    mine, theirs, chance = better.facts, worse.facts, worse.chance_of_trick()
    if not (worse.on_top and worse.to_come):
        return
    if (out := theirs.get("penalty_out")) and "penalty_out" not in mine:
        weight = (out.value or 0) * max(chance, LOW) * worse.to_come / worse.sight.seats
        yield Reason(weight, Fact("stays_under", out.cards, value=out.value), out)
    if (void := theirs.get("void_behind")) and "void_behind" not in mine:
        weight = chance * worse.pack.cost(worse.elsewhere) / len(worse.sight.view.hand) ** 0.5
        yield Reason(weight, Fact("avoids_void", void.cards, seat=void.seat), void)
    unwanted = worse.worth() < 0 or not worse.rules.trick_points
    if unwanted and better.on_top and chance - better.chance_of_trick() > LOW:
        higher = len(above(better.pack, better.elsewhere, better.trick[-1]))
        if higher > len(above(worse.pack, worse.elsewhere, worse.trick[-1])):
            stake = worse.pack.cost(worse.trick) + worse.a_costly_trick()
            merit = Fact("less_likely_to_win", count=higher)
            weight = stake * (chance - better.chance_of_trick())
            yield Reason(weight, merit, theirs.get("cannot_be_beaten"))


def _a_penalty_given(better: Side, worse: Side) -> Iterator[Reason]:
    given, other = (side.facts.get("gives_penalty") for side in (better, worse))
    if given and (gain := (given.value or 0) - ((other and other.value) or 0)) > 0:
        yield Reason(gain, given)


def _the_black_card(better: Side, worse: Side) -> Iterator[Reason]:
    pack, black = better.pack, better.pack.black_card
    cost = pack.penalty[black]
    if better.card is None and black in better.spent and black in worse.kept:
        merit = Fact("passes_penalty", (black,), value=cost)
        yield Reason(
            cost / (1 + worse.guards()), merit, Fact("keeps_penalty", (black,), value=cost)
        )
    hunts = [
        len(side.trick) == 1 and black in above(pack, side.elsewhere, side.trick[0])
        for side in (better, worse)
    ]
    if hunts == [True, False] and not above(pack, better.kept, black):
        yield Reason(A_LATER_TRICK * cost / 2, Fact("hunts_penalty", (black,), value=cost))
    guarded = [card for card in better.kept if card == black or better.catches_black(card)]
    if guarded and worse.guards() < min(better.guards(), ENOUGH_GUARDS):
        card = black if black in guarded else guarded[0]
        merit = Fact("keeps_guard", (card,), count=better.guards())
        yield Reason(A_LATER_TRICK * cost / (1 + worse.guards()), merit)


def _as_a_catcher(side: Side, card: Card) -> float:
    black = side.pack.black_card
    if not side.catches_black(card) or black in side.kept or "penalty_out" in side.facts:
        return 0
    return 2 * A_LATER_TRICK * side.pack.penalty[black] / (1 + side.guards())


def _as_a_high_card(side: Side, card: Card) -> float:
    special = card in (side.pack.black_card, side.rules.bonus_card) or side.catches_black(card)
    if special or side.wants_tricks_in(card) or (side.on_top and side.penalties):
        return 0
    height = side.height(card) if of_suit(side.elsewhere, card) else 0
    return height**2 * side.a_costly_trick() / 2 if height >= HIGH else 0


def _as_a_low_card(side: Side, card: Card) -> float:
    if card == side.pack.black_card or side.wants_tricks_in(card) or side.height(card) > LOW:
        return 0
    return (1 - side.height(card)) ** 2 * A_LATER_TRICK * side.a_costly_trick()


def _as_a_winner(side: Side, card: Card) -> float:
    if not side.wants_tricks_in(card) or side.height(card) < HIGH:
        return 0
    return side.height(card) ** 2 * side.rules.trick_points / 2


Measure = Callable[[Side, Card], float]
BETTER_GONE: dict[FactKind, Measure] = {
    "sheds_catcher": _as_a_catcher,
    "sheds_high": _as_a_high_card,
}
BETTER_KEPT: dict[FactKind, Measure] = {"keeps_low": _as_a_low_card, "keeps_winner": _as_a_winner}


def _the_hand_left(better: Side, worse: Side) -> Iterator[Reason]:
    for measures, one, other in ((BETTER_GONE, better, worse), (BETTER_KEPT, worse, better)):
        for kind, measure in measures.items():
            worths = {card: measure(one, card) for card in one.spent if card not in other.spent}
            offset = sum(measure(other, card) for card in other.spent if card not in one.spent)
            if (gain := sum(worths.values()) - offset) > 0:
                caught = (one.pack.black_card,) if kind == "sheds_catcher" else ()
                yield Reason(gain, Fact(kind, (max(worths, key=worths.__getitem__), *caught)))


def _a_suit_emptied(better: Side, worse: Side) -> Iterator[Reason]:
    emptied, other = (set(map(suit, s.spent)) - set(map(suit, s.kept)) for s in (better, worse))
    burden = A_LATER_TRICK * (better.pack.cost(better.kept) / 2 + better.a_costly_trick())
    cards = [card for card in better.spent if suit(card) in emptied - other]
    if len(emptied) > len(other) and of_suit(better.elsewhere, cards[0]):
        yield Reason(burden, Fact("empties_suit", of_suit(better.spent, cards[0])))


TOPICS = (
    _a_trick_won,
    _a_trick_avoided,
    _a_trick_risked,
    _a_penalty_given,
    _the_black_card,
    _the_hand_left,
    _a_suit_emptied,
)


class TrickCoach(Coach):
    def facts(self, sight: TrickSight, move: Move) -> list[Fact]:
        return tricks.facts(sight, move)

    def reasons(self, sight: TrickSight, found: Appraisal, other: Move) -> list[Reason]:
        better, worse = Side(sight, found.move), Side(sight, other)
        reasons = list(_a_rivals_run(better, worse, found))
        gain = found.takes_all.after_move - found.takes_all.after_other
        if gain > 0:
            merit = self.plan(sight, found) or Fact("keeps_all_open")
            reasons.append(Reason(_swing(better) * gain, merit, Fact("spoils_all")))
        if found.takes_all.after_move < COMMITTED:
            reasons += [reason for topic in TOPICS for reason in topic(better, worse)]
        return reasons

    def plan(self, sight: TrickSight, found: Appraisal) -> Fact | None:
        left, chance = left_for_a_clean_run(sight), found.takes_all.after_move
        if left and chance >= WORTH_PLAYING_FOR:
            return Fact("plays_for_all", count=len(left), chance=chance)
        return None


PEPPA = TrickCoach()
HEARTS = TrickCoach()
