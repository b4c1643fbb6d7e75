"""What the operator can do.

An action is logged before it is carried out, so that none goes unlogged. Asking for one again
logs nothing but repeats its effects, which finishes one that a failure interrupted.
"""

from msgspec.structs import replace

from protocol.admin import ActionKind, Undone
from protocol.errors import Code, Refusal
from server.clock import Clock
from server.names import skeleton
from server.players.boards import Boards
from server.players.daily import DAILY_GAMES, Dailies, board_of
from server.players.guests import Guests
from server.players.moderation.action_log import Action, ActionLog
from server.players.moderation.blocks import Blocks
from server.players.moderation.closures import Closures
from server.players.moderation.reports import Reports
from server.players.profile import Profile
from server.rooms.machine.room import Room
from server.rooms.runtime.registry import Rooms
from server.store.base import Store

RESET_NAME = "Guest"
MOST_REMOVED_NAMES = 10


class Moderation:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        rooms: Rooms,
        guests: Guests,
        boards: Boards,
        dailies: Dailies,
    ) -> None:
        self.blocks = Blocks(guests)
        self.reports = Reports(store, clock)
        self.log = ActionLog(store, clock)
        self._closures = Closures(store, clock, rooms)
        self._guests = guests
        self._boards = boards
        self._dailies = dailies
        self._rooms = rooms

    async def guest(self, player: str) -> Profile:
        return _present(await self._guests.profiles.get(player))

    async def set_banned(self, player: str, banned: bool) -> Profile:
        profile = await self.guest(player)
        if profile.banned != banned:
            await self.log.record("ban" if banned else "unban", profile)
        profile = _present(await self._guests.revise(player, lambda p: replace(p, banned=banned)))
        if banned:
            await self._rooms.expel(player)
        await self._update_leaderboards(profile)
        return profile

    async def set_unlisted(self, player: str, unlisted: bool) -> Profile:
        profile = await self.guest(player)
        if profile.unlisted != unlisted:
            await self.log.record("unlist" if unlisted else "relist", profile)
        profile = _present(
            await self._guests.profiles.change(player, lambda p: replace(p, unlisted=unlisted))
        )
        await self._update_leaderboards(profile)
        return profile

    async def _update_leaderboards(self, profile: Profile) -> None:
        for game in profile.skills:
            await self._boards.update_rating(profile, game)
        for game in DAILY_GAMES:
            for day in map(str, await self._dailies.days_played(profile.player, game)):
                board = board_of(game, day)
                if profile.hidden:
                    await self._boards.withhold(board, profile.player)
                elif (score := await self._boards.withheld(board, profile.player)) is not None:
                    await self._dailies.enter(profile.player, game, day, int(score))
        if not profile.hidden:
            await self._boards.drop_withheld(profile.player)

    async def reset_name(self, player: str) -> Profile:
        """The guest goes back to a placeholder, and may choose any name but that one."""
        profile = await self.guest(player)
        if profile.name != RESET_NAME:
            await self.log.record("reset_name", profile)

        def reset(profile: Profile) -> Profile:
            if profile.name == RESET_NAME:
                return profile
            removed = (*profile.removed_names, skeleton(profile.name))[-MOST_REMOVED_NAMES:]
            return replace(profile, name=RESET_NAME, placeholder=True, removed_names=removed)

        profile = _present(await self._guests.revise(player, reset))
        await self._rooms.update_guest(profile.guest)
        return profile

    async def _restore_name(self, player: str, name: str) -> str | None:
        """A name chosen since then stays, and is returned. The guest may take the old one back."""
        profile = await self.guest(player)
        kind: ActionKind = "restore_name" if profile.placeholder else "allow_name"
        await self.log.record(kind, replace(profile, name=name))

        def restored(profile: Profile) -> Profile:
            removed = tuple(each for each in profile.removed_names if each != skeleton(name))
            kept = name if profile.placeholder else profile.name
            return replace(profile, name=kept, placeholder=False, removed_names=removed)

        profile = _present(await self._guests.revise(player, restored))
        await self._rooms.update_guest(profile.guest)
        return None if profile.name == name else profile.name

    async def rooms(self, offset: int, limit: int) -> tuple[list[Room], bool]:
        """A page of the closed rooms and then those in use, and whether there is more."""
        closed = await self._closures.rooms()
        page = closed[offset : offset + limit]
        if offset + limit < len(closed):
            return page, True
        in_use, more = await self._rooms.in_use(max(0, offset - len(closed)), limit - len(page))
        return page + [room for room in in_use if not room.closed], more

    async def set_room_closed(self, code: str, closed: bool) -> None:
        room = await self._rooms.find(code)
        if room is None:
            raise Refusal(Code.UNKNOWN_ROOM, "there is no room with that code")
        if room.closed != closed:
            await self.log.record("close_room" if closed else "reopen_room", room=room.code)
        await self._closures.set_closed(room.code, closed)

    async def set_report_dismissed(self, name: str, dismissed: bool) -> None:
        report = await self.reports.find(name)
        if report.dismissed != dismissed:
            kind: ActionKind = "dismiss_report" if dismissed else "reopen_report"
            await self.log.record(kind, await self.guest(report.reported), report=name)
        await self.reports.set_dismissed(name, dismissed)

    async def undo(self, name: str) -> Undone:
        action = await self.log.find(name)
        if not action.can_undo:
            cause = "has been undone already" if action.undone else "cannot be undone"
            raise Refusal(Code.NOT_ALLOWED, f"that action {cause}")
        newer_name = await self._reverse(action)
        await self.log.mark_undone(name)
        return Undone(newer_name)

    async def _reverse(self, action: Action) -> str | None:
        match action:
            case Action(kind="ban" | "unban", player=str(player)):
                await self.set_banned(player, action.kind == "unban")
            case Action(kind="unlist" | "relist", player=str(player)):
                await self.set_unlisted(player, action.kind == "relist")
            case Action(kind="reset_name", player=str(player), name=str(name)):
                return await self._restore_name(player, name)
            case Action(room=str(code)):
                await self.set_room_closed(code, action.kind == "reopen_room")
            case Action(report=str(report)):
                await self.set_report_dismissed(report, action.kind == "reopen_report")
        return None

    async def forget(self, profile: Profile) -> None:
        await self.blocks.forget(profile)
        await self.reports.forget(profile.player)
        await self.log.forget(profile.player)
        await self._boards.drop_withheld(profile.player)


def _present(profile: Profile | None) -> Profile:
    if profile is None or profile.erasing:
        raise Refusal(Code.NOT_FOUND, "there is no guest with that id")
    return profile
