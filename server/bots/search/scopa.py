"""Search in Scopa, and in Scopone, whose hands are too large to be weighed one by one."""

from functools import cached_property

import numpy as np

from server.bots.search import capture_rules as rules
from server.bots.search.capture import CaptureSearch
from server.bots.search.interpreter import Runner, native
from server.bots.search.jit import Floats, Ints
from server.bots.search.scopone_worlds import SEATS, Chain, begin, try_moves
from server.bots.search.successive_elimination import successive_elimination
from server.engine.capture import CaptureSight
from server.engine.fishing import HAND

TRIES_A_DECISION = 400
WARM_UP_STEPS = 100
MOVES_TRIED = 4
WORLDS_TO_SEE_A_SWEEP = 60


class ScopaSearch(CaptureSearch):
    scopa = True


class ScoponeSearch(ScopaSearch):
    def __init__(
        self, sight: CaptureSight, for_the_match: bool = True, run: Runner = native
    ) -> None:
        super().__init__(sight, for_the_match, run)
        self.budget = TRIES_A_DECISION

    @cached_property
    def chain(self) -> Chain:
        hand_size = self.sight.hand_size
        chain = Chain(
            turns=np.zeros(SEATS, np.int64),
            before=np.zeros((SEATS, hand_size, rules.POSITION), np.int64),
            made=np.zeros((SEATS, hand_size), np.int64),
            world=self.root.copy(),
            odds=np.zeros((SEATS, 2)),
        )
        for position, move in zip(self.history, self.made, strict=False):
            seat = position[rules.MOVER]
            chain.before[seat, chain.turns[seat]] = position
            chain.made[seat, chain.turns[seat]] = move
            chain.turns[seat] += 1
        sizes = np.array(self.sight.view.hand_sizes)
        begin(self.setup, self.net, chain, self.unseen, sizes, WARM_UP_STEPS, self.rows[0])
        return chain

    def outcomes(self, candidates: Ints, worlds: int) -> Floats:
        results, tried = np.empty((worlds, len(candidates))), self.tried[candidates]
        try_moves(
            self.setup,
            self.net,
            self.stakes,
            self.chain,
            tried,
            self.line[0],
            self.rows[0],
            results,
        )
        return results

    def best_candidate(self, effort: float = 1.0) -> int:
        likely = np.argsort(-self.values(), kind="stable")[:MOVES_TRIED]
        return successive_elimination(self, likely, effort, WORLDS_TO_SEE_A_SWEEP)


def search_for(
    sight: CaptureSight, for_the_match: bool = True, run: Runner = native
) -> ScopaSearch:
    return (ScoponeSearch if sight.hand_size > HAND else ScopaSearch)(sight, for_the_match, run)
