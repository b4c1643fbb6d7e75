"""What happens as time passes: pauses, absences, the turn clock and expiry."""

import pytest

from protocol import messages
from server.durations import DAY, HOUR, MINUTE
from tests.house import play_out


async def advance_to(house, code, tables, wanted):
    while not wanted((room := await house.stored(code)).play.match):
        table = tables[room.play.match.to_move()[0]]
        state = await table.until(lambda state, room=room: state.version >= room.version)
        await table.move(state, state.legal[0])


async def test_bots_pause_before_they_move(small_house):
    house = small_house
    await house.node(bot_delay=1)
    code, _, _ = await house.table("peppa", 4, people=1)
    await house.wait(1.9)
    assert (await house.stored(code)).play.match.to_move() == (0, 1, 2, 3)
    await house.wait(0.2)
    assert (await house.stored(code)).play.match.to_move() == (0,)


async def test_a_bot_answers_a_move_at_a_table_that_was_waiting_only_for_a_person(small_house):
    house = small_house
    await house.node(bot_delay=1)
    code, _, tables = await house.table(people=1)
    for _ in range(2):
        await house.wait(5)
        await advance_to(house, code, tables, lambda match: match.to_move() == (1,))
        await house.wait(5)
        assert (await house.stored(code)).play.match.to_move() == (0,)


@pytest.mark.parametrize("ready", [False, True])
async def test_the_next_deal_follows_after_a_pause_or_once_all_have_read_the_score(
    small_house, ready
):
    house = small_house
    await house.node(bot_delay=1)
    code, _, tables = await house.table()
    await advance_to(house, code, tables, lambda match: match.between_deals)
    await tables[0].send(messages.Ready("r"))
    await house.wait(9)
    assert (await house.stored(code)).play.match.between_deals
    await (tables[1].send(messages.Ready("r")) if ready else house.wait(1.1))
    await tables[0].until(lambda state: state.view["deal"] == 1)


PHASES = {
    "the pass": lambda match: True,
    "a trick": lambda match: len(match.deal.played) == 6,
    "between deals": lambda match: match.between_deals,
}


@pytest.mark.parametrize("phase", PHASES)
async def test_a_bot_stands_in_for_an_absent_host_until_they_return(house, phase):
    await house.node(bot_delay=0.01)
    code, guests, tables = await house.table("peppa", 4, people=4)
    await advance_to(house, code, tables, PHASES[phase])
    await house.leave(tables[0])
    await house.wait(29)
    assert not (await house.stored(code)).seats[0].stand_in
    await house.wait(2)
    await tables[1].until(lambda state: state.room.seats[0].stand_in and state.is_host)
    held = len((await house.stored(code)).play.match.deal.hands[0])
    while len((room := await house.stored(code)).play.match.deal.hands[0]) >= held:
        for seat in set(room.play.match.to_move()) - {0}:
            state = await tables[seat].until(lambda state: state.legal)
            await tables[seat].move(state, state.legal[0])
        await house.wait(0.1)
    back = (await house.join(guests[0], code)).state
    assert (back.seat, back.is_host, back.room.seats[0].stand_in) == (0, True, False)


async def test_a_room_with_nobody_in_it_pauses(small_house):
    house = small_house
    await house.node(bot_delay=1)
    code, (guest,), (table,) = await house.table("peppa", 4, people=1)
    await house.leave(table)
    paused = await house.stored(code)
    await house.wait(2 * MINUTE)
    assert await house.stored(code) == paused
    assert house.services.rooms.live == {}
    await house.join(guest, code)
    await house.wait(2.1)
    assert (await house.stored(code)).play.match.to_move() == (0,)


async def test_a_host_who_goes_to_send_the_link_still_has_the_room_minutes_later(house):
    code, (host, _), (table, friend) = await house.table(seats=3, start=False)
    await house.leave(table)
    await house.wait(20)
    assert (await friend.until(lambda state: state.host_ms)).host_ms == 30_000
    assert (await house.stored(code)).host == (await house.stored(code)).owner
    await house.wait(12)
    await friend.until(lambda state: state.is_host)
    await house.skip(20 * MINUTE)
    back = (await house.join(host, code)).state
    assert (back.seat, back.is_host) == (0, True)


async def test_the_turn_clock_moves_for_a_slow_player_and_then_a_bot_stands_in(house):
    code, _, (table,) = await house.table(people=1, turn_seconds=20)
    state = await table.until(lambda state: state.legal)
    assert state.clock_ms == 20_000
    await house.wait(19.9)
    assert len((await house.stored(code)).play.match.deal.hands[0]) == 3
    await house.wait(0.2)
    await table.until(lambda state: len(state.view["hand"]) == 2)
    await house.wait(20)
    await table.until(lambda state: state.room.phase == "finished" and state.room.seats[0].stand_in)


async def test_an_abandoned_room_leaves_the_list_and_later_leaves_nothing_behind(house):
    await house.node(guest_days=2, history_days=2)
    code, _, tables = await house.table(private=False, start=False)
    for table in tables:
        await house.leave(table)
    assert len((await house.get("/rooms"))["rooms"]) == 1
    await house.skip(4 * MINUTE)
    assert (await house.get("/rooms"))["rooms"] == []
    await house.skip(23 * HOUR)
    assert await house.stored(code)
    await house.skip(HOUR)
    assert (await house.http("GET", f"/api/v1/rooms/{code}")).json()["error"][
        "code"
    ] == "unknown_room"
    _, (guest,), (table,) = await house.table(people=1, options={"max_deals": 1})
    await play_out(table)
    await house.http("POST", "/api/v1/me/transfers", guest)
    await house.leave(table)
    await house.skip(3 * DAY)
    left = [part async for part in house.services.store.dump()]
    assert {getattr(part, "board", None) or part.key for part in left} == {"nodes", "uptime:server"}


async def test_an_absent_stranger_does_not_hold_a_public_seat_for_ever(small_house):
    _, _, (host, stranger) = await small_house.table(private=False, start=False)
    await small_house.leave(stranger)
    await small_house.wait(10 * MINUTE + 1)
    await host.until(lambda state: state.room.seats[1] is None)


async def test_a_socket_that_never_says_hello_is_told_to_try_again(small_house):
    raw = await small_house.socket("ANYTHING")
    assert (await raw.ask(type="start", id="early"))["code"] == "unauthorized"
    await small_house.wait(10)
    assert await raw.closed() == 1013
