"""`sobremesa admin`, against a running server."""

import asyncio
import json

import pytest

from server.commands import Failed
from server.commands.admin import app
from tests.conftest import sobremesa
from tests.players.moderated import ADMIN_TOKEN, leaderboards, player_of, rank
from tests.players.test_moderation import meet, post, say


@pytest.fixture
def run(small_house, capsys):
    async def run(*arguments, token=ADMIN_TOKEN):
        given = [*arguments, "--server", small_house.nodes[-1].url, "--admin-token", token]
        await asyncio.to_thread(app, given, result_action="return_value")
        return capsys.readouterr().out

    return run


async def test_a_report_is_read_acted_on_and_undone(small_house, run):
    house, met = small_house, await meet(small_house)
    player = player_of(await rank(house, met.rude))
    line = await say(met.his, met.hers, "[red]an insult")
    await post(house, "/reports", met.ana, **met.target, line=line)
    reports = await run("reports")
    assert f"about    {player}  Rude #" in reports
    assert "said     [red]an insult" in reports
    await run("dismiss", reports.split()[0])
    assert await run("reports") == "There are no open reports.\n"
    assert (await run("rooms")).startswith(f"{met.code}  escoba, private, lobby")
    assert (await run("players", "rude")).startswith(player)
    for action, reversal in (("ban", "unban"), ("unlist", "relist")):
        await run(action, player)
        assert await leaderboards(house) == []
        await run(reversal, player)
    for action, closed in (("close", True), ("reopen", False)):
        await run(action, met.code)
        assert (await house.stored(met.code)).closed == closed
    await run("reset-name", player)
    assert await leaderboards(house) == [(1, "Guest")]
    await run("undo", json.loads(await run("log", "--json"))["actions"][0]["action"])
    assert await leaderboards(house) == [(1, "Rude")]
    assert "reset_name (undone)" in await run("log")


async def test_each_failure_names_its_cause(small_house, run):
    await small_house.node()
    with pytest.raises(Failed, match="not started with --admin-token"):
        await run("rooms")
    await small_house.nodes.pop().stop()
    await small_house.node(admin_token=ADMIN_TOKEN)
    for token, cause in (("wrong", "not this server's admin token"), ("é", "printable ASCII")):
        with pytest.raises(Failed, match=cause):
            await run("rooms", token=token)
    for player, cause in (("Ana", "no guest with that id"), ("../actions?", "is not an id")):
        with pytest.raises(Failed, match=cause):
            await run("ban", player)


async def test_the_token_can_come_from_the_environment(small_house):
    node = await small_house.node(admin_token=ADMIN_TOKEN)
    arguments = "admin", "log", "--server", node.url
    result = await asyncio.to_thread(sobremesa, *arguments, SOBREMESA_ADMIN_TOKEN=ADMIN_TOKEN)
    assert result == (0, "Nothing has been done yet.\n", "")


async def test_flags_can_come_before_the_subcommand(small_house):
    node = await small_house.node(admin_token=ADMIN_TOKEN)
    guest = await small_house.guest("Anabel")
    flags = "--server", node.url, "--json", f"--admin-token={ADMIN_TOKEN}"
    status, out, errors = await asyncio.to_thread(sobremesa, "admin", *flags, "players", "Anabel")
    assert (status, errors) == (0, "")
    assert [each["player"] for each in json.loads(out)["players"]] == [player_of(guest)]


async def test_a_search_by_part_of_a_name_says_when_it_was_cut_short(small_house, run, monkeypatch):
    await small_house.node(admin_token=ADMIN_TOKEN)
    for name in ("Anabel", "Mariana"):
        await small_house.guest(name)
    assert len((await run("players", "ana")).splitlines()) == 2
    assert await run("players", "zoe") == "No guest has that in their name.\n"
    monkeypatch.setattr("server.players.directory.MOST_SEARCHED", 1)
    assert (await run("players", "zo")).startswith("There may be more")
    assert "Mariana" in await run("players", "mariana")
