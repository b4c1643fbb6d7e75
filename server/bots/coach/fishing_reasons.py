"""Why one move in a fishing game is better than another."""

from collections.abc import Iterator
from typing import Any

from protocol.coaching import Fact, FactKind
from protocol.moves import Card, Cards, Move
from server.bots.coach import fishing
from server.bots.coach.fishing import Aftermath
from server.bots.coach.interface import Coach, Reason
from server.bots.coach.questions import Appraisal
from server.engine.cards import suit

A_CARD, OF_THE_COUNTED_SUIT = 0.07, 0.1
A_CAPTURE = 0.3
"""What an ordinary capture is worth, in points."""
NOTICEABLY = 0.1
"""Odds are told in tenths, so a smaller fall could not be seen."""


class Side:
    """One of the two moves."""

    def __init__(self, after: Aftermath) -> None:
        self.after = after
        self.facts = {fact.kind: fact for fact in fishing.facts(after)}

    def chance(self, kind: FactKind) -> float:
        return self.facts[kind].chance or 0.0 if kind in self.facts else 0.0

    def chance_of_losing(self, card: Card) -> float:
        after = self.after
        ranks = after.ranks_that_take(card)
        return after.chance_of(ranks) if after.plays_to_come and after.unseen_of(ranks) else 0.0

    def built(self) -> Cards:
        move = self.after.move
        return (move.card or "", *(move.joined or ())) if move.build else ()

    def haul(self) -> float:
        after = self.after
        return sum(
            A_CARD + OF_THE_COUNTED_SUIT * (suit(card) == after.counted_suit) for card in after.won
        )


def _is_less(chance: float, than: float) -> bool:
    return chance <= than - NOTICEABLY or chance == 0 < than


def _gains(better: Side, worse: Side) -> Iterator[Reason]:
    mine, theirs, prizes = better.facts, worse.facts, better.after.prizes
    if "sweeps" in mine and "sweeps" not in theirs:
        yield Reason(1, mine["sweeps"])
    won, lost = better.after.won, worse.after.won
    gain = sum(worth * ((card in won) - (card in lost)) for card, worth in prizes.items())
    if gain > 0:
        extra = tuple(card for card in prizes if card in won and card not in lost)
        yield Reason(gain, Fact("takes_prizes", extra))
    if "last_capture" in mine and not lost:
        yield Reason(A_CARD * len(better.after.left), mine["last_capture"])
    if (gain := better.haul() - worse.haul()) > A_CARD / 2:
        yield Reason(gain, mine["takes"], theirs.get("takes_nothing"))


def _builds(better: Side, worse: Side) -> Iterator[Reason]:
    built, other = better.facts.get("builds"), worse.facts.get("builds")
    risk, other_risk = better.chance("build_risk"), worse.chance("build_risk")
    other_count = other.count or 0 if other else len(worse.after.won) - 1
    if built and (extra := (built.count or 0) - other_count) > 0:
        yield Reason((1 - risk) * A_CARD * extra, built)
    prizes, secured = better.after.prizes, (*worse.after.won, *worse.built())
    if gathered := tuple(card for card in better.built() if card in prizes and card not in secured):
        weight = (1 - risk) * sum(prizes[card] for card in gathered)
        yield Reason(weight, Fact("builds_on_prizes", gathered))
    if _is_less(risk, other_risk):
        merit = Fact("less_build_risk", seat=better.after.follower, chance=risk)
        weight = 2 * A_CARD * other_count * (other_risk - risk)
        yield Reason(weight, better.facts.get("build_safe", merit), worse.facts["build_risk"])


def _tables_cleared(better: Side, worse: Side) -> Iterator[Reason]:
    seat, mine = better.after.follower, better.facts
    risk, other = better.chance("sweep_risk"), worse.chance("sweep_risk")
    if _is_less(risk, other) and "sweeps" not in mine:
        lessened = Fact("less_sweep_risk", seat=seat, chance=risk)
        merit = mine.get("no_sweep") or mine.get("sweep_cards_gone") or lessened
        yield Reason((1 + A_CAPTURE) * (other - risk), merit, worse.facts["sweep_risk"])
    if "ace_risk" in worse.facts and "ace_risk" not in mine:
        weight = 2 * A_CARD * len(worse.after.left) * worse.chance("ace_risk")
        yield Reason(weight, Fact("less_ace_risk", seat=seat), worse.facts["ace_risk"])


def _prizes_left(better: Side, worse: Side) -> Iterator[Reason]:
    seat, prizes = better.after.follower, better.after.prizes
    odds = {card: (better.chance_of_losing(card), worse.chance_of_losing(card)) for card in prizes}
    saved = {card: prizes[card] * (other - risk) for card, (risk, other) in odds.items()}
    card = max(saved, key=saved.__getitem__)
    risk, other = odds[card]
    if sum(saved.values()) > 0 and _is_less(risk, other):
        taken = Fact("takes_prizes", (card,)) if card in better.after.won else None
        merit = taken or Fact("less_prize_risk", (card,), seat=seat, chance=risk)
        yield Reason(saved[card], merit, Fact("prize_risk", (card,), seat=seat, chance=other))


def _cards_left(better: Side, worse: Side) -> Iterator[Reason]:
    mine, after, card = better.facts, better.after, worse.after.move.card or ""
    risk, other = better.chance("capture_risk"), worse.chance("capture_risk")
    if "nothing_to_take" in mine and other:
        yield Reason(A_CAPTURE * other, mine["nothing_to_take"], worse.facts["capture_risk"])
    elif risk and _is_less(risk, other):
        merit = Fact("less_capture_risk", seat=after.follower, chance=risk)
        yield Reason(A_CAPTURE * (other - risk), merit, worse.facts["capture_risk"])
    exposed = [
        each.move.card in each.left and suit(each.move.card or "") == each.counted_suit
        for each in (after, worse.after)
    ]
    if exposed == [False, True] and card not in (*after.prizes, after.move.card):
        yield Reason(OF_THE_COUNTED_SUIT / 2, Fact("keeps_counted", (card,)))


class FishingCoach(Coach):
    def aftermath(self, sight: Any, move: Move) -> Aftermath:
        raise NotImplementedError

    def facts(self, sight: Any, move: Move) -> list[Fact]:
        return fishing.facts(self.aftermath(sight, move))

    def reasons(self, sight: Any, found: Appraisal, other: Move) -> list[Reason]:
        sides = Side(self.aftermath(sight, found.move)), Side(self.aftermath(sight, other))
        topics = _gains, _builds, _tables_cleared, _prizes_left, _cards_left
        return [reason for topic in topics for reason in topic(*sides)]
