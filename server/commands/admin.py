"""`sobremesa admin`: the operator's routes of a running server, from a terminal."""

import asyncio
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, TypeVar
from urllib.parse import quote

import msgspec
from cyclopts import App, Parameter, config
from cyclopts.validators import Number

from protocol.admin import ActionList, GuestInfo, GuestList, LiveRooms, ReportList, Undone
from protocol.errors import Refusal
from protocol.text import tidy
from server.commands import Failed

T = TypeVar("T")

Offset = Annotated[int, Parameter(validator=Number(gte=0))]
Text = Annotated[str, Parameter(allow_leading_hyphen=True)]

app = App(
    name="admin",
    help="Moderate a running server that has an --admin-token.",
    config=config.Env("SOBREMESA_", command=False),
)


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Connection:
    server: str = "http://127.0.0.1:8000"
    """The server's address."""
    admin_token: str | None = field(default=None, repr=False)
    """The secret that the server was given."""
    json: Annotated[bool, Parameter(negative="")] = False
    """Print the server's reply as JSON."""


LOCAL = Connection()


async def _call(to: Connection, method: str, path: str, reply: type[T]) -> T:
    from protocol.client import Api

    if not to.admin_token:
        raise Failed("give the server's secret as --admin-token or SOBREMESA_ADMIN_TOKEN")
    if not (to.admin_token.isascii() and to.admin_token.isprintable()):
        raise Failed("an admin token has only printable ASCII characters")
    server = to.server if "://" in to.server else f"http://{to.server}"
    try:
        async with Api(server, to.admin_token) as api:
            return await api.call(method, f"/admin{path}", reply)
    except Refusal as refusal:
        if refusal.message == "there is no such route":
            raise Failed(f"the server at {server} was not started with --admin-token") from None
        raise Failed(refusal.message) from None


def _show(
    to: Connection, method: str, path: str, reply: type[T], lines: Callable[[T], Iterator[str]]
) -> None:
    result = asyncio.run(_call(to, method, path, reply))
    if to.json:
        # Escaping all but ASCII keeps what guests typed from steering the terminal.
        print(json.dumps(msgspec.to_builtins(result)))
        return
    for line in lines(result):
        indent = len(line) - len(line.lstrip(" "))
        print(" " * indent + tidy(line))


def _do(to: Connection, method: str, path: str, done: str) -> None:
    _show(to, method, path, type(None), lambda _: iter([done]))


def _quoted(text: str) -> str:
    if not re.fullmatch(r"[\w -]+", text, re.ASCII):
        raise Failed(f"{text!r} is not an id or a room's code")
    return quote(text)


def _guest(guest: GuestInfo) -> str:
    marks = [" (banned)"] * guest.banned + [" (off the leaderboards)"] * guest.unlisted
    return f"{guest.player}  {guest.name} #{guest.tag}{''.join(marks)}"


def _ending(count: int, following: int | None, nothing: str) -> Iterator[str]:
    if not count:
        yield nothing
    if following is not None:
        yield f"There are more: add --offset {following}."


def _change_guest(to: Connection, method: str, player: str, what: str) -> None:
    _show(to, method, f"/players/{_quoted(player)}/{what}", GuestInfo, lambda g: iter([_guest(g)]))


@app.command
def rooms(*, offset: Offset = 0, to: Connection = LOCAL) -> None:
    """List the closed rooms and those in use, with their people."""

    def lines(reply: LiveRooms) -> Iterator[str]:
        for room in reply.rooms:
            phase = "closed" if room.closed else room.phase
            yield f"{room.code}  {room.game}, {room.kind}, {phase}  {room.name or ''}"
            yield from (f"  {_guest(guest)}" for guest in room.people)
        yield from _ending(len(reply.rooms), reply.next, "No room is in use.")

    _show(to, "GET", f"/rooms?offset={offset}", LiveRooms, lines)


@app.command
def reports(*, offset: Offset = 0, to: Connection = LOCAL) -> None:
    """List the open reports, with their evidence."""

    def lines(reply: ReportList) -> Iterator[str]:
        for report in reply.reports:
            where = f"in room {report.room}" if report.room else "on a leaderboard"
            yield f"{report.report}  {report.at}  {where}"
            yield f"  about    {_guest(report.reported)}"
            if report.reporter:
                yield f"  by       {_guest(report.reporter)}"
            yield from (f"  earlier  {text}" for text in report.earlier)
            yield (
                f"  name     {report.name}" if report.text is None else f"  said     {report.text}"
            )
        yield from _ending(len(reply.reports), reply.next, "There are no open reports.")

    _show(to, "GET", f"/reports?offset={offset}", ReportList, lines)


@app.command
def players(name: Text, /, *, to: Connection = LOCAL) -> None:
    """Find the guests whose names contain NAME, and their ids."""

    def lines(reply: GuestList) -> Iterator[str]:
        for guest in reply.players:
            yield f"{_guest(guest)}  played {guest.played}, seen {guest.seen[:10]}"
        if reply.cut_short:
            yield "There may be more: give the whole name."
        elif not reply.players:
            yield "No guest has that in their name."

    _show(to, "GET", f"/players?name={quote(name, safe='', errors='replace')}", GuestList, lines)


@app.command
def log(*, offset: Offset = 0, to: Connection = LOCAL) -> None:
    """List what has been done, latest first."""

    def lines(reply: ActionList) -> Iterator[str]:
        for each in reply.actions:
            about = " ".join(filter(None, (each.room, each.report, each.player, each.name)))
            kind = f"{each.kind} (undone)" if each.undone else each.kind
            yield f"{each.action}  {each.at}  {kind}  {about or 'a deleted guest'}"
        yield from _ending(len(reply.actions), reply.next, "Nothing has been done yet.")

    _show(to, "GET", f"/actions?offset={offset}", ActionList, lines)


@app.command
def ban(player: str, /, *, to: Connection = LOCAL) -> None:
    """Ban the guest with this id."""
    _change_guest(to, "POST", player, "ban")


@app.command
def unban(player: str, /, *, to: Connection = LOCAL) -> None:
    """Lift a ban."""
    _change_guest(to, "DELETE", player, "ban")


@app.command
def unlist(player: str, /, *, to: Connection = LOCAL) -> None:
    """Take a guest off the leaderboards."""
    _change_guest(to, "POST", player, "unlisting")


@app.command
def relist(player: str, /, *, to: Connection = LOCAL) -> None:
    """Put a guest back on the leaderboards."""
    _change_guest(to, "DELETE", player, "unlisting")


@app.command
def reset_name(player: str, /, *, to: Connection = LOCAL) -> None:
    """Take a guest's name away."""
    _change_guest(to, "DELETE", player, "name")


@app.command
def close(code: str, /, *, to: Connection = LOCAL) -> None:
    """Close a room."""
    _do(to, "POST", f"/rooms/{_quoted(code)}/closure", "The room is closed.")


@app.command
def reopen(code: str, /, *, to: Connection = LOCAL) -> None:
    """Open a closed room again."""
    _do(to, "DELETE", f"/rooms/{_quoted(code)}/closure", "The room is open.")


@app.command
def dismiss(report: str, /, *, to: Connection = LOCAL) -> None:
    """Take a report off the list."""
    _do(to, "POST", f"/reports/{_quoted(report)}/dismissal", "The report is dismissed.")


@app.command
def undo(action: str, /, *, to: Connection = LOCAL) -> None:
    """Undo an action from the log."""

    def lines(reply: Undone) -> Iterator[str]:
        if reply.newer_name is None:
            yield "The action is undone."
        else:
            yield f"The name is allowed again, but the guest keeps a newer one: {reply.newer_name}"

    _show(to, "POST", f"/actions/{_quoted(action)}/undo", Undone, lines)
