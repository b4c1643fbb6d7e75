"""History, ratings, and a guest's own data."""

import asyncio
from contextvars import ContextVar
from itertools import count

import pytest

from protocol import messages
from server.durations import DAY, MINUTE
from server.store.base import Unavailable
from tests.house import eventually, play_out

SHORT = {"max_deals": 1}
RATED = {"private": False, "options": {"max_deals": 2}, "turn_seconds": 600}


async def skills(house, guests):
    profiles = [await house.services.guests.authenticate(guest.token) for guest in guests]
    return [profile.skills.get("escoba") for profile in profiles]


async def test_a_match_is_listed_for_its_players_and_nobody_else(house):
    _, guests, tables = await house.table(options=SHORT)
    end, _ = await play_out(*tables)
    (listed,) = (await house.get("/me/matches", guests[1]))["matches"]
    assert (listed["match"], listed["seat"], listed["totals"]) == (
        end.room.match,
        1,
        end.view["totals"],
    )
    assert (await house.get("/me/matches", await house.guest()))["matches"] == []
    statistics = (await house.get("/me", guests[1]))["games"]["escoba"]
    expected = {
        "played": 1,
        "won": int(end.view["winners"] == [1]),
        "best_solo": None,
        "rating": None,
    }
    assert statistics.items() >= expected.items()


async def test_every_position_of_a_later_deal_can_be_fetched_with_the_cards_face_up(small_house):
    _, _, (table,) = await small_house.table("peppa", 4, people=1, options={"max_deals": 2})
    (end,) = await play_out(table)
    frames = (await small_house.get(f"/matches/{end.room.match}/deals/1"))["frames"]
    assert [len(hand) for hand in frames[0]["hands"]] == [10] * 4
    assert (len(frames), frames[-1]["view"]) == (45, end.view)


async def test_a_match_whose_node_died_at_the_last_move_is_settled_by_another(
    shared_house, monkeypatch
):
    house = shared_house
    code, guests, tables = await house.table(**RATED)
    stuck = asyncio.Event()

    async def hang(room):
        stuck.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(house.services.rooms.listeners, "deliver", hang)
    playing = asyncio.ensure_future(play_out(*tables))
    await stuck.wait()
    playing.cancel()
    await house.nodes.pop().stop()
    await house.node()
    await house.wait(MINUTE)
    assert [skill.matches for skill in await skills(house, guests)] == [1, 1]
    assert not (await house.stored(code)).unsettled


async def test_matches_with_bots_or_in_private_are_not_rated(small_house):
    for room in ({"private": True}, {"private": False, "seats": 3}):
        _, guests, tables = await small_house.table(**RATED | room)
        await play_out(*tables)
        assert await skills(small_house, guests) == [None, None]


async def test_deleting_your_data_leaves_no_trace_of_your_name_and_spares_your_friends_history(
    house,
):
    _, (leaver, friend), tables = await house.table(**RATED)
    end, _ = await play_out(*tables)
    daily = (await house.http("POST", "/api/v1/daily", leaver)).json()
    await play_out(await house.join(leaver, daily["code"]))
    assert (await house.http("DELETE", "/api/v1/me", leaver)).status_code == 204
    await house.quiet()
    everything = [part async for part in house.services.store.dump()]
    assert "Guest 1" in repr(everything)
    assert "Guest 0" not in repr(everything)
    assert (await house.http("GET", "/api/v1/me", leaver)).status_code == 401
    assert (await house.get("/daily/leaderboard"))["entries"] == []
    assert (await house.get(f"/matches/{end.room.match}", friend))["names"] == ["", "Guest 1"]


@pytest.mark.parametrize(("days", "kept"), [(30, 0), (0, 1)])
async def test_retention_is_a_setting(house, days, kept):
    await house.node(history_days=days)
    _, (guest,), (table,) = await house.table(people=1, options=SHORT)
    await play_out(table)
    await house.skip(29 * DAY)
    assert len((await house.get("/me/matches", guest))["matches"]) == 1
    await house.skip(2 * DAY)
    assert len((await house.get("/me/matches", guest))["matches"]) == kept


def meddle_with_settling(house, monkeypatch, after_each_call):
    """Runs a coroutine after each store call that settling makes, with that call's number."""
    store, settle, calls = house.services.store, house.services.rooms.listeners.deliver, count(1)
    settling = ContextVar("settling", default=False)

    def meddled(method):
        async def call(*arguments):
            result = await method(*arguments)
            if settling.get():
                token = settling.set(False)
                await after_each_call(next(calls))
                settling.reset(token)
            return result

        return call

    async def marked(room):
        token = settling.set(True)
        try:
            await settle(room)
        finally:
            settling.reset(token)

    for name in ("read", "commit", "rank", "unrank", "log"):
        monkeypatch.setattr(store, name, meddled(getattr(store, name)))
    monkeypatch.setattr(house.services.rooms.listeners, "deliver", marked)


async def at_each_step_of_settling(house, monkeypatch, meddle):
    """Plays a rated match for each store call of settling, and meddles after that call."""
    for step in count(1):
        _, guests, tables = await house.table(**RATED)
        meddled = []

        async def after(number, step=step, guests=guests, meddled=meddled):
            if number == step:
                meddled.append(number)
                await meddle(guests)

        with monkeypatch.context() as patch:
            meddle_with_settling(house, patch, after)
            playing = asyncio.gather(*map(play_out, tables), return_exceptions=True)
            await eventually(lambda m=meddled, p=playing: m or p.done())
            await house.wait(1)
            await playing
        if not meddled:
            assert step > 12
            return
        yield guests


async def test_a_failure_at_any_step_of_settling_still_counts_the_match_once(
    small_house, monkeypatch
):
    async def fail(guests):
        raise Unavailable("the node died here")

    async for guests in at_each_step_of_settling(small_house, monkeypatch, fail):
        assert [skill.matches for skill in await skills(small_house, guests)] == [1, 1]
        for guest in guests:
            assert len((await small_house.get("/me/matches", guest))["matches"]) == 1


async def test_a_guest_deleted_at_any_step_of_settling_is_gone_everywhere(small_house, monkeypatch):
    services = (await small_house.node()).services

    async def erase(guests):
        await services.erasure.erase(guests[1].token.partition(".")[0])

    async for guests in at_each_step_of_settling(small_house, monkeypatch, erase):
        parts = [part async for part in services.store.dump()]
        lasting = repr([p for p in parts if not repr(p).count("'chat:") + repr(p).count("'room:")])
        assert "Guest 1" not in repr(parts)
        assert guests[1].token.partition(".")[0] not in lasting
        assert len((await small_house.get("/me/matches", guests[0]))["matches"]) == 1


@pytest.mark.parametrize("how", ["leaves", "vanishes", "vanishes at the same moment as the other"])
async def test_leaving_is_one_outcome_everywhere_and_gains_nothing(house, how):
    code, guests, (stayer, quitter) = await house.table(**RATED)
    for _ in range(2):
        mover = (stayer, quitter)[(await house.stored(code)).play.match.to_move()[0]]
        await mover.move(state := await mover.until(lambda s: s.legal), state.legal[0])
    await (quitter.send(messages.Leave("l")) if how == "leaves" else house.leave(quitter))
    if both := how.endswith("other"):
        await house.leave(stayer)
        await house.wait(11 * MINUTE)
        stayer = await house.join(guests[0], code)
    await house.wait(31)
    (end,) = await play_out(stayer)
    outcomes = ["left" if both else "won", "left"]
    summary = await house.get(f"/matches/{end.room.match}/summary")
    assert [each.outcome for each in end.room.result] == outcomes
    assert [each["outcome"] for each in summary["players"]] == outcomes
    assert summary["winners"] == [0] * (not both)
    first, second = (each["rating_change"] for each in summary["players"])
    assert (first, second) == (0, 0) if both else second < 0 < first
    for guest, outcome in zip(guests, outcomes, strict=True):
        assert (await house.get("/me/matches", guest))["matches"][0]["outcome"] == outcome
        assert (await house.get("/me", guest))["games"]["escoba"]["won"] == (outcome == "won")
