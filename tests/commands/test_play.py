"""The terminal client, the example bot and the arena."""

import asyncio
import json
import sys
from types import SimpleNamespace

import pytest

from bench.rig import ROOT
from client_demo.terminal.typing_moves import move_from
from protocol.moves import Move
from tests.conftest import sobremesa
from tests.house import play_out

ALWAYS_THE_FIRST = b"1\n" * 2000


def test_with_no_link_it_plays_a_local_game_and_says_why_a_move_is_refused():
    status, out, errors = sobremesa("play", "--bot-delay", 0, given=b"99\n12s\n" + ALWAYS_THE_FIRST)
    assert (status, errors) == (0, "")
    for words in ("Type a number from 1", "not in your hand", "Won by", "Solo score"):
        assert words in out


@pytest.mark.parametrize(
    ("game", "typed", "shown"),
    [
        (
            "cassino",
            b"help\nhint\n",
            ("make a build of 8", "Try ", " builds ", "Build of "),
        ),
        ("hearts", b"1h\n", ("h hearts", "choose 3 different cards", "takes the trick")),
    ],
)
def test_it_plays_the_games_of_the_french_deck_and_gives_help(game, typed, shown):
    given = typed + ALWAYS_THE_FIRST
    status, out, errors = sobremesa("play", "--game", game, "--bot-delay", 0, given=given)
    assert (status, errors) == (0, "")
    assert [words for words in (*shown, "Won by") if words not in out] == []


def test_a_build_is_typed_as_it_is_shown():
    state = SimpleNamespace(legal=[Move("3h", ())])
    assert move_from("3H builds 8 with 5s, 8d", state) == Move("3h", build=8, joined=("5s", "8d"))


async def test_with_a_link_it_takes_a_seat_and_shows_names_as_text(small_house, tmp_path):
    code, (host,), (table,) = await small_house.table(
        "peppa", 4, people=1, start=False, options={"max_deals": 1}
    )
    link = f"{host.server}/r/{code.lower()}"
    arguments = ("play", link, "--name", "[bold]Tty")
    terminal = asyncio.create_task(
        asyncio.to_thread(
            sobremesa, *arguments, given=ALWAYS_THE_FIRST, XDG_CONFIG_HOME=str(tmp_path)
        )
    )
    await table.until(lambda state: state.room.seats[1])
    await table.start()
    (end,) = await play_out(table)
    status, out, _ = await terminal
    assert (status, f"[bold]Tty {end.view['totals'][1]}" in out) == (0, True)


def test_a_link_that_is_none_is_one_line():
    assert sobremesa("play", "nonsense")[::2] == (
        1,
        "sobremesa: an invite link looks like http://host:8000/r/CODE\n",
    )


async def test_the_example_bot_plays_a_match(small_house):
    code, (host,), (table,) = await small_house.table(people=1, start=False)
    bot = await asyncio.create_subprocess_exec(
        sys.executable, ROOT / "examples/bot.py", f"{host.server}/r/{code}", stdout=-1
    )
    await table.until(lambda state: state.room.seats[1])
    await table.start()
    (end,) = await play_out(table)
    assert (await bot.communicate())[0].decode() == f"Totals: {end.view['totals']}\n"


def test_the_arena_gives_the_same_figures_from_the_same_seed_on_any_number_of_cores():
    contest = ("arena", "scopa", "medium", "random", "--matches", 20, "--json", "--jobs")
    one, two = (json.loads(sobremesa(*contest, jobs)[1]) for jobs in (1, 2))
    assert (one["games"], one["won"], one["points"]) == (20, two["won"], two["points"])
    assert one["points"]["margin"] > 0


def test_an_arena_with_no_wins_still_has_an_interval():
    _, out, _ = sobremesa("arena", "cassino", "random", "medium", "--matches", 4, "--jobs", 1)
    assert "0.0% (0.0% to 49.0%)" in out


@pytest.mark.parametrize(
    ("words", "cause"), [("escoba god", "'god' is not"), ("go", "no such game")]
)
def test_the_arena_names_what_it_does_not_know(words, cause):
    status, _, errors = sobremesa("arena", *words.split())
    assert (status, cause in errors) == (1, True)
