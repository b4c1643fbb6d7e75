"""Keeping a deal's public events from the states of a socket, and noticing when some are missed."""

from copy import deepcopy
from typing import get_args

from msgspec.structs import astuple

from .api import DealHistory
from .events import RoomEvent, TakenBack
from .messages import BotState, State
from .views import Dealt, GameEvent

_OF_THE_GAME = {kind.__struct_config__.tag for kind in get_args(GameEvent)}
_BESIDE_THE_GAME = {
    kind.__struct_config__.tag for kind in get_args(RoomEvent) if kind is not TakenBack
}
_DEALT = Dealt.__struct_config__.tag


def with_history(state: State, events: list[dict[str, object]]) -> BotState:
    """The events are copied, so a function may do as it likes with them."""
    return BotState(*astuple(state), history=deepcopy(events))


class History:
    """It asks nothing of the server until it has missed something."""

    def __init__(self) -> None:
        self.events: list[dict[str, object]] | None = None
        """Those of the latest state's deal, or None while some may be missing."""
        self.gaps = 0
        """How many states have not followed on from the one before."""
        self._latest: State | None = None

    def hear(self, state: State) -> None:
        before, self._latest = self._latest, state
        events = [each for each in state.events if each["type"] not in _BESIDE_THE_GAME]
        if before is None or not _follows(before, state, events):
            self.events = None
            self.gaps += 1
        elif events and events[0]["type"] == _DEALT:
            self.events = deepcopy(events)
        elif self.events is not None:
            self.events += deepcopy(events)

    def mend(self, fetched: DealHistory, gaps_when_asked: int) -> bool:
        """Take the server's list, unless it is older or newer than the latest state."""
        state = self._latest
        if state is None or state.view is None or self.gaps != gaps_when_asked:
            return False
        # The turn stays the same while others choose their passes.
        if (fetched.turn, fetched.to_move) != (state.turn, state.view["to_move"]):
            return False
        self.events = fetched.events
        return True


def _follows(before: State, state: State, events: list[dict[str, object]]) -> bool:
    """Whether adding those events is certain to be all that has happened to the cards."""
    # A state brings the chat when its connection is new, or has missed something.
    if state.version != before.version + 1 or state.chat is not None:
        return False
    # A node that reads a change from the store, and not from another node, has no events for it.
    if not events:
        return state.view == before.view
    return all(each["type"] in _OF_THE_GAME for each in events)
