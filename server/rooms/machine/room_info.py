"""The part of a state that is the same for everyone: the room, its people and its result."""

from collections.abc import Iterable

from msgspec.structs import astuple

from protocol.coaching import FirstTryInfo
from protocol.messages import (
    ClaimInfo,
    Knock,
    PlanInfo,
    RecognitionInfo,
    RemovedPerson,
    RoomInfo,
    SearchState,
    SeatInfo,
    SeatRequest,
    SeatResult,
    Substitute,
    TakeBackInfo,
    Unrated,
)
from server.engine.shuffle import commitment
from server.rooms.machine import claims, line_up, seating, taking_back
from server.rooms.machine.actions import Context
from server.rooms.machine.kinds import kind_of
from server.rooms.machine.outcome import Placing, placings_in, solo_score
from server.rooms.machine.room import STAND_IN, Participant, Room, Seat, bot_name
from server.rooms.machine.roster import Roster
from server.rooms.machine.starting import why_unrated


def room_info(room: Room, context: Context) -> RoomInfo:
    play, kind, roster, settings = room.play, kind_of(room), Roster(room), room.settings
    dealing = play is not None and play.match.standing.sheet is None
    following = line_up.for_next_match(room) if room.phase == "finished" else None
    sealed = kind.solitary or room.origin.shared_deals is not None
    return RoomInfo(
        code=room.code,
        game=room.rules.game,
        phase=room.phase,
        match=play.id if play else None,
        seats=seats_in(room, roster),
        options=room.rules.options,
        private=not kind.among_strangers,
        host=room.seat_of(room.host),
        spectators=len(room.watchers()),
        kind=room.kind,
        turn_seconds=settings.turn_seconds,
        rated=play is not None and play.rated,
        daily=day_of(room),
        belongs_to=room.origin.belongs_to,
        commitment=commitment(play.seed) if play else None,
        next_commitment=None if dealing else commitment(room.next_seed),
        seed=play.seed.hex() if play and not dealing and not sealed else None,
        solo_score=solo_score(room),
        people=tuple(map(roster.info, roster.here)),
        absent=tuple(map(roster.info, roster.absent)),
        name=settings.name,
        owner=_person(room, room.owner),
        keeper=_person(room, room.owner) if room.kept else None,
        host_person=_person(room, room.host),
        queue=tuple(
            SeatRequest(_person(room, e.player) or "", e.seat) for e in line_up.waiting(room)
        ),
        claims=tuple(
            ClaimInfo(
                new.person,
                old.person,
                old.name,
                bool(new.tallies and old.tallies),
                claims.needs_another(room, new, old),
            )
            for new, old in claims.open_claims(room)
        ),
        recognised=tuple(
            RecognitionInfo(new.person, old.person, _person(room, recognition.agreed_by))
            for new, old, recognition in claims.undoable(room)
        ),
        rotation=settings.rotation,
        aids=settings.aids,
        pace=settings.pace,
        slow=settings.slow,
        locked=settings.locked,
        knocks=tuple(Knock(m.person, m.name) for m in room.members if m.barred == "knocked"),
        held=settings.held,
        link=settings.link,
        plan=plan_of(room),
        called_at=room.since.called or None,
        take_back=_take_back(room),
        first_try=FirstTryInfo(*astuple(first)) if (first := room.origin.first_try) else None,
        unrated=_unrated(room, following),
        decided=room.phase == "playing" and seating.is_decided(room),
        result=tuple(_result(room, roster, each) for each in placings_in(room))
        if following
        else (),
        next_seats=_next_seats(following) if following else (),
        search=search_state(room, context),
        removed=tuple(
            RemovedPerson(each.person, each.name)
            for each in room.members
            if each.barred == "removed" and not each.continued_by and not kind.among_strangers
        ),
    )


def plan_of(room: Room) -> PlanInfo | None:
    if (plan := room.plan) is None:
        return None
    # Someone who has answered under two ids is shown once.
    answers = dict.fromkeys(_persons(room, plan.not_coming), False)
    answers |= dict.fromkeys(_persons(room, plan.coming), True)
    coming = tuple(person for person, comes in answers.items() if comes)
    not_coming = tuple(person for person, comes in answers.items() if not comes)
    return PlanInfo(plan.at, plan.time_zone, plan.weekly, coming, not_coming)


def _persons(room: Room, players: Iterable[str]) -> tuple[str, ...]:
    return tuple(m.person for m in map(room.member_now, players) if m and not m.barred)


def _take_back(room: Room) -> TakeBackInfo | None:
    if room.play is None or (request := room.play.take_back) is None:
        return None
    waiting_for = _persons(room, taking_back.yet_to_agree(room, request))
    return TakeBackInfo(_person(room, request.player) or "", waiting_for)


def day_of(room: Room) -> str | None:
    return room.origin.belongs_to if room.kind == "daily" else None


def has_hard_bot(room: Room) -> bool:
    return any(seat and seat.bot == "hard" for seat in room.seats)


def search_state(room: Room, context: Context) -> SearchState | None:
    return context.search_state(room.rules.game) if has_hard_bot(room) else None


def seats_in(room: Room, roster: Roster) -> tuple[SeatInfo | None, ...]:
    asks_consent = room.play is None and kind_of(room).among_strangers

    def info(number: int, seat: Seat) -> SeatInfo:
        member = room.member(seat.player)
        if member is None:
            return SeatInfo(bot_name(number), seat.bot, kept_for=_person(room, seat.kept_for))
        who = roster.info(member)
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
            gone=who.gone,
            elsewhere=who.elsewhere,
        )

    return tuple(info(number, seat) if seat else None for number, seat in enumerate(room.seats))


def _person(room: Room, player: str | None) -> str | None:
    member = room.member_now(player)
    return member.person if member else None


def _unrated(room: Room, following: Room | None) -> Unrated | None:
    if following:  # Asking for the rematch will be each player's consent.
        return why_unrated(following.with_all_seats_changed(agreed=True))
    return room.play.unrated if room.play else why_unrated(room)


def _next_seats(following: Room) -> tuple[str | None, ...]:
    gone = line_up.not_dealt_in(following)
    return tuple(
        _person(following, seat.player) if seat and n not in gone else None
        for n, seat in enumerate(following.seats)
    )


def name_of(room: Room, participant: Participant) -> str:
    """It is empty for someone who has deleted their data, or been banned."""
    if participant.bot:
        return bot_name(participant.seat)
    member = room.member_now(participant.player)
    return member.name if member and member.barred != "banned" else ""


def substitute_for(seat: int) -> Substitute:
    """Who plays on for someone who has left that seat."""
    return Substitute(bot_name(seat), STAND_IN)


def _result(room: Room, roster: Roster, placing: Placing) -> SeatResult:
    who, member = placing.participant, room.member_now(placing.participant.player)
    return SeatResult(
        name=name_of(room, who),
        bot=who.bot,
        outcome=placing.outcome,
        person=member.person if member else None,
        played_on_by=None if who.left_at is None else substitute_for(who.seat),
        took_over_from=tuple(Substitute(name_of(room, p), None) for p in placing.took_over_from),
        program=member is not None and member.program,
        alike=roster.alike(member) if member else None,
        place=placing.place,
    )
