"""Finished matches: a summary of each, with its deals in a log beside it."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from msgspec import msgpack
from msgspec.structs import replace

from protocol.coaching import Assessment
from protocol.errors import Code, Refusal
from server.clock import Clock
from server.durations import DAY, MINUTE
from server.engine.record import Record, RecordedDeal
from server.players.profile import PROFILE, Profile
from server.players.summary import SUMMARY, PlayerResult, Summary
from server.rooms.runtime.indexes import matches_at
from server.store.base import Store
from server.store.documents import Documents
from server.store.formats import Format, Unreadable
from server.store.reminders import LONGEST_WAIT

DEAL = Format("match log entry", RecordedDeal)
PAGE = 50

_MATCH_ID = re.compile(r"[a-z2-7]{24}")


def history_of(player: str) -> str:
    return f"history:{player}"


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _lists_of(summary: Summary) -> list[str]:
    lists = [history_of(player) for player, _, _ in summary.guests()]
    return [*lists, matches_at(summary.room)] if summary.room else lists


def _with_name(profiles: dict[str | None, Profile], result: PlayerResult) -> PlayerResult:
    profile = profiles.get(result.player)
    if profile is None or (profile.name == result.name and not profile.erasing):
        return result
    return replace(result, name="" if profile.erasing else profile.name, alike=None)


class History:
    def __init__(self, store: Store, clock: Clock, retention: float) -> None:
        self._summaries = Documents(store, SUMMARY)
        self._profiles = Documents(store, PROFILE)
        self._store = store
        self._clock = clock
        self._retention = retention

    async def keep(self, summary: Summary, deals: list[RecordedDeal]) -> Summary:
        """Gives the summary that was kept first, so that every retry works from the same one."""
        first_look = self._clock.now() + min(DAY, max(MINUTE, self._retention))
        await self._store.remind(self._summaries.key(summary.id), first_look)
        kept = await self._summaries.create(summary.id, summary, tuple(map(msgpack.encode, deals)))
        for name in _lists_of(kept):
            await self._store.rank(name, kept.id, kept.finished)
        return kept

    async def _named(self, summaries: list[Summary]) -> list[Summary]:
        """The summaries with the names that their players have today."""
        players = {player for summary in summaries for player, _, _ in summary.guests()}
        found = await self._profiles.get_many(players)
        rename = partial(_with_name, {profile.player: profile for profile in found if profile})
        return [summary.with_results_changed(rename) for summary in summaries]

    async def summary(self, match: str) -> Summary:
        if _MATCH_ID.fullmatch(match) and (summary := await self._summaries.get(match)):
            return (await self._named([summary]))[0]
        raise Refusal(Code.UNKNOWN_MATCH, "there is no finished match with that id")

    def is_sealed(self, summary: Summary) -> bool:
        return self._clock.now() < summary.sealed_until

    async def unseal(self, match: str) -> None:
        with suppress(Unreadable):  # It has been logged, and nobody could read it anyway.
            await self._summaries.change(match, lambda summary: replace(summary, sealed_until=0))

    async def deals(self, summary: Summary, first: int, count: int | None) -> list[RecordedDeal]:
        if self.is_sealed(summary):
            until = timestamp(summary.sealed_until) if summary.day else "its round is over"
            raise Refusal(Code.SEALED, f"others have these deals, so it is sealed until {until}")
        entries = await self._store.log(self._summaries.key(summary.id), first, count)
        if not entries:
            raise Refusal(Code.NOT_FOUND, "the match has no such deal")
        return list(map(DEAL.decode, entries))

    async def record(self, match: str) -> Record:
        summary = await self.summary(match)
        return Record(
            format=1,
            game=summary.rules.game,
            seats=summary.rules.seats,
            options=summary.rules.options,
            first_dealer=summary.first_dealer,
            deals=await self.deals(summary, 0, None),
            names=tuple(result.name for result in summary.results),
            started=timestamp(summary.started),
            finished=timestamp(summary.finished),
            taken_back=summary.taken_back,
        )

    async def page(self, name: str, offset: int, limit: int) -> tuple[list[Summary], bool]:
        """A page of a player's or a room's matches, latest first, and whether there are more."""
        ids = await self._store.page(name, offset, limit + 1)
        found = await self._summaries.get_many(match for match, _ in ids[:limit])
        return await self._named([summary for summary in found if summary]), len(ids) > limit

    async def latest(self, player: str, limit: int) -> list[str]:
        """The ids of the player's matches, latest first."""
        return [match for match, _ in await self._store.page(history_of(player), 0, limit)]

    async def summaries(self, matches: list[str]) -> AsyncIterator[Summary]:
        """With the names as stored. They are read a page at a time, so that no game is held up."""
        for first in range(0, len(matches), PAGE):
            for summary in await self._summaries.get_many(matches[first : first + PAGE]):
                if summary:
                    yield summary

    async def keep_accuracy(
        self, summary: Summary, player: str, seat: int, assessment: Assessment
    ) -> None:
        """Anyone may have any seat assessed, but it is kept only for whoever played it."""
        if summary.seat_played_by(player) != seat:
            return
        accuracy = assessment.accurate / assessment.decisions if assessment.decisions else None

        def edit(result: PlayerResult) -> PlayerResult:
            return replace(result, accuracy=accuracy) if result.player == player else result

        if accuracy != summary.results[seat].accuracy:
            await self._summaries.change(summary.id, lambda s: s.with_results_changed(edit))

    async def forget(self, player: str) -> None:
        """Others keep their matches, without the name. A match that was nobody else's goes."""

        def edit(result: PlayerResult) -> PlayerResult:
            return result.without_its_guest() if result.player == player else result

        while ids := await self._store.page(history_of(player), 0, PAGE):
            for match, _ in ids:
                try:
                    summary = await self._summaries.change(
                        match, lambda s: s.with_results_changed(edit)
                    )
                except Unreadable:
                    summary = None
                if summary and not any(summary.guests()):
                    await self._delete(summary)
                await self._store.unrank(history_of(player), match)

    async def expire(self, match: str) -> float | None:
        summary, now = await self._summaries.get(match), self._clock.now()
        if summary is None:
            return None
        if now < summary.finished + self._retention:
            return min(summary.finished + self._retention, now + LONGEST_WAIT)
        await self._delete(summary)
        return None

    async def _delete(self, summary: Summary) -> None:
        for name in _lists_of(summary):
            await self._store.unrank(name, summary.id)
        await self._summaries.take(summary.id)
