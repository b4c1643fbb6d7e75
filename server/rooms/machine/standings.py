"""The room's tally: of the evening, and of all its matches by game."""

from msgspec.structs import replace

from protocol.api import Standing, Standings
from server.durations import HOUR
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.member import Member, Tally
from server.rooms.machine.outcome import Placing, placings_in
from server.rooms.machine.room import Room
from server.rooms.machine.roster import Roster

EVENING_ENDS_AFTER = 6 * HOUR


def evening_is_over(room: Room, now: float) -> bool:
    return now - room.since.last_result > EVENING_ENDS_AFTER


def with_result(room: Room, context: Context) -> Room:
    """Count the match that has just ended."""
    if not kind_of(room).counts:
        return room
    if evening_is_over(room, context.now):
        room = replace(room, members=tuple(map(_with_no_evening, room.members)))
    placed, results = placings_in(room), dict[str | None, Tally]()
    left = [(earlier, Tally(played=1)) for placing in placed for earlier in placing.took_over_from]
    for who, tally in (*left, *((each.participant, _tally(room, each)) for each in placed)):
        if member := room.member_now(who.player):  # One person has one result, on any browser.
            results[member.player] = tally
    for player, tally in results.items():
        room = _with_more(room, player, {room.rules.game: tally}, tally)
        room = _returnable(room, player, tally)
    for seat, placing in enumerate(placed):
        stays_on = placing.outcome == "won" and room.seat_of(placing.participant.player) == seat
        room = room.with_seat_changed(seat, won=stays_on)
    return room.with_since(last_result=context.now)


def _returnable(room: Room, player: str | None, tally: Tally) -> Room:
    """If a claim made in this match is undone, its result goes back to whoever began it."""
    assert room.play is not None
    for member in room.members:
        if (became := member.became) and (became.player, became.moved_in) == (player, room.play.id):
            game = {room.rules.game: became.tallies.get(room.rules.game, Tally()) + tally}
            became = replace(became, tallies=became.tallies | game, evening=became.evening + tally)
            return room.with_member_changed(member.player, became=became)
    return room


def with_a_shared_match_counted_once(room: Room, one: str, other: str) -> Room:
    """Two guests turn out to be one person, and one took over from the other in the last match."""
    for placing in placings_in(room) if room.phase == "finished" and kind_of(room).counts else ():
        for earlier in placing.took_over_from:
            member = room.member(earlier.player)
            if (
                member
                and {earlier.player, placing.participant.player} == {one, other}
                and room.rules.game in member.tallies
            ):
                twice = -Tally(played=1)
                return _with_more(room, member.player, {room.rules.game: twice}, twice)
    return room


def _with_no_evening(member: Member) -> Member:
    became = member.became and replace(member.became, evening=Tally())
    return replace(member, evening=Tally(), became=became)


def _tally(room: Room, placing: Placing) -> Tally:
    assert room.play is not None
    totals, sides, seat = (
        room.play.match.standing.totals,
        room.rules.sides(),
        placing.participant.seat,
    )
    rivals = (total for total, side in zip(totals, sides, strict=True) if side != sides[seat])
    won, drew = placing.outcome == "won", placing.outcome == "drew"
    return Tally(1, int(won), int(drew), totals[seat], max(rivals, key=room.rules.merit))


def _with_more(room: Room, player: str | None, by_game: dict[str, Tally], evening: Tally) -> Room:
    member = room.member(player)
    if member is None:
        return room
    sums = {game: member.tallies.get(game, Tally()) + more for game, more in by_game.items()}
    tallies = {game: tally for game, tally in (member.tallies | sums).items() if tally.played}
    return room.with_member_changed(
        member.player, tallies=tallies, evening=member.evening + evening
    )


def with_tallies_moved(
    room: Room, source: str, target: str, by_game: dict[str, Tally], evening: Tally
) -> Room:
    room = _with_more(room, source, {game: -tally for game, tally in by_game.items()}, -evening)
    return _with_more(room, target, by_game, evening)


def standings_of(room: Room, now: float) -> Standings:
    members, roster = [m for m in room.members if m.tallies and m.barred != "banned"], Roster(room)

    def table(tallies: list[Tally]) -> list[Standing]:
        rows = [
            _standing(member, tally, roster.alike(member))
            for member, tally in zip(members, tallies, strict=True)
            if tally.played
        ]
        return sorted(rows, key=lambda row: (-row.won, -row.drawn, row.played))

    games = sorted({game for member in members for game in member.tallies})
    return Standings(
        entries=table([sum(each.tallies.values(), Tally()) for each in members]),
        games={game: table([m.tallies.get(game, Tally()) for m in members]) for game in games},
        evening=[] if evening_is_over(room, now) else table([each.evening for each in members]),
    )


def _standing(member: Member, tally: Tally, alike: int | None) -> Standing:
    return Standing(
        person=member.person,
        name=member.name,
        played=tally.played,
        won=tally.won,
        here=member.present,
        alike=alike,
        drawn=tally.drawn,
        points_for=tally.points_for,
        points_against=tally.points_against,
    )
