"""Reports of a name or a line of chat. The evidence is the server's own copy."""

from typing import Literal

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from server.clock import Clock
from server.durations import DAY
from server.players.guests import hashed
from server.players.moderation.journal import Entry, Journal
from server.players.profile import Profile
from server.store.base import Store
from server.store.formats import Format

RETENTION = 90 * DAY
EARLIER_LINES = 5


class Report(Entry, frozen=True):
    format: Literal[1]
    reporter: str | None
    reported: str
    name: str
    room: str | None
    lines: tuple[str, ...]
    """The reported guest's, ending with the one that was reported. Empty for a name."""
    dismissed: bool = False


REPORT = Format("report", Report)


def _id_from(text: str) -> str:
    return hashed(text).hex()[:12]


class Reports(Journal[Report]):
    """Only the open reports are listed."""

    def __init__(self, store: Store, clock: Clock) -> None:
        super().__init__(store, clock, REPORT, RETENTION)

    def _guests_in(self, entry: Report) -> list[str | None]:
        return [entry.reporter, entry.reported]

    def _without(self, entry: Report, player: str) -> Report | None:
        return None if player == entry.reported else replace(entry, reporter=None)

    async def file(
        self, reporter: str, reported: Profile, room: str | None, said: tuple[str, ...] = ()
    ) -> None:
        """The same name or words make a second report only once the first has been dismissed."""
        if reporter == reported.player:
            raise Refusal(Code.NOT_ALLOWED, "you cannot report yourself")
        about = f"chat {said[-1]}" if said else f"name {reported.name}"
        name = _id_from(f"{reporter} {reported.player} {about}")
        while (earlier := await self._entries.get(name)) and earlier.dismissed:
            name = _id_from(name)
        lines, now = said[-1 - EARLIER_LINES :], self._clock.now()
        report = Report(1, name, now, reporter, reported.player, reported.name, room, lines)
        await self._list(await self._add(report))

    async def find(self, name: str) -> Report:
        if report := await self._entries.get(name):
            return report
        raise Refusal(Code.NOT_FOUND, "there is no report with that id")

    async def set_dismissed(self, name: str, dismissed: bool) -> None:
        if report := await self._entries.change(name, lambda r: replace(r, dismissed=dismissed)):
            await self._list(report)

    async def _list(self, report: Report) -> None:
        if report.dismissed:
            await self._store.unrank(self._listed, report.id)
        else:
            await self._store.rank(self._listed, report.id, report.at)
