"""What must happen does, although nobody is connected, a node dies or a bot goes wrong."""

import pytest
from msgspec.structs import replace

from protocol import messages as m
from protocol.moves import Move
from server import metrics
from server.bots.medium.editions import EDITIONS, LATEST
from server.durations import DAY, HOUR
from server.rooms.machine.notices import MatchEnded
from server.rooms.runtime.live_room import LiveRoom
from server.store.base import Unavailable
from tests.house import play_out

SHORT = {"max_deals": 1}


def failures(work):
    return metrics.REGISTRY.get_sample_value("sobremesa_failures_total", {"work": work}) or 0


async def restart(house, down_for=0):
    await house.nodes.pop().stop()
    house.clock.time += down_for
    await house.node()
    await house.wait(2)


async def test_a_bot_answers_at_a_slow_table_after_the_page_is_closed(house):
    await house.node(bot_delay=5)
    code, _, (table,) = await house.table(people=1, slow=True)
    await house.wait(11)
    state = await table.until(lambda state: state.legal)
    await table.move(state, state.legal[0])
    await house.leave(table)
    await house.wait(1)
    match = (await house.stored(code)).play.match
    assert (match.to_move(), len(match.deal.hands[0])) == ((0,), 2)
    assert house.services.rooms.live == {}


async def test_a_slow_turn_runs_out_on_another_node_and_not_while_the_server_was_down(house):
    code, _, tables = await house.table(slow=True, turn_seconds=300)
    for table in tables:
        await house.leave(table)
    await house.wait(60)
    before = (await house.stored(code)).play.match
    await restart(house, down_for=DAY)
    await house.wait(200)
    assert (await house.stored(code)).play.match == before
    await house.wait(110)
    assert (await house.stored(code)).play.match.to_move() != before.to_move()


async def test_what_is_owed_is_delivered_by_the_next_node(house, monkeypatch):
    code, (host,), (table,) = await house.table(people=1, options=SHORT)

    async def fail(room):
        raise Unavailable("this node is about to die")

    monkeypatch.setattr(house.services.rooms.listeners, "deliver", fail)
    while not (room := await house.stored(code)).owed:
        state = await table.until(lambda state, room=room: state.version >= room.version)
        await table.move(state, state.legal[0])
    await house.leave(table)
    await restart(house)
    heard = []

    async def listen(room, ended):
        heard.append(ended)

    house.services.rooms.listeners.subscribe(MatchEnded, listen)
    await house.wait(40)
    assert heard == [MatchEnded(room.play.id)]
    assert (await house.get("/me", await house.api(token=host.token)))["games"]["escoba"][
        "played"
    ] == 1
    assert (await house.stored(code)).owed == ()


async def test_a_bots_illegal_move_is_logged_and_counted_and_the_table_plays_on(
    small_house, monkeypatch, caplog
):
    monkeypatch.setitem(EDITIONS, LATEST, lambda sight, seed: Move(card="no card"))
    before = failures("bot")
    _, _, (table,) = await small_house.table(people=1, options=SHORT)
    (end,) = await play_out(table)
    assert (end.room.phase, failures("bot") - before) == ("finished", 18)
    assert "was refused" in caplog.text
    assert "no card" not in caplog.text


async def test_a_reminder_that_fails_is_counted_and_comes_back(small_house, monkeypatch):
    house = small_house
    code, _, (table,) = await house.table(people=1, start=False)
    await house.leave(table)
    with monkeypatch.context() as patch:

        async def fail(self):
            raise Unavailable("down")

        patch.setattr(LiveRoom, "refresh", fail)
        before = metrics.REGISTRY.get_sample_value("sobremesa_store_failures_total")
        await house.skip(25 * HOUR)
        assert metrics.REGISTRY.get_sample_value("sobremesa_store_failures_total") > before
    await house.wait(20)
    assert await house.stored(code) is None


@pytest.mark.parametrize("then", ["silence", "another change"])
async def test_a_line_of_chat_arrives_although_the_message_between_nodes_was_lost(
    shared_house, monkeypatch, then
):
    house = shared_house
    for _ in range(2):
        await house.node()
    code, (_, friend), (host, _) = await house.table(start=False)
    raw, store = await house.socket(code, friend), house.nodes[0].services.store
    commit = store.commit
    with monkeypatch.context() as patch:
        patch.setattr(store, "commit", lambda write: commit(replace(write, channels=())))
        await host.send(m.Chat("c", "hello"))
    await (house.wait(5) if then == "silence" else host.send(m.React("r", "wow")))
    assert [line["text"] for line in (await raw.next("state"))["chat"]] == ["hello"]
