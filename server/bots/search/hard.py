"""The hard level, and the sampler yardstick."""

import os
import zlib
from pkgutil import resolve_name
from typing import Protocol

from filelock import FileLock

from protocol.moves import Move
from server.bots import quick
from server.bots.search.interpreter import Runner, interpreted, native
from server.bots.search.jit import CACHE, reseed
from server.bots.search.successive_elimination import Trials
from server.engine.game import Sight
from server.engine.games import GAMES
from server.engine.match import Match, Rules

# Numba keeps each installation's code apart, so one installation need not wait for another.
LOCK = CACHE / f"compiling-{zlib.crc32(os.fsencode(__file__)):08x}.lock"


class Search(Trials, Protocol):
    """Made from a sight, whether the match or only the deal is at stake, and a `Runner`."""

    def best_candidate(self, effort: float = 1.0) -> int: ...

    def at_a_glance(self) -> Move:
        """A good move for so little work that it can be found without compiled code."""

    def sampled(self, worlds: int) -> Move: ...


def _search(sight: Sight, for_the_match: bool = True, run: Runner = native) -> Search | None:
    path = GAMES[sight.game].search
    return resolve_name(path)(sight, for_the_match, run) if path else None


def new_search(sight: Sight, seed: int, for_the_match: bool = True) -> Search | None:
    """None if there is nothing to choose, or no search for this game."""
    if len(sight.legal) == 1:
        return None
    reseed(seed & 0xFFFFFFFF)
    return _search(sight, for_the_match)


def hard(sight: Sight, seed: int, effort: float = 1.0) -> Move:
    """The hard move. An `effort` below 1 spends about that share of the usual work."""
    search = new_search(sight, seed)
    return search.moves[search.best_candidate(effort)] if search else quick.medium(sight, seed)


def unsearched(sight: Sight, seed: int) -> Move:
    """Hard's move while its search is being compiled: what its network likes best."""
    search = _search(sight, run=interpreted)
    return search.at_a_glance() if search else quick.medium(sight, seed)


def sampler(worlds: int, sight: Sight, seed: int) -> Move:
    search = new_search(sight, seed)
    return search.sampled(worlds) if search else quick.medium(sight, seed)


def compile_game(name: str) -> None:
    """Compile a game's search, or load it compiled. One process at a time, so it is done once."""
    game = GAMES[name]
    with FileLock(LOCK):
        # A preset for particular tables, as Scopone is, may have a search of its own.
        for preset in (game.presets[0], *(each for each in game.presets if each.seats)):
            rules = Rules.of(name, (preset.seats or game.seats)[0], preset.options)
            match, _ = Match.start(rules, 0, rules.shuffled(b"warm up"))
            while seats := match.to_move():
                sight = match.sight(seats[0])
                move = sight.legal[0] if seats[0] else hard(sight, 0, effort=0)
                match, _ = match.apply(seats[0], move)


def warm_up() -> None:
    for name in GAMES:
        compile_game(name)
