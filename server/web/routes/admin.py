"""The operator's routes."""

from protocol.admin import (
    ActionInfo,
    ActionList,
    GuestInfo,
    GuestList,
    LiveRoomInfo,
    LiveRooms,
    ReportInfo,
    ReportList,
    Undone,
)
from protocol.errors import Code, Refusal
from protocol.text import MAX_NAME
from server.players.history import timestamp
from server.players.profile import Profile, tag_of
from server.rooms.codes import read_code
from server.rooms.machine.room import Room
from server.web.endpoints import LARGEST_PAGE, PAGED, Call, Endpoint, Handler


def _info(profile: Profile) -> GuestInfo:
    return GuestInfo(
        player=profile.player,
        name=profile.name,
        tag=profile.tag,
        banned=profile.banned,
        unlisted=profile.unlisted,
        seen=timestamp(profile.seen),
        played=sum(tally.played for tally in profile.tallies.values()),
    )


async def _guests(call: Call, players: set[str]) -> dict[str, GuestInfo]:
    profiles = await call.services.guests.profiles.get_many(players)
    return {each.player: _info(each) for each in profiles if each and not each.erasing}


def _next(call: Call, more: bool) -> int | None:
    return sum(call.page()) if more else None


def _player(call: Call) -> str:
    return call.text("player") or ""


def _code(call: Call) -> str:
    return read_code(call.text("code") or "") or ""


async def find_guests(call: Call) -> GuestList:
    """The guests of that name, then its lookalikes, then those whose names contain it."""
    name = (call.text("name") or "").strip()
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(Code.BAD_MESSAGE, f"`name` must have from 1 to {MAX_NAME} characters")
    found, cut_short = await call.services.guests.directory.search(name, LARGEST_PAGE)
    return GuestList([_info(profile) for profile in found if not profile.erasing], cut_short)


async def ban(call: Call) -> GuestInfo:
    """Refuse a guest's tokens, close their sockets, and hide them from the leaderboards."""
    return _info(await call.services.moderation.set_banned(_player(call), True))


async def unban(call: Call) -> GuestInfo:
    """Lift a ban."""
    return _info(await call.services.moderation.set_banned(_player(call), False))


async def unlist(call: Call) -> GuestInfo:
    """Take a guest off the leaderboards. They can still play."""
    return _info(await call.services.moderation.set_unlisted(_player(call), True))


async def relist(call: Call) -> GuestInfo:
    """Put a guest back on the leaderboards."""
    return _info(await call.services.moderation.set_unlisted(_player(call), False))


async def reset_name(call: Call) -> GuestInfo:
    """Take a guest's name away, everywhere."""
    return _info(await call.services.moderation.reset_name(_player(call)))


def _people_in(room: Room) -> list[str]:
    seated = room.seated()
    return [each.player for each in room.members if each.present or each.player in seated]


async def list_rooms(call: Call) -> LiveRooms:
    """The closed rooms and then those in use, private ones too, with who is there."""
    rooms, more = await call.services.moderation.rooms(*call.page())
    guests = await _guests(call, {player for room in rooms for player in _people_in(room)})
    listed = [
        LiveRoomInfo(
            code=room.code,
            game=room.rules.game,
            kind=room.kind,
            phase=room.phase,
            name=room.settings.name,
            closed=room.closed,
            people=[guests[player] for player in _people_in(room) if player in guests],
        )
        for room in rooms
    ]
    return LiveRooms(listed, _next(call, more))


async def close_room(call: Call) -> None:
    """Close a room's sockets, and let nobody in."""
    await call.services.moderation.set_room_closed(_code(call), True)


async def reopen_room(call: Call) -> None:
    """Open a closed room again."""
    await call.services.moderation.set_room_closed(_code(call), False)


async def open_reports(call: Call) -> ReportList:
    """The reports that have not been dismissed, latest first, with their evidence."""
    reports, more = await call.services.moderation.reports.page(*call.page())
    guests = await _guests(
        call, {p for each in reports for p in (each.reporter, each.reported) if p}
    )
    listed = [
        ReportInfo(
            report=each.id,
            at=timestamp(each.at),
            reported=guests[each.reported],
            reporter=guests.get(each.reporter or ""),
            name=each.name,
            room=each.room,
            text=each.lines[-1] if each.lines else None,
            earlier=each.lines[:-1],
        )
        for each in reports
        if each.reported in guests
    ]
    return ReportList(listed, _next(call, more))


async def dismiss_report(call: Call) -> None:
    """Take a report off the list."""
    await call.services.moderation.set_report_dismissed(call.text("report") or "", True)


async def logged_actions(call: Call) -> ActionList:
    """What has been done through these routes, latest first."""
    actions, more = await call.services.moderation.log.page(*call.page())
    listed = [
        ActionInfo(
            action=each.id,
            at=timestamp(each.at),
            kind=each.kind,
            player=each.player,
            name=each.name,
            tag=tag_of(each.player) if each.player else None,
            room=each.room,
            report=each.report,
            undone=each.undone,
            can_undo=each.can_undo,
        )
        for each in actions
    ]
    return ActionList(listed, _next(call, more))


async def undo(call: Call) -> Undone:
    """Reverse an action from the log. The reversal is logged too."""
    return await call.services.moderation.undo(call.text("action") or "")


def _route(
    method: str, path: str, handler: Handler, query: tuple[str, ...] = (), status: int = 200
) -> Endpoint:
    return Endpoint(
        method, f"/admin{path}", handler, token="admin", query=query, statuses=(status,)
    )


ENDPOINTS = (
    _route("GET", "/players", find_guests, ("name",)),
    _route("POST", "/players/{player}/ban", ban),
    _route("DELETE", "/players/{player}/ban", unban),
    _route("POST", "/players/{player}/unlisting", unlist),
    _route("DELETE", "/players/{player}/unlisting", relist),
    _route("DELETE", "/players/{player}/name", reset_name),
    _route("GET", "/rooms", list_rooms, PAGED),
    _route("POST", "/rooms/{code}/closure", close_room, status=204),
    _route("DELETE", "/rooms/{code}/closure", reopen_room, status=204),
    _route("GET", "/reports", open_reports, PAGED),
    _route("POST", "/reports/{report}/dismissal", dismiss_report, status=204),
    _route("GET", "/actions", logged_actions, PAGED),
    _route("POST", "/actions/{action}/undo", undo),
)
