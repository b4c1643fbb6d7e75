"""Someone's function from a state to a move, run in a process of its own.

That way a function that hangs can be stopped, and one that crashes takes nothing else with it.
"""

import asyncio
import importlib
import importlib.util
import inspect
import multiprocessing
import os
import pkgutil
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Self

import msgspec

from .messages import BotState, State
from .moves import Move

USUAL_NAME = "choose"
LOADING_SECONDS = 120.0
MOVE_SECONDS = 10.0
MOVES_QUOTED = 8


class BotFailure(Exception):
    """The function could not be loaded, raised, hung or moved illegally. The text is the report."""


def names_a_function(text: str) -> bool:
    return ":" in text or text.endswith(".py") or os.sep in text


def failure(source: str, what: str, state: State) -> BotFailure:
    """A report of what the function did wrong, with the position in which it did it."""
    legal = " ".join(_json(move) for move in state.legal[:MOVES_QUOTED])
    more = len(state.legal) - MOVES_QUOTED
    return BotFailure(
        f"{source} {what}\n"
        f"  seat:  {state.seat}, in {state.room.game}\n"
        f"  view:  {_json(state.view)}\n"
        f"  legal: {legal}" + (f" and {more} more" if more > 0 else "")
    )


def illegal(source: str, move: Move, cause: str, state: State) -> BotFailure:
    return failure(source, f"played the illegal move {_json(move)}: {cause}", state)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class BotFunction:
    """`source` is `module:function`, `file.py:function`, or `file.py` for its `choose`."""

    def __init__(self, source: str, move_seconds: float = MOVE_SECONDS) -> None:
        self.source = source
        self._move_seconds = move_seconds
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(source, far_end), daemon=True)
        self._process.start()
        far_end.close()
        if trouble := self._receive(LOADING_SECONDS):
            self.close()
            raise BotFailure(f"cannot load {source}: it {trouble}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._process.kill()
        self._process.join()

    def choose(self, state: BotState) -> Move:
        """Wait for the function's move. Raises `BotFailure`."""
        self._pipe.send(state)
        answer = self._receive(self._move_seconds)
        if isinstance(answer, Move):
            return answer
        self.close()
        raise failure(self.source, str(answer), state)

    def _receive(self, seconds: float) -> Move | str | None:
        """A move, or what went wrong. It is None once the function has been loaded."""
        if not self._pipe.poll(seconds):
            return f"gave no answer within {seconds:g} seconds"
        try:
            answer: Move | str | None = self._pipe.recv()
        except (EOFError, ConnectionError):
            self._process.join()
            return f"ended its process, with status {self._process.exitcode}"
        return answer


def _serve(source: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What it prints must not spoil our output.
    sys.stdout = sys.stderr
    try:
        function = _load(source)
    except BotFailure as error:
        pipe.send(str(error))
        return
    except BaseException as error:
        pipe.send(_raised(error))
        return
    pipe.send(None)
    with asyncio.Runner() as runner:
        while True:
            try:
                state = pipe.recv()
            except EOFError:
                return
            pipe.send(_answer(function, state, runner))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _load(source: str) -> Callable[[BotState], Any]:
    place, _, name = source.rpartition(":")
    if not place or not name.isidentifier():
        place, name = source, USUAL_NAME
    _answer_to_small_package_name()
    module = (
        _import_file(Path(place)) if place.endswith(".py") or os.sep in place else _import(place)
    )
    function: Callable[[BotState], Any] | None = getattr(module, name, None)
    if not callable(function):
        raise BotFailure(f"has no function called {name}")
    return function


def _answer_to_small_package_name() -> None:
    """Make `sobremesa_client` these very modules, even if the small package is installed too.

    A module that is loaded twice has two of each class, and their instances are never equal.
    """
    ours = __name__.partition(".")[0]
    package = sys.modules["sobremesa_client"] = sys.modules[ours]
    for each in pkgutil.iter_modules(package.__path__):
        module = importlib.import_module(f"{ours}.{each.name}")
        sys.modules[f"sobremesa_client.{each.name}"] = module


def _import(name: str) -> object:
    sys.path.insert(0, str(Path.cwd()))
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name and f"{name}.".startswith(f"{error.name}."):
            raise BotFailure("is not a module that can be imported from here") from None
        raise


def _import_file(path: Path) -> object:
    spec = importlib.util.spec_from_file_location(f"bot_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise BotFailure("is not a Python file that exists")
    sys.path.insert(0, str(path.resolve().parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _answer(
    function: Callable[[BotState], Any], state: BotState, runner: asyncio.Runner
) -> Move | str:
    try:
        result = function(state)
        if inspect.iscoroutine(result):
            result = runner.run(result)
    except BaseException as error:
        return _raised(error)
    try:
        return msgspec.convert(msgspec.to_builtins(result), Move)
    except (TypeError, ValueError):
        return f"returned {result!r:.200}, which is not a move"


def _raised(error: BaseException) -> str:
    """The traceback, from the first line that is the author's own."""
    frames = error.__traceback__
    while frames and _is_machinery(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames)
    return f"raised an exception\n{''.join(lines).rstrip()}"


def _is_machinery(file: str) -> bool:
    return file == __file__ or "importlib" in file or f"{os.sep}asyncio{os.sep}" in file
