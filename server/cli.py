"""The `sobremesa` command."""

import asyncio
import io
import os
import re
import sys
from importlib.metadata import version
from typing import Annotated

from cyclopts import App, CycloptsError, Parameter, config
from cyclopts.validators import Number

from protocol.moves import Level
from protocol.text import tidy
from server.commands import Failed
from server.settings import Amount, Settings, StoreSettings

Switch = Annotated[bool, Parameter(negative="")]
File = Annotated[str, Parameter(allow_leading_hyphen=True)]
Count = Annotated[int | None, Parameter(validator=Number(gte=1))]
Seconds = Annotated[float, Parameter(validator=Number(gt=0, lte=3600))]

ENVIRONMENT = config.Env("SOBREMESA_", command=False)
SERVICE_LINK = re.compile(
    r"SOBREMESA_(\w+_)?(PORT=(tcp|udp|sctp)://|PORT_\d+_(TCP|UDP|SCTP)|SERVICE_(HOST|PORT))"
)
"""What Kubernetes puts in the environment for each Service whose name starts with ours."""
ADMIN_VALUE_FLAGS = ("--server", "--admin-token")
DEFAULTS = Settings()
DEFAULT_STORE = StoreSettings()

app = App(name="sobremesa", help="Card games among friends.", version=lambda: version("sobremesa"))


@app.command(config=ENVIRONMENT)
def serve(settings: Settings = DEFAULTS) -> None:
    """Serve the games."""
    from server.commands.serve import serve

    serve(settings)


@app.command
def replay(file: File = "-", /, *, json: Switch = False) -> int:
    """Run match records through the engine.

    Parameters
    ----------
    file
        One record, or one a line; - is standard input.
    json
        Print one line of JSON for each record.
    """
    from server.commands.replay import replay_file

    return replay_file(file, json)


@app.command
def play(
    link: str | None = None,
    /,
    *,
    name: str | None = None,
    game: str = "escoba",
    seats: Count = None,
    level: Level = "medium",
    bot_delay: Amount = 0.6,
) -> None:
    """Take a seat from the terminal; or, with no link, play against bots.

    Parameters
    ----------
    link
        An invite link.
    name
        What the table calls you.
    game
        With no link: escoba, peppa, scopa, hearts or cassino.
    seats
        With no link: how many play.
    level
        With no link: how good the bots are.
    bot_delay
        With no link: seconds that a bot waits before it moves.
    """
    from server.commands.play import play

    asyncio.run(play(link, name, game, seats, level, bot_delay))


@app.command
def arena(
    game: str = "escoba",
    challenger: str = "medium",
    field: str = "greedy",
    /,
    *,
    matches: Count = None,
    deals: Count = None,
    seats: Count = None,
    options: str = "{}",
    seed: int = 0,
    jobs: Count = None,
    json: Switch = False,
    move_seconds: Seconds = 10.0,
) -> None:
    """Play one bot against a table of another, on the same cards from every side.

    Parameters
    ----------
    game
        escoba, peppa, scopa, hearts or cassino.
    challenger
        easy, medium, hard, random, greedy or sampler-N; or your own function, as module:function,
        file.py:function, or file.py for its `choose`.
    field
        The same, for all the other sides.
    matches
        Play this many whole matches.
    deals
        Play this many single deals. The default is 1000.
    seats
        How many play. The default is the game's usual number.
    options
        The game's options, as JSON.
    seed
        Chooses the cards.
    jobs
        Processes. The default is one for each core.
    json
        Print the figures as JSON.
    move_seconds
        How long your function may take over a move.
    """
    from server.commands.arena import contest_of, run

    if matches and deals:
        raise Failed("give --matches or --deals, not both")
    contest = contest_of(game, challenger, field, seats, options, bool(matches), seed)
    run(contest, matches or deals or 1000, jobs, json, move_seconds)


@app.command
def bot(
    function: str,
    link: str,
    /,
    *,
    name: str = "Bot",
    stay: Switch = False,
    move_seconds: Seconds = 10.0,
) -> None:
    """Seat your own function at a table, as a guest who is marked as a bot.

    Parameters
    ----------
    function
        module:function, file.py:function, or file.py for its `choose`.
    link
        An invite link.
    name
        What the table calls it.
    stay
        Play every match at that table, and not just one.
    move_seconds
        How long the function may take over a move.
    """
    from server.commands.bot import run

    run(function, link, name, stay, move_seconds)


@app.command(config=ENVIRONMENT)
def export(file: File, /, settings: StoreSettings = DEFAULT_STORE) -> None:
    """Back up everything in a store to FILE; - is standard output."""
    from server.commands.backup import export_to

    asyncio.run(export_to(file, settings))


@app.command(name="import", config=ENVIRONMENT)
def import_(
    file: File, /, settings: StoreSettings = DEFAULT_STORE, *, overwrite: Switch = False
) -> None:
    """Load a backup into a store that no server is using.

    Parameters
    ----------
    overwrite
        Import even though the store holds games. Those that are also in the backup are replaced.
    """
    from server.commands.backup import import_from

    asyncio.run(import_from(file, settings, overwrite))


app.command("server.commands.admin:app", name="admin", help="Moderate a running server.")


def _with_admin_flags_last(words: list[str]) -> list[str]:
    """The parser wants `admin SUBCOMMAND --server URL`, but people also put the flags first."""
    if words[:1] != ["admin"]:
        return words
    place = 1
    while place < len(words) and words[place].partition("=")[0] in (*ADMIN_VALUE_FLAGS, "--json"):
        place += 2 if words[place] in ADMIN_VALUE_FLAGS else 1
    if place >= len(words):
        return ["admin"]
    return ["admin", words[place], *words[1:place], *words[place + 1 :]]


def _lines(error: Exception) -> str:
    """Each line keeps its indentation, and nothing in it can work the terminal."""
    lines = [str(each) for each in error.args] if isinstance(error, Failed) else [str(error)]
    return "\n".join(" " * (len(line) - len(line.lstrip(" "))) + tidy(line) for line in lines)


def main() -> None:
    for name, value in list(os.environ.items()):
        if SERVICE_LINK.match(f"{name}={value}"):
            del os.environ[name]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(_with_admin_flags_last(sys.argv[1:]), print_error=False, exit_on_error=False)
    except (Failed, CycloptsError) as error:
        print(f"sobremesa: {_lines(error)}", file=sys.stderr)
        sys.exit(1 if isinstance(error, Failed) else 2)
    except BrokenPipeError:  # As with `| head`. Python would complain again as it flushed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
