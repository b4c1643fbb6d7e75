"""Reading a state's plain view and events as the types that the engine made them from."""

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from protocol import views
from protocol.messages import State
from server.engine.games import GAMES
from tests.engine.tables import positions_of
from tests.rooms.machine.driver import table


@pytest.fixture
def state():
    return convert(to_builtins(table("Ana").state("Ana")), State)


@pytest.mark.parametrize("game", GAMES)
def test_a_client_reads_the_very_view_and_events_that_the_engine_made(game, state):
    for match, seat, move in positions_of(game, 0):
        after, events = match.apply(seat, move)
        shown = replace(state, view=to_builtins(after.view(seat)), events=to_builtins(events))
        assert views.view_of(shown, GAMES[game].view) == after.view(seat)
        assert views.events_of(shown) == list(events)


def with_a_new_field(value):
    if isinstance(value, dict):
        return {name: with_a_new_field(each) for name, each in value.items()} | {"new": 1}
    return list(map(with_a_new_field, value)) if isinstance(value, list | tuple) else value


@pytest.mark.parametrize("game", GAMES)
def test_what_a_later_server_adds_is_ignored_at_any_depth(game, state):
    for match, seat, move in positions_of(game, 0):
        after, events = match.apply(seat, move)
        view, told = with_a_new_field(to_builtins([after.view(seat), events]))
        later = replace(state, view=view, events=[*told, {"type": "new"}])
        assert views.view_of(later, GAMES[game].view) == after.view(seat)
        assert views.events_of(later) == list(events)


def test_the_wrong_kind_of_view_names_the_game(state):
    with pytest.raises(ValueError, match="escoba has no TrickView"):
        views.view_of(state, views.TrickView)
