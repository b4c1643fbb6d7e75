"""Writing down a finished match. Every step can be repeated, so a crash anywhere loses nothing."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from protocol.messages import Outcome
from server import metrics
from server.players import ratings
from server.players.boards import Boards
from server.players.daily import Dailies
from server.players.erasure import Erasure
from server.players.guests import Guests
from server.players.history import History
from server.players.profile import Profile, Skill, Tally
from server.players.ratings import Entrant, SkillChange
from server.players.summary import PlayerResult, Summary
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.notices import MatchEnded
from server.rooms.machine.outcome import Placing, placings_in, solo_score
from server.rooms.machine.room import Participant, Room, RoomMatch
from server.rooms.machine.room_info import day_of, name_of
from server.rooms.machine.roster import Roster
from server.rooms.runtime.match_log import MatchLog, read_log
from server.store.base import Store

Profiles = dict[str | None, Profile]


class Results:
    def __init__(
        self,
        store: Store,
        guests: Guests,
        boards: Boards,
        history: History,
        dailies: Dailies,
        erasure: Erasure,
    ) -> None:
        self._store = store
        self._profiles = guests.profiles
        self._boards = boards
        self._history = history
        self._dailies = dailies
        self._erasure = erasure

    async def settle(self, room: Room, ended: MatchEnded) -> None:
        play = room.play
        assert play is not None
        if not kind_of(room).counts:
            return
        log = await read_log(self._store, room.code)
        if not log.deals or log.deals[-1].seed != play.seed.hex():
            return  # Another node has settled this match, and begun the next.
        found = await self._profiles.get_many(
            each.player for each in play.participants if each.player
        )
        profiles: Profiles = {each.player: each for each in found if each and not each.erasing}
        summary = await self._history.keep(_summary(room, play, log, profiles), log.deals)
        for player, seat, result in summary.guests():
            await self._credit(player, seat, result, summary)
        metrics.MATCHES.labels(room.rules.game).inc()

    async def _credit(self, player: str, seat: int, result: PlayerResult, summary: Summary) -> None:
        game, credit = summary.rules.game, partial(_credited, result, summary)
        profile = await self._profiles.change(player, credit, receipt=summary.id)
        if profile and result.skill_change:
            await self._boards.update_rating(profile, game)
        if (
            profile
            and not profile.program
            and summary.day
            and summary.finished < summary.sealed_until
        ):
            await self._dailies.enter(player, game, summary.day, summary.daily_score(seat))
        # An erasure that began meanwhile may have been past these lists before they were written.
        profile = await self._profiles.get(player)
        if profile is None or profile.erasing:
            await self._erasure.erase_results(player)


def _summary(room: Room, play: RoomMatch, log: MatchLog, profiles: Profiles) -> Summary:
    roster, shared = Roster(room), room.origin.shared_deals

    def result(who: Participant, outcome: Outcome, change: SkillChange | None) -> PlayerResult:
        if who.bot:
            return PlayerResult(name_of(room, who), outcome, bot=who.bot)
        profile = profiles.get(who.player)
        if profile is None:
            return PlayerResult("", outcome)
        member = room.member(who.player)
        return PlayerResult(
            profile.name,
            outcome,
            profile.player,
            skill_change=change,
            program=profile.program,
            alike=roster.alike(member) if member and member.name == profile.name else None,
        )

    placings = placings_in(room)
    changes = (
        _skill_changes(room, log, placings, profiles) if play.rated else [None] * len(placings)
    )
    results = (
        replace(
            result(placing.participant, placing.outcome, change),
            took_over_from=tuple(result(each, "left", None) for each in placing.took_over_from),
            place=placing.place,
            bot_finished=placing.participant.left_at is not None,
            joined_late=placing.participant.joined_late,
        )
        for placing, change in zip(placings, changes, strict=True)
    )
    options = room.rules.options | {"max_deals": play.match.standing.max_deals}
    return Summary(
        format=2,
        id=play.id,
        rules=replace(room.rules, options=options),
        first_dealer=play.first_dealer,
        results=tuple(results),
        points=tuple(log.points),
        started=play.started,
        finished=play.progress.moved_at,
        rated=play.rated,
        solo_score=solo_score(room),
        day=day_of(room),
        sealed_until=shared.sealed_until if shared else 0,
        room=room.code,
        taken_back=play.taken_back,
        hints=tuple(sorted(log.hints)),
    )


def _skill_changes(
    room: Room, log: MatchLog, placings: list[Placing], profiles: Profiles
) -> list[SkillChange]:
    assert room.play is not None
    moves, entrants = Counter(made.seat for deal in log.deals for made in deal.moves), []
    for placing, side in zip(placings, room.rules.sides(), strict=True):
        who = placing.participant
        profile, own_share = profiles.get(who.player), 1 - who.bot_moves / moves[who.seat]
        skill = profile.skills.get(room.rules.game, Skill()) if profile else Skill()
        entrants.append(
            Entrant(
                who.player or "", skill, side, placing.place, placing.outcome == "left", own_share
            )
        )
    return ratings.changes(entrants, room.play.progress.moved_at)


def _credited(result: PlayerResult, summary: Summary, profile: Profile) -> Profile:
    game = summary.rules.game
    before = profile.tallies.get(game, Tally())
    solo = None if result.was_finished_by_a_bot else summary.solo_score
    tally = replace(
        before,
        played=before.played + 1,
        won=before.won + (result.outcome == "won"),
        best_solo=max((s for s in (before.best_solo, solo) if s is not None), default=None),
    )
    skills = dict(profile.skills)
    if result.skill_change:
        skills[game] = ratings.changed(skills.get(game, Skill()), result.skill_change)
    return replace(profile, tallies=profile.tallies | {game: tally}, skills=skills)
