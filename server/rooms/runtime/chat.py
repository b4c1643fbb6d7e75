"""A room's recent chat. It is a record of its own, so that moves do not carry it."""

import math
from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from protocol.messages import ChatLine
from server.rooms.machine.room import Room
from server.rooms.machine.standings import EVENING_ENDS_AFTER
from server.store.base import Store
from server.store.documents import Documents
from server.store.formats import Format
from server.stored import StoredStruct

LINES_KEPT = 100
ERASED_REMEMBERED = 20


class StoredLine(StoredStruct, frozen=True, array_like=True):
    id: str
    player: str
    text: str
    at: float = 0.0
    """It is 0 for a line from before times were kept."""


class Transcript(StoredStruct, frozen=True):
    format: Literal[1] = 1
    lines: tuple[StoredLine, ...] = ()
    erased: tuple[str, ...] = ()
    """Guests who were just deleted, in case a line of theirs is still on its way."""


TRANSCRIPT = Format("chat", Transcript)


class ChatHistory:
    def __init__(self, store: Store) -> None:
        self._transcripts = Documents(store, TRANSCRIPT)

    async def lines(self, code: str) -> tuple[StoredLine, ...]:
        """Oldest first. An unreadable transcript is empty, so that it keeps nobody from a seat."""
        (transcript,) = await self._transcripts.get_many([code])
        return transcript.lines if transcript else ()

    async def append(self, code: str, line: StoredLine) -> None:
        """A line is added once, however often it is tried."""

        def with_line(transcript: Transcript) -> Transcript:
            if line.player in transcript.erased:
                return transcript
            return replace(transcript, lines=(*transcript.lines, line)[-LINES_KEPT:])

        await self._transcripts.upsert(code, Transcript(), with_line, receipt=line.id)

    async def remove_lines_of(self, code: str, players: Collection[str]) -> None:
        await self._transcripts.change(code, lambda transcript: _without(transcript, players))

    async def erase(self, code: str, player: str) -> None:
        def erased(transcript: Transcript) -> Transcript:
            remembered = (*transcript.erased, player)[-ERASED_REMEMBERED:]
            return replace(_without(transcript, [player]), erased=remembered)

        await self._transcripts.upsert(code, Transcript(), erased)

    async def delete(self, code: str) -> None:
        await self._transcripts.take(code)


def _without(transcript: Transcript, players: Collection[str]) -> Transcript:
    lines = tuple(line for line in transcript.lines if line.player not in players)
    return replace(transcript, lines=lines)


def shown_lines(lines: tuple[StoredLine, ...], room: Room, reader: str) -> list[ChatLine]:
    """The lines from the reader's first evening on, under their authors' names of today."""
    member = room.member(reader)
    since = member.joined_at - EVENING_ENDS_AFTER if member else math.inf
    return [
        ChatLine(line.id, author.person, author.name, line.text, line.at or None)
        for line in lines
        if line.at >= since and (author := room.member_now(line.player)) and not author.barred
    ]
