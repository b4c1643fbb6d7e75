"""The part of a state that is the same for everyone: the room, its people and its result."""

from protocol.messages import (
    ClaimInfo,
    PersonInfo,
    RemovedPerson,
    RoomInfo,
    SearchState,
    SeatInfo,
    SeatRequest,
    SeatResult,
    Substitute,
    Unrated,
)
from server.engine.shuffle import commitment
from server.names import alike_numbers
from server.rooms.machine import claims, line_up
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.outcome import Placing, placings_in, solo_score
from server.rooms.machine.room import Member, Participant, Room, Seat, bot_name
from server.rooms.machine.starting import why_unrated


def room_info(room: Room, context: Context) -> RoomInfo:
    play, kind, people = room.play, kind_of(room), people_in(room)
    dealing = play is not None and play.match.standing.sheet is None
    following = line_up.for_next_match(room, context) if room.phase == "finished" else None
    return RoomInfo(
        code=room.code,
        game=room.rules.game,
        phase=room.phase,
        match=play.id if play else None,
        seats=seats_in(room, people),
        options=room.rules.options,
        private=not kind.among_strangers,
        host=room.seat_of(room.host),
        spectators=len(room.watchers()),
        turn_seconds=room.turn_seconds,
        rated=play is not None and play.rated,
        daily=room.challenge.day if room.challenge else None,
        commitment=commitment(play.seed) if play else None,
        next_commitment=None if dealing else commitment(room.next_seed),
        seed=play.seed.hex() if play and not dealing and not kind.solitary else None,
        solo_score=solo_score(room),
        people=people,
        kind=room.kind,
        name=room.kept.name if room.kept else None,
        keeper=_person(room, room.kept.keeper) if room.kept else None,
        host_person=_person(room, room.host),
        queue=tuple(
            SeatRequest(_person(room, e.player) or "", e.seat) for e in line_up.waiting(room)
        ),
        claims=tuple(
            ClaimInfo(new.person, old.person, old.name) for new, old in claims.open_claims(room)
        ),
        rotation=room.rotation,
        aids=room.aids,
        pace=room.pace,
        unrated=_unrated(room, following),
        result=tuple(_result(room, each) for each in placings_in(room)) if following else (),
        next_seats=_next_seats(following, context) if following else (),
        search=search_state(room, context),
        removed=tuple(
            RemovedPerson(each.person, each.name)
            for each in room.members
            if each.barred == "removed" and not kind.among_strangers
        ),
    )


def has_hard_bot(room: Room) -> bool:
    return any(seat and seat.bot == "hard" for seat in room.seats)


def search_state(room: Room, context: Context) -> SearchState | None:
    return context.search_state(room.rules.game) if has_hard_bot(room) else None


def people_in(room: Room) -> tuple[PersonInfo, ...]:
    """Everyone seated or watching, in the order that they first came."""
    seated = room.seated()
    shown = [each for each in room.members if each.present or each.player in seated]
    alike = _alike_numbers(room, shown)
    return tuple(
        PersonInfo(
            person=each.person,
            name=each.name,
            seat=room.seat_of(each.player),
            face=each.face,
            alike=alike[each.player],
            away=not each.present,
            program=each.program,
        )
        for each in shown
    )


def _alike_numbers(room: Room, shown: list[Member]) -> dict[str, int | None]:
    """Someone who says "that's me" gets a number, but does not give one to the person they mean."""

    def numbered(members: list[Member]) -> dict[str, int | None]:
        numbers = alike_numbers([each.name for each in members])
        return dict(zip([each.player for each in members], numbers, strict=True))

    claimants = [new for new, _ in claims.open_claims(room)]
    others = [each for each in shown if each not in claimants]
    return (numbered(others + claimants) if claimants else {}) | numbered(others)


def seats_in(room: Room, people: tuple[PersonInfo, ...]) -> tuple[SeatInfo | None, ...]:
    by_seat = {each.seat: each for each in people}
    asks_consent = room.play is None and kind_of(room).among_strangers

    def info(number: int, seat: Seat) -> SeatInfo:
        if seat.bot:
            return SeatInfo(bot_name(number), seat.bot)
        who = by_seat[number]
        return SeatInfo(
            name=who.name,
            bot=None,
            away=who.away,
            stand_in=seat.stand_in,
            ready=seat.ready,
            person=who.person,
            face=who.face,
            alike=who.alike,
            agreed=asks_consent and seat.agreed,
            program=who.program,
        )

    return tuple(info(number, seat) if seat else None for number, seat in enumerate(room.seats))


def _person(room: Room, player: str | None) -> str | None:
    member = room.member(player)
    return member.person if member else None


def _unrated(room: Room, following: Room | None) -> Unrated | None:
    if following:  # Asking for the rematch will be each player's consent.
        return why_unrated(following.with_all_seats_changed(agreed=True))
    return room.play.unrated if room.play else why_unrated(room)


def _next_seats(following: Room, context: Context) -> tuple[str | None, ...]:
    return tuple(
        _person(following, seat.player)
        if seat and not line_up.has_gone(following, n, context)
        else None
        for n, seat in enumerate(following.seats)
    )


def name_of(room: Room, participant: Participant) -> str:
    """It is empty for someone who has deleted their data."""
    if participant.bot:
        return bot_name(participant.seat)
    member = room.member(participant.player)
    return member.name if member else ""


def substitute_for(seat: int) -> Substitute:
    """Who plays on for someone who has left that seat."""
    return Substitute(bot_name(seat), "medium")


def _result(room: Room, placing: Placing) -> SeatResult:
    who, member = placing.participant, room.member(placing.participant.player)
    return SeatResult(
        name=name_of(room, who),
        bot=who.bot,
        outcome=placing.outcome,
        person=_person(room, who.player),
        played_on_by=substitute_for(who.seat) if placing.outcome == "left" else None,
        took_over_from=tuple(Substitute(name_of(room, p), None) for p in placing.took_over_from),
        program=member is not None and member.program,
    )
