"""The released 0.2.0, installed from git history: its data and its programs, on today's server."""

import asyncio
import signal
import subprocess
import warnings
from contextlib import AsyncExitStack

import pytest
from msgspec import to_builtins

from bench import rig
from bench.release import ISOLATED, Release, has_commit
from protocol import messages
from protocol.api import Invite, NewRoom
from protocol.client import Api
from server.engine.record import Record, replay
from tests.conftest import need
from tests.house import play_out

RELEASE = "99ed9f3"
FLAGS = ("--bot-delay", "0", "--grace", "3600")
GAMES = {"escoba": 2, "peppa": 4, "scopa": 3}
DROPPED = {"deserted"}
"""Fields that are gone on purpose, and that the changelog names."""


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    need("git")
    if not has_commit(RELEASE):
        skipped = f"*** NOT TESTED: upgrading from 0.2.0. This copy has no commit {RELEASE}. ***"
        warnings.warn(skipped, stacklevel=1)
        pytest.skip(skipped)
    return Release(RELEASE, tmp_path_factory.mktemp("release"))


async def guest_at(stack, node, name):
    api = await stack.enter_async_context(Api(node.url))
    await api.become_guest(name)
    return api


async def half_play(api, code, moves=3):
    async with api.join(code) as table:
        if table.state.view is None:
            await table.start()
        for _ in range(moves):
            await table.move(state := await table.until(lambda s: s.legal), state.legal[0])
        return await table.until(lambda state: state.legal)


async def use_the_release(stack, node):
    """Gives a guest's token, the rooms left half-played, and what some routes answered."""
    one, two = await guest_at(stack, node, "Uno"), await guest_at(stack, node, "Due")
    rated = (await one.host(NewRoom("escoba", 2, False, {"max_deals": 1}))).code
    async with one.join(rated) as first, two.join(rated) as second:
        await second.sit()
        await first.start()
        end, _ = await play_out(first, second)
    codes = [
        (await one.host(NewRoom(g, n, options={"max_deals": 2}))).code for g, n in GAMES.items()
    ]
    codes.append((await one.call("POST", "/daily?game=peppa", Invite)).code)
    states = {code: await half_play(one, code) for code in codes}
    match = f"/matches/{end.room.match}"
    paths = ["/me", "/me/matches", "/ratings", match, f"{match}/deals/0", f"/rooms/{rated}"]
    return one.token, states, {path: await one.call("GET", path, dict) for path in paths}


def check_whole(old, new, where):
    """Everything that the release said is still said. More may have been added."""
    if isinstance(old, dict):
        for key in old.keys() - {"url", "away"} - DROPPED:
            check_whole(old[key], new[key], f"{where}.{key}")
    elif isinstance(old, list | tuple):
        for index, pair in enumerate(zip(old, new, strict=True)):
            check_whole(*pair, f"{where}[{index}]")
    else:
        assert old == new, where


async def check_play_goes_on(stack, node, token, states, answers):
    api = await stack.enter_async_context(Api(node.url, token))
    for path, answer in answers.items():
        check_whole(answer, await api.call("GET", path, dict), path)
    for code, state in states.items():
        async with api.join(code) as table:
            for field in ("room", "seat", "turn", "legal", "view"):
                old, new = (to_builtins(getattr(each, field)) for each in (state, table.state))
                check_whole(old, new, field)
            (end,) = await play_out(table)
        if not end.room.daily:
            *_, last = replay(await api.call("GET", f"/matches/{end.room.match}", Record))
            assert list(last.match.standing.totals) == end.view["totals"]
    assert "Traceback" not in node.log.read_text()


async def test_its_store_gives_the_same_answers_today_and_it_then_refuses_that_store(
    release, tmp_path
):
    async with AsyncExitStack() as stack:
        with release.node(tmp_path, *FLAGS) as old:
            used = await use_the_release(stack, old)
            old.stop(signal.SIGTERM)
        with rig.Node(tmp_path, *FLAGS) as new:
            await check_play_goes_on(stack, new, *used)
    status, errors = release.run("serve", "--port", "0", "--data", tmp_path / "data")
    assert (status, "from a newer Sobremesa" in errors) == (1, True)


async def play_the_dailies(stack, node, name):
    api, ends = await guest_at(stack, node, name), []
    for game in ("escoba", "peppa"):
        async with api.join((await api.call("POST", f"/daily?game={game}", Invite)).code) as table:
            ends += await play_out(table)
    return {(end.room.daily, end.room.game): end.view["totals"] for end in ends}


async def test_a_days_challenge_has_the_same_opponent_before_and_after_the_upgrade(
    release, tmp_path
):
    async with AsyncExitStack() as stack:
        with release.node(tmp_path, *FLAGS) as old:
            before = await play_the_dailies(stack, old, "Early")
            old.stop(signal.SIGTERM)
        with rig.Node(tmp_path, *FLAGS) as new:
            after = await play_the_dailies(stack, new, "Late")
    # Midnight may fall between the two, and then they are different challenges.
    assert before == after or before.keys() != after.keys()


@pytest.mark.parametrize(("game", "seats"), GAMES.items())
async def test_its_client_and_example_bot_play_at_a_table_of_today(
    release, small_house, game, seats
):
    code, (host,), (table,) = await small_house.table(
        game, seats, people=1, start=False, options={"max_deals": 1}
    )
    await table.send(messages.Keep("k", "Fridays"))
    await table.send(messages.Chat("c", "welcome"))
    link, script = f"{host.server}/r/{code}", release.source / "examples/bot.py"
    bot = await asyncio.create_subprocess_exec(
        release.python, script, link, stdout=subprocess.PIPE, env=ISOLATED
    )
    await table.until(lambda state: state.room.seats[1])
    await table.start()
    (end,) = await play_out(table)
    assert (await bot.communicate())[0].decode() == f"Totals: {end.view['totals']}\n"
