"""The settings that the host chooses for a table, apart from the rules of the game."""

from urllib.parse import urlsplit

from msgspec import UNSET
from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.messages import LONGEST_LIVE_TURN, RoomKind, SetTable
from server.rooms.machine import absence, door
from server.rooms.machine.actions import Context
from server.rooms.machine.room import Room, Settings


def _check_private(kind: RoomKind, what: str) -> None:
    if kind != "private":
        raise Refusal(Code.NOT_ALLOWED, f"only a private table can be {what}")


def first_settings(kind: RoomKind, slow: bool, turn_seconds: int | None) -> Settings:
    if slow:
        _check_private(kind, "slow")
    return with_turn(Settings(slow=slow), turn_seconds)


def with_turn(settings: Settings, seconds: int | None) -> Settings:
    """Live play and slow play each have a clock of their own, which the other leaves alone."""
    if settings.slow:
        return replace(settings, slow_turn=seconds)
    if seconds and seconds > LONGEST_LIVE_TURN:
        cause = f"`turn_seconds` can be over {LONGEST_LIVE_TURN} only at a slow table"
        raise Refusal(Code.BAD_MESSAGE, cause)
    return replace(settings, live_turn=seconds)


def _checked_link(link: str) -> str:
    """Its host name is shown, so nothing in it may make a browser go to another host."""
    try:
        parts = urlsplit(link)
        is_plain = (
            parts.scheme == "https"
            and parts.hostname
            and parts.port != 0
            and "@" not in parts.netloc
        )
    except ValueError:
        is_plain = False
    if not is_plain or not link.isprintable() or {" ", "\\"} & set(link):
        raise Refusal(Code.BAD_MESSAGE, "`link` must be an https:// address, with no user name")
    return link


def change(room: Room, command: SetTable, context: Context) -> Room:
    if command.rotation is not None:
        room = room.with_settings(rotation=command.rotation)
    if command.aids is not None:
        room = room.with_settings(aids=command.aids)
    if command.locked is not None:
        _check_private(room.kind, "locked")
        room = door.set_locked(room, command.locked)
    if command.link is not None:
        _check_private(room.kind, "given a link")
        link = command.link.strip()
        room = room.with_settings(link=_checked_link(link) if link else None)
    if command.slow is not None:
        _check_private(room.kind, "slow")
        room = absence.set_slow(room, command.slow, context)
    if command.turn_seconds is not UNSET and command.turn_seconds != room.settings.turn_seconds:
        _check_private(room.kind, "given another clock in this way")
        room = replace(room, settings=with_turn(room.settings, command.turn_seconds))
        if room.play:
            room = room.with_progress(asked_at=(context.now,) * len(room.seats))
    return room
