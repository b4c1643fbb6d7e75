"""Someone's own function, measured in the arena and seated with friends."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import zipfile
from subprocess import PIPE

import pytest
from msgspec import to_builtins

from bench.rig import ROOT
from protocol import messages
from protocol.bot_function import BotFailure, BotFunction
from server.bots.arena import Position
from server.commands.arena_functions import state_in
from server.engine.cards import FRENCH_SUITS, LATIN_SUITS
from tests.conftest import sobremesa
from tests.house import PATIENCE, play_out
from tests.rooms.machine.driver import table

MANUALS_BOT = re.search(r"```python\n(.*?)```", (ROOT / "docs/writing-a-bot.md").read_text(), re.S)[
    1
]
COUNTING = ROOT / "examples/counting.py"
SHORT = {"max_deals": 2}
FAULTY = """
import os

def raises(state):
    return {}["the key"]

def hangs(state):
    while True:
        try:
            pass
        except BaseException:
            pass

def cheats(state):
    return {"card": "13h"}

def mumbles(state):
    return "7o"

def dies(state):
    os._exit(3)

def compares(state):
    from protocol.views import View
    from sobremesa_client.moves import Move
    from sobremesa_client.views import CaptureView, view_of

    assert isinstance(view_of(state, CaptureView), View)
    move = Move(state.legal[0].card, state.legal[0].take)
    assert move in state.legal
    return move

async def chatters(state):
    print("thinking")
    return state.legal[0]
"""


@pytest.fixture
def files(tmp_path):
    (tmp_path / "mybot.py").write_text(MANUALS_BOT)
    (tmp_path / "faulty.py").write_text(FAULTY)
    (tmp_path / "broken.py").write_text("def choose(:")
    return tmp_path


@pytest.fixture
def state():
    room = table("Ana Bea").room
    seat = room.play.match.to_move()[0]
    return state_in(Position(room.rules, room.play.match, seat, (), 1, "m", bytes(32), 0, ()))


def test_the_manuals_bot_is_measured_against_an_async_function_that_prints(files):
    contest = (files / "mybot.py", f"{files}/faulty.py:chatters", "--matches", 10, "--jobs", 2)
    status, out, errors = sobremesa("arena", "escoba", *contest, "--json")
    assert (status, json.loads(out)["won"]["mean"] > 0.7, "thinking" in errors) == (0, True, True)


def test_the_manuals_counting_bot_is_the_example_and_beats_itself_without_its_memory():
    manual = (ROOT / "docs/writing-a-bot.md").read_text()
    assert re.findall(r"```python\n(.*?)```", manual, re.S)[1] in COUNTING.read_text()
    contest = (COUNTING, f"{COUNTING}:forgetful", "--seats", 4, "--deals", 30, "--jobs", 1)
    status, out, _ = sobremesa("arena", "scopa", *contest, "--options", '{"hand": 10}', "--json")
    assert (status, json.loads(out)["lead"]["mean"] > 0) == (0, True)


async def test_the_arena_gives_a_function_the_state_that_a_socket_would(small_house):
    code, (guest,), (seat,) = await small_house.table("peppa", 4, people=1)
    await seat.move(seat.state, seat.state.legal[0])
    await seat.until(lambda state: state.legal and not state.view["passing"])
    live, room = (await small_house.join(guest, code)).state, await small_house.stored(code)
    play = room.play
    position = Position(
        room.rules, play.match, 0, (), play.progress.turns[0], play.id, play.seed, 0, ()
    )
    over_the_socket, in_the_arena = to_builtins(live), to_builtins(state_in(position))
    own = {"version", "person", "chat", "room", "code", "seats", "people", "host_person", "owner"}
    for one, other in [
        (over_the_socket, in_the_arena),
        (over_the_socket["room"], in_the_arena["room"]),
    ]:
        assert one.keys() - {"chat"} == other.keys() - {"history"}
        assert [key for key in one.keys() - own if one[key] != other[key]] == []


@pytest.mark.parametrize("installed_too", [False, True])
def test_the_small_packages_classes_are_those_of_the_state(
    files, state, monkeypatch, installed_too
):
    if installed_too:
        shutil.copytree(ROOT / "protocol", files / "sobremesa_client")
        monkeypatch.syspath_prepend(files)
    with BotFunction(f"{files}/faulty.py:compares", 60) as function:
        assert function.choose(state) == state.legal[0]


@pytest.mark.parametrize(
    ("name", "report"),
    [
        ("raises", r"raised an exception\nTraceback.*\n  File \S+faulty.py.*KeyError: 'the key'"),
        ("hangs", "gave no answer within 0.2 seconds"),
        ("mumbles", "returned '7o', which is not a move"),
        ("dies", "ended its process, with status 3"),
    ],
)
def test_a_failure_is_reported_with_its_position(files, state, name, report):
    with (
        BotFunction(f"{files}/faulty.py:{name}", 0.2 if name == "hangs" else 60) as function,
        pytest.raises(BotFailure, match=f"(?s){report}.*view: .*legal: "),
    ):
        function.choose(state)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{files}/absent.py", "not a Python file that exists"),
        ("{files}/faulty.py", "has no function called choose"),
        ("{files}/broken.py", "SyntaxError"),
        ("absent.module:choose", "not a module that can be imported"),
    ],
)
def test_a_function_that_cannot_be_loaded_says_why(files, source, cause):
    with pytest.raises(BotFailure, match=f"(?s)cannot load .*{cause}"):
        BotFunction(source.format(files=files))


def test_an_illegal_move_stops_the_arena_with_the_rule_that_it_broke(files):
    status, out, errors = sobremesa("arena", "escoba", f"{files}/faulty.py:cheats")
    assert (status, out, "Traceback" in errors) == (1, "", False)
    assert 'illegal move {"card":"13h"}: that card is not in your hand\n' in errors


async def test_a_seated_bot_that_moves_illegally_is_reported_and_gives_up_its_seat(
    small_house, files
):
    code, (host,), (seat,) = await small_house.table(people=1, options=SHORT)
    link, function = f"{host.server}/r/{code}", f"{files}/faulty.py:cheats"
    running = asyncio.create_task(asyncio.to_thread(sobremesa, "bot", function, link))
    (asking,) = (await seat.until(lambda state: state.room.queue)).room.queue
    await seat.send(messages.GiveSeat("g", 1, asking.person))
    (end,) = await play_out(seat)
    status, _, errors = await running
    assert (status, "illegal move" in errors) == (1, True)
    assert (end.room.result[1].bot, end.room.result[1].person) == ("medium", None)
    assert "given up seat 1, and one of the server's bots plays on" in errors.splitlines()[-1]


async def test_a_bot_says_that_it_waits_for_the_deal_and_can_come_back_after_a_failure(
    small_house, files
):
    code, (host,), (seat,) = await small_house.table(people=1, start=False, options=SHORT)
    link = f"{host.server}/r/{code}"
    command = (sys.executable, "-m", "server", "bot", f"{files}/faulty.py:raises", link)
    bot = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE)
    try:
        async with asyncio.timeout(PATIENCE):
            assert [await bot.stdout.readline() for _ in range(2)] == [
                b"The bot has seat 1 at a table of escoba.\n",
                b"It is waiting for the host to deal.\n",
            ]
            await seat.start()
            state = await seat.until(lambda s: s.legal or s.room.seats[1].bot)
            if state.legal:
                await seat.move(state, state.legal[0])
            _, errors = await bot.communicate()
    finally:
        if bot.returncode is None:
            bot.kill()
            await bot.wait()
    assert errors.endswith(b"Run it again to ask for a seat.\n")
    mended = asyncio.create_task(asyncio.to_thread(sobremesa, "bot", files / "mybot.py", link))
    (asking,) = (await seat.until(lambda state: state.room.queue)).room.queue
    await seat.send(messages.GiveSeat("g", 1, asking.person))
    await play_out(seat)
    status, out, _ = await mended
    assert (status, "Totals" in out, "waiting" in out) == (0, True, False)


def test_the_manual_explains_every_suit_letter():
    manual = (ROOT / "docs/writing-a-bot.md").read_text()
    for letter, name in (*LATIN_SUITS.items(), *FRENCH_SUITS.items()):
        assert f"`{letter}` {name}" in manual


async def test_the_small_wheel_seats_the_manuals_bot_for_a_whole_evening(small_house, files):
    build = (sys.executable, "-m", "build", "--outdir", files, ROOT / "client_package")
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = files.glob("sobremesa_client-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {
            "sobremesa_client"
        }
        archive.extractall(files)
    code, (host,), (seat,) = await small_house.table(people=1, start=False, options=SHORT)
    script = (
        "import sys; sys.modules.update(server=None, protocol=None);"
        "from sobremesa_client.seated_bot import main; main()"
    )
    arguments = ("mybot:choose", f"{host.server}/r/{code}", "--stay")
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", script, *arguments, cwd=files)
    try:
        assert (await seat.until(lambda state: state.room.seats[1])).room.seats[1].program
        await seat.start()
        (first,) = await play_out(seat)
        await seat.send(messages.Rematch("r"))
        await seat.until(lambda state: state.room.match != first.room.match)
        (second,) = await play_out(seat)
    finally:
        bot.kill()
        await bot.wait()
    players = (await small_house.get(f"/matches/{second.room.match}/summary"))["players"]
    assert (players[1]["program"], players[1]["outcome"] != "left") == (True, True)
