"""The coach's one measure, which hints and reviews share. Nothing here is compiled.

It depends only on what the seat knows of the deal: the seeds are fixed, the effort is full, and
the totals of the match play no part. So a position has one answer, wherever it is asked about.
"""

import numpy as np
from msgspec.structs import replace

from protocol.moves import Move
from server.bots import quick
from server.bots.coach.luck import play_out
from server.bots.coach.questions import Appraisal, Judge, PlayOut, Question, Shift
from server.bots.search.hard import Search, new_search
from server.bots.search.jit import Floats
from server.bots.search.tricks import TrickSearch
from server.engine.game import BySeat, Sight

CHOOSING_SEED, COMPARING_SEED = 0, 1
"""Moves are compared in fresh worlds, since the winner of a search was partly lucky in its own."""
SURE = 2.5  # standard errors
WORTH_A_WORD = 0.05
MOVES_SCREENED = 10
MOVES_COMPARED = 3
FEWEST_WORLDS = 16
MARK = 10_000
"""A score that no deal reaches, by which one kind of ending is told from the rest."""


def answer(question: Question) -> Appraisal | list[BySeat]:
    if isinstance(question, PlayOut):
        return [play_out(question.match, seed) for seed in question.seeds]
    sight = question.sight
    search = new_search(sight, CHOOSING_SEED, for_the_match=False)
    if search is None:
        return Appraisal(quick.medium(sight, CHOOSING_SEED))
    choice = Choice(sight, search)
    return choice.judged(question.made) if isinstance(question, Judge) else choice.explained()


class Choice:
    """The move that the coach would make."""

    def __init__(self, sight: Sight, search: Search) -> None:
        self._sight, self._search = sight, search
        self._candidate = search.best_candidate()
        self._tries = search.budget // 2
        self._declined: Move | None = None
        if not (self.move.take or self.move.build) and any(each.take for each in sight.legal):
            # A capture that is as good as leaving a card is the easier advice to believe.
            captures = [each for each in self._others() if each.take]
            capture = self._ranked(captures[:MOVES_SCREENED])[0]
            if self._against(capture)[0]:
                self._declined = capture
            else:
                self._candidate = search.moves.index(capture)

    @property
    def move(self) -> Move:
        return self._search.moves[self._candidate]

    def judged(self, made: Move) -> Appraisal:
        if made == self.move:
            return Appraisal(made)
        margin, plan = self._against(made)
        return self._appraisal(plan, margin) if margin else Appraisal(self.move, made)

    def explained(self) -> Appraisal:
        if self.move.passed:
            return self._explained_pass(self.move.passed)
        # Whoever is told to pass up a capture wants to know what is wrong with it.
        margin, plan = self._against(self._declined or self._tempting())
        return self._appraisal(plan, margin)

    def _explained_pass(self, cards: tuple[str, ...]) -> Appraisal:
        """Against the passes that keep one of its cards and send another instead."""

        def kept(other: Move) -> list[str]:
            return [card for card in cards if card not in (other.passed or ())]

        ranked = self._ranked([each for each in self._sight.legal if len(kept(each)) == 1])
        found = {
            card: self._against(next(each for each in ranked if kept(each) == [card]))
            for card in cards
        }
        margin, plan = max(found.values())
        keeping = tuple((card, cost) for card, (cost, _) in found.items())
        return replace(self._appraisal(plan, margin), keeping=keeping)

    def _others(self) -> list[Move]:
        """The most obvious first."""
        others = [each for each in self._sight.legal if each != self.move]
        return sorted(others, key=quick.opinion(self._sight), reverse=True)

    def _tempting(self) -> Move:
        """The obvious move or one of the next best, and by choice one that is clearly worse."""
        others = self._others()[:MOVES_SCREENED]
        if len(others) == 1:
            return others[0]
        results = self._results([self.move, *others])
        gaps = results[:, :1] - results[:, 1:]
        places = list(dict.fromkeys([0, *np.argsort(gaps.mean(axis=0), kind="stable")]))
        worse = (n for n in places[:MOVES_COMPARED] if _sure(gaps[:, n]) >= WORTH_A_WORD)
        return others[next(worse, 0)]

    def _plans(self, move: Move) -> list[int]:
        return [candidate for candidate, first in enumerate(self._search.moves) if first == move]

    def _results(self, moves: list[Move]) -> Floats:
        """A column for each move, followed by its best plan, and a row for each new world."""
        plans = [self._plans(move) for move in moves]
        results = _tried(self._search, np.concatenate(plans).tolist(), self._search.budget)
        columns = np.split(results, np.cumsum([len(each) for each in plans])[:-1], axis=1)
        return np.column_stack([each[:, each.mean(axis=0).argmax()] for each in columns])

    def _ranked(self, moves: list[Move]) -> list[Move]:
        if len(moves) == 1:
            return moves
        return [moves[n] for n in np.argsort(-self._results(moves).mean(axis=0), kind="stable")]

    def _afresh(self) -> Search:
        """A search that nothing has used, so that what was asked before changes no answer."""
        search = new_search(self._sight, COMPARING_SEED, for_the_match=False)
        assert search is not None
        return search

    def _against(self, other: Move) -> tuple[float, int]:
        """The points by which `other` is clearly worse, or 0; and its best plan."""
        plans = self._plans(other)
        results = _tried(self._afresh(), [self._candidate, *plans], self._tries)
        best = int(results[:, 1:].mean(axis=0).argmax())
        margin = _sure(results[:, 0] - results[:, 1 + best])
        return round(margin, 2) if margin >= WORTH_A_WORD else 0.0, plans[best]

    def _appraisal(self, plan: int, margin: float) -> Appraisal:
        found = Appraisal(self.move, self._search.moves[plan], margin)
        if not isinstance(self._search, TrickSearch):
            return found
        if sum(map(bool, self._search.sight.view.penalties)) > 1:
            return found
        search = self._afresh()
        assert isinstance(search, TrickSearch)
        # The imagined players never look at these scores, so they play as they always do.
        marked = search.setup._replace(all_penalties=MARK, all_penalties_others=-MARK, envy=0.0)
        search.setup = marked
        results = _tried(search, [self._candidate, plan], self._tries)
        mine, theirs = ((sign * results > MARK / 2).astype(np.float64) for sign in (1, -1))
        return replace(found, takes_all=_shift(mine), rival_takes_all=_shift(theirs))


def _tried(search: Search, candidates: list[int], tries: int) -> Floats:
    return search.outcomes(np.array(candidates), max(FEWEST_WORLDS, tries // len(candidates)))


def _sure(gaps: Floats) -> float:
    """The mean, or 0 if that could be chance."""
    mean = float(gaps.mean())
    return mean if abs(mean) > SURE * gaps.std() / np.sqrt(len(gaps)) else 0.0


def _shift(happened: Floats) -> Shift:
    after_move, after_other = happened.mean(axis=0).tolist()
    return Shift(after_move, after_other if _sure(happened[:, 0] - happened[:, 1]) else after_move)
