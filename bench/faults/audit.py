"""Asking the server, once all the faults are over, what it has kept."""

from collections import Counter
from contextlib import suppress
from functools import partial

from bench.faults.logs import Profile, RoomLog, TableLog
from bench.faults.players import insist, send_again
from protocol.admin import ActionList
from protocol.api import Matches, Me
from protocol.client import Api
from protocol.errors import Code, Refusal
from protocol.messages import MakeMove, ServerMessage, StateOf
from protocol.tournaments import TournamentInfo
from server.engine.record import Record


async def logged_bans(operator: Api) -> Counter[str | None]:
    """How often each guest's ban is in the operator's log."""
    bans: Counter[str | None] = Counter()
    offset: int | None = 0
    while offset is not None:
        path = f"/admin/actions?offset={offset}"
        page = await insist(partial(operator.call, "GET", path, ActionList))
        bans.update(action.player for action in page.actions if action.kind == "ban")
        offset = page.next
    return bans


async def audit(log: TableLog, guests: dict[str, Api], bans: Counter[str | None]) -> None:
    """Fill in the server's side of the log."""
    host = next(iter(guests.values()))
    for match in log.matches():
        with suppress(Refusal):
            match.record = await insist(partial(host.call, "GET", f"/matches/{match.id}", Record))
    for held in log.tournaments:
        path = f"/tournaments/{held.code}"
        held.shown = await insist(partial(host.call, "GET", path, TournamentInfo))
    for name, guest in guests.items():
        log.profiles[name] = await profile_of(guest)
    async with Api(host.server) as banned:
        for ban in log.bans:
            banned.token, ban.times_logged = ban.token, bans[ban.player]
            try:
                await insist(partial(banned.call, "GET", "/me", Me))
            except Refusal as refusal:
                ban.token_refused = refusal.code == Code.BANNED
    for room in log.rooms:
        for name, guest in guests.items():
            await _revisit(room, name, guest, reads_chat=guest is host)


async def profile_of(guest: Api) -> Profile:
    games = (await insist(partial(guest.call, "GET", "/me", Me))).games.values()
    profile = Profile(sum(game.played for game in games), [])
    offset: int | None = 0
    while offset is not None:
        page = await insist(partial(guest.call, "GET", f"/me/matches?offset={offset}", Matches))
        profile.history += [summary.match for summary in page.matches]
        offset = page.next
    return profile


async def _revisit(room: RoomLog, name: str, guest: Api, reads_chat: bool) -> None:
    """Send every command again, but for the moves, which the records account for."""
    transcripts = []

    def hear(message: ServerMessage) -> None:
        if isinstance(message, StateOf) and message.chat is not None:
            transcripts.append(message.chat)

    table = guest.join(room.code)
    table.on_message = hear
    async with table:
        if reads_chat and transcripts:
            room.chat = [(line.name, line.text) for line in transcripts[0]]
        for sent in room.commands:
            if sent.sender == name and not isinstance(sent.command, MakeMove):
                await send_again(table, sent)
