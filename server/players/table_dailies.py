"""The daily scores of a kept table's people, under the names that the table knows them by."""

import asyncio
import math
from collections import defaultdict
from datetime import date, timedelta

from protocol.progress import DailyScores, TableDailies
from server.players.boards import Boards
from server.players.daily import DAILY_GAMES, board_of
from server.players.guests import Guests
from server.players.profile import Profile
from server.rooms.machine.member import Member
from server.rooms.machine.room import Room
from server.rooms.machine.roster import Roster


async def table_dailies(
    room: Room, viewer: str, today: date, guests: Guests, boards: Boards
) -> TableDailies:
    """Yesterday is given too, because the day turns in the middle of some tables' evenings."""
    roster = Roster(room)
    people = [*roster.here, *roster.absent]
    browsers = await _browsers(room, people, viewer, guests)

    async def score(member: Member, game: str, day: date) -> int | None:
        for profile in browsers[member.player]:
            if (found := await boards.score(board_of(game, day.isoformat()), profile)) is not None:
                return int(found)
        return None

    async def row(member: Member, game: str) -> DailyScores:
        scores = [await score(member, game, day) for day in (today, today - timedelta(days=1))]
        return DailyScores(member.person, member.name, roster.alike(member), *scores)

    games = {}
    for game in DAILY_GAMES:
        rows = await asyncio.gather(*(row(member, game) for member in people))
        if scored := [each for each in rows if (each.today, each.yesterday) != (None, None)]:
            games[game] = sorted(scored, key=_merit, reverse=True)
    return TableDailies(games)


async def _browsers(
    room: Room, people: list[Member], viewer: str, guests: Guests
) -> dict[str, list[Profile]]:
    """Each person's guests, the present one first. Whoever is hidden is seen only by themselves."""
    shown = {each.player for each in people}
    person_of = {
        each.player: now.player
        for each in sorted(room.members, key=lambda each: bool(each.continued_by))
        if not each.barred and (now := room.member_now(each.player)) and now.player in shown
    }
    browsers = defaultdict[str, list[Profile]](list)
    for profile in await guests.profiles.get_many(person_of):
        if profile and (profile.player == viewer or not profile.hidden):
            browsers[person_of[profile.player]].append(profile)
    return browsers


def _merit(row: DailyScores) -> list[float]:
    return [-math.inf if score is None else score for score in (row.today, row.yesterday)]
