"""A bot's function gets every public event of the deal, whatever its socket has missed."""

import asyncio
import random

import pytest
from msgspec import json
from msgspec.structs import replace

from protocol import messages
from protocol.api import DealHistory
from protocol.calls import Caller
from server.bots.arena import Contest, Contestant, play_set
from server.commands.arena_functions import state_in
from server.engine.games import GAMES
from server.engine.match import Rules
from server.engine.record import Record, replay
from server.rooms.machine import starting
from server.web.outbox import Outbox
from tests.engine.tables import cards_in, hidden_from, random_rules
from tests.house import eventually


@pytest.fixture
def fetches(monkeypatch):
    """Counts the requests for a history. `meanwhile` happens before the next is answered."""
    call = Caller.call

    class Fetches:
        count, meanwhile = 0, None

    async def counted(self, method, path, reply, body=None):
        answer = await call(self, method, path, reply, body)
        if reply is DealHistory:
            Fetches.count += 1
            happening, Fetches.meanwhile = Fetches.meanwhile, None
            if happening:
                await happening()
        return answer

    monkeypatch.setattr(Caller, "call", counted)
    return Fetches


def in_the_arena(rules, seed):
    """Each decision of one match: its position, the function's history, and the move made."""
    rng, decisions = random.Random(seed), []

    def choose(position):
        state = state_in(position)
        move = rng.choice(state.legal)
        if position.match_id == "0-0":
            decisions.append((position, state.history, move))
        return move

    play_set(Contest(rules, "own", "own", True, seed), 0, {"own": Contestant(choose)})
    return decisions


def deal_as_in(decisions, monkeypatch):
    """Make the next match at a real table have the arena's first dealer and cards."""
    rules, start = decisions[0][0].rules, starting.start
    seeds = dict.fromkeys(position.deal_seed for position, _, _ in decisions)
    decks = iter([rules.shuffled(seed) for seed in seeds])
    monkeypatch.setattr(Rules, "shuffled", lambda *_: next(decks))

    def with_dealer_0(room, context):
        lots = iter([bytes(32)])
        draw = context.new_seed
        return start(room, replace(context, new_seed=lambda: next(lots, None) or draw()))

    monkeypatch.setattr(starting, "start", with_dealer_0)


def garble_states(monkeypatch):
    """Now and then a state loses its events, as when a node misses another's message."""
    show = Outbox.show

    def garbled(self, snapshot, events):
        show(self, snapshot, events if snapshot.room.version % 29 else ())

    monkeypatch.setattr(Outbox, "show", garbled)


async def caught_up(house, code, table):
    version = (await house.stored(code)).version
    await table.until(lambda state: state.version >= version)


async def decision_of(house, code, table):
    await caught_up(house, code, table)
    return await table.decision()


async def cut_off(house, code, table):
    """Close its socket from the server's side, and wait until the client is back."""
    before = table.state
    room = await house.stored(code)
    player = room.seats[before.seat].player
    for outbox in house.services.rooms.live[code].subscribers:
        if outbox.guest.player == player:
            outbox.rewind()
    await eventually(lambda: table.state is not before and table.state.chat is not None)


@pytest.mark.parametrize("game", GAMES)
async def test_at_every_decision_the_arena_and_a_table_give_the_same_public_history(
    small_house, monkeypatch, fetches, game
):
    house, rng = small_house, random.Random(game)
    rules = random_rules(rng, game, 4)
    deals = 2 if game == "escoba" else 1
    rules = Rules.of(game, 4, rules.options | {"max_deals": deals, "target": 99})
    decisions = in_the_arena(rules, seed=1)
    deal_as_in(decisions, monkeypatch)
    code, _, tables = await house.table(game, 4, people=4, options=rules.options)
    garble_states(monkeypatch)
    for position, history, move in decisions:
        table = tables[position.seat]
        await caught_up(house, code, table)
        if rng.random() < 0.03:
            await cut_off(house, code, table)
        if rng.random() < 0.1:
            await table.send(messages.Chat(table.new_id(), "Hello"))
        state = await decision_of(house, code, table)
        assert state.history == history
        assert not cards_in(history) & hidden_from(position.match.deal, None)
        await table.move(state, move)
        for event in (*state.history, *state.events):
            event.clear()
        state.history.clear()
    assert fetches.count > 0


async def test_a_bot_that_misses_nothing_asks_for_nothing_through_deals_and_a_rematch(
    small_house, fetches
):
    house, histories = small_house, []
    _, _, (table,) = await house.table("escoba", 4, people=1, options={"max_deals": 2})

    async def choose(state):
        histories.append(state.history)
        return state.legal[0]

    for _ in range(2):
        histories.clear()
        match = (await table.play(choose)).room.match
        record = json.decode(json.encode(await house.get(f"/matches/{match}")), type=Record)
        so_far, expected = [], []
        for step in replay(record):
            so_far = [*(so_far if step.move else []), *step.events]
            if 0 in step.match.to_move():
                expected.append(json.decode(json.encode(so_far)))
        assert histories == expected
        await table.send(messages.Rematch(table.new_id()))
        await table.until(lambda state, match=match: state.room.match != match)
    assert fetches.count == 0


async def test_a_move_that_is_taken_back_leaves_the_history(small_house):
    house = small_house
    code, _, tables = await house.table()
    mover, other = sorted(tables, key=lambda table: not table.state.legal)
    before = await mover.decision()
    await mover.move(before, before.legal[0])
    assert len((await decision_of(house, code, other)).history) == len(before.history) + 1
    await mover.send(messages.TakeBack("ask"))
    await other.send(messages.AnswerTakeBack("yes", True))
    assert (await decision_of(house, code, mover)).history == before.history


async def test_a_bot_that_is_seated_in_mid_deal_at_a_locked_table_has_the_whole_deal(house):
    code, (guest,), (host,) = await house.table("hearts", 4, people=1)
    for _ in range(3):
        state = await decision_of(house, code, host)
        await host.move(state, state.legal[0])
    known = (await decision_of(house, code, host)).history
    late = await house.join(await house.guest(), code)
    await host.send(messages.SetTable("lock", locked=True))
    await host.send(messages.Leave("leave"))
    await host.send(messages.GiveSeat("give", 0, late.state.person))
    state = await decision_of(house, code, late)
    public = (await house.get(f"/rooms/{code}/history", guest))["events"]
    assert (state.history, state.history[: len(known)]) == (public, known)


async def test_a_fetched_history_that_the_socket_has_overtaken_is_fetched_again(
    small_house, fetches
):
    house = small_house
    code, _, (table, other, *_) = await house.table("hearts", 4, people=4)
    await cut_off(house, code, table)

    async def another_passes():
        await other.move(other.state, other.state.legal[0])
        await caught_up(house, code, table)

    fetches.meanwhile = another_passes
    assert (await table.decision()).history[1:] == [{"type": "chose", "seat": 1}]


async def test_a_fetched_history_that_is_ahead_of_the_socket_waits_for_its_merged_states(
    small_house, monkeypatch, fetches
):
    house = small_house
    code, _, (table, *others) = await house.table("hearts", 4, people=4)
    await cut_off(house, code, table)
    player, show, held = (await house.stored(code)).seats[0].player, Outbox.show, []

    def hold(self, snapshot, events):
        if self.guest.player == player:
            held.append((self, snapshot, events))
        else:
            show(self, snapshot, events)

    async def release():
        show(*held[-1][:2], [event for _, _, events in held for event in events])

    monkeypatch.setattr(Outbox, "show", hold)
    for other in others[:2]:
        await other.move(other.state, other.state.legal[0])
    fetches.meanwhile = release
    state = await table.decision()
    assert [event["seat"] for event in state.history[1:]] == [1, 2]
    assert state.view["to_move"] == [0, 3]


async def test_a_request_that_a_frozen_node_never_answers_is_made_again(small_house, monkeypatch):
    house, call = small_house, Caller.call
    code, _, (table, *_) = await house.table("hearts", 4, people=4)
    await cut_off(house, code, table)
    usual, table.heartbeat = table.heartbeat, 0

    async def frozen(*_):
        monkeypatch.setattr(Caller, "call", call)
        table.heartbeat = usual
        await asyncio.Event().wait()

    monkeypatch.setattr(Caller, "call", frozen)
    assert [event["type"] for event in (await table.decision()).history] == ["dealt"]
