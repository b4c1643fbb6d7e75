"""The search's figures for the coach. Nothing here is compiled."""

import numpy as np
from msgspec.structs import replace

from protocol.moves import Move
from server.bots import quick
from server.bots.coach.luck import play_out
from server.bots.coach.questions import Appraisal, Appraise, Judge, PlayOut, Question
from server.bots.search.hard import SURE, Search, new_search, regret
from server.bots.search.interpreter import interpreted
from server.bots.search.jit import Floats
from server.bots.search.trick_worlds import envious
from server.bots.search.tricks import TrickSearch
from server.engine.game import BySeat

MOVES_SCREENED = 10
MOVES_COMPARED = 3
FEWEST_WORLDS = 16


def answer(question: Question) -> Appraisal | list[BySeat]:
    if isinstance(question, PlayOut):
        return [play_out(question.match, seed) for seed in question.seeds]
    search = new_search(question.sight, question.seed, for_the_match=False)
    if search is None:
        return Appraisal()
    if isinstance(question, Judge):
        better, loss = regret(question.sight, question.move, question.seed)
        return Appraisal(better, -loss, (), _chance_of_all(search, better)) if loss else Appraisal()
    found = (_appraise_pass if question.move.passed else _appraise)(search, question)
    return replace(found, chance_of_all=_chance_of_all(search, question.move))


def _chance_of_all(search: Search, move: Move) -> float:
    """The share of imagined deals in which the move ends with its seat taking every penalty."""
    if not isinstance(search, TrickSearch):
        return 0.0
    setup = search.setup
    mine, others = setup.all_penalties, (setup.seats - 1) * setup.all_penalties_others
    bonus, worth = setup.bonus_points if setup.bonus_card else 0, interpreted(envious)
    prizes = [worth(setup, mine + bonus, others), worth(setup, mine, others + bonus)]
    return float(
        np.isclose(_results(search, [move], search.budget // 2), prizes).any(axis=1).mean()
    )


def _appraise(search: Search, question: Appraise) -> Appraisal:
    """Against the obvious move or the next best, and by choice one that is clearly worse."""
    sight, move = question.sight, question.move
    others = [each for each in sight.legal if each != move]
    others.sort(key=lambda each: -quick.HEURISTICS[sight.game].value(sight, each))
    ranked = _ranked(search, others[:MOVES_SCREENED])
    # Whoever is told to pass up a capture wants to know what is wrong with it.
    declined = [each for each in ranked if each.take and not (move.take or move.build)]
    rivals = declined[:1] or list(dict.fromkeys([others[0], *ranked]))[:MOVES_COMPARED]
    margins = _margins(search, move, rivals)
    place = next((place for place, margin in enumerate(margins) if margin > 0), 0)
    return Appraisal(rivals[place], margins[place]) if margins[place] >= 0 else Appraisal()


def _appraise_pass(search: Search, question: Appraise) -> Appraisal:
    """Against the passes that keep one of its cards and send another instead."""
    cards = question.move.passed or ()

    def kept(other: Move) -> list[str]:
        return [card for card in cards if card not in (other.passed or ())]

    ranked = _ranked(search, [each for each in question.sight.legal if len(kept(each)) == 1])
    rivals = [next(each for each in ranked if kept(each) == [card]) for card in cards]
    margins = _margins(search, question.move, rivals)
    place = int(np.argmax(margins))
    return Appraisal(rivals[place], margins[place], tuple(zip(cards, margins, strict=True)))


def _plans(search: Search, move: Move) -> list[int]:
    return [candidate for candidate, first in enumerate(search.moves) if first == move]


def _results(search: Search, moves: list[Move], tries: int = 0) -> Floats:
    """A column for each move and a row for each new world. A move is followed by its best plan."""
    plans = [_plans(search, move) for move in moves]
    tried = np.concatenate(plans)
    results = search.outcomes(tried, max(FEWEST_WORLDS, (tries or search.budget) // len(tried)))
    columns = np.split(results, np.cumsum([len(each) for each in plans])[:-1], axis=1)
    return np.column_stack([each[:, each.mean(axis=0).argmax()] for each in columns])


def _ranked(search: Search, moves: list[Move]) -> list[Move]:
    if len(moves) == 1:
        return moves
    return [moves[n] for n in np.argsort(-_results(search, moves).mean(axis=0), kind="stable")]


def _margins(search: Search, move: Move, rivals: list[Move]) -> list[float]:
    results = _results(search, [move, *rivals])
    return _sure(results[:, :1] - results[:, 1:])


def _sure(gaps: Floats) -> list[float]:
    """The mean of each column, or 0 where that could be chance."""
    means, errors = gaps.mean(axis=0), gaps.std(axis=0) / np.sqrt(len(gaps))
    return [float(mean) for mean in np.where(abs(means) > SURE * errors, means, 0)]
