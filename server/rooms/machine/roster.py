"""The people whom a room may show, each under one name and number on every screen."""

from protocol.messages import PersonInfo
from server.names import alike_numbers
from server.rooms.machine.member import Member
from server.rooms.machine.room import Room


class Roster:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._formerly: dict[str, list[Member]] = {}
        for member in room.members:
            if member.continued_by and (now := room.member_now(member.player)):
                self._formerly.setdefault(now.player, []).append(member)
        seated = room.seated()
        self.here = [each for each in room.members if each.present or each.player in seated]
        """Everyone seated or watching, in the order that they first came."""
        named = [each for each in room.members if each in self.here or self._left_a_mark(each)]
        self.absent = [each for each in named if each not in self.here and not each.barred]
        # Someone who says "that's me" gets a number, but does not give one to the person they mean.
        asking = {each.player for each in room.claims if not room.is_present(each.claimed)}
        claimants = [each for each in self.here if each.player in asking]
        others = [each for each in named if each not in claimants]
        self._numbers = (_numbered(others + claimants) if claimants else {}) | _numbered(others)

    def _left_a_mark(self, member: Member) -> bool:
        room = self._room
        if member.continued_by or member.barred not in (None, "removed"):
            return False
        if member.tallies or (room.play and room.play.participant(member.player)):
            return True
        has_a_role = member.player in (room.host, room.owner)
        has_a_place = has_a_role or room.chair_kept_for(member.player) is not None
        answers = (*room.plan.coming, *room.plan.not_coming) if room.plan else ()
        has_spoken = member.has_spoken or member.player in (*self._formerly, *answers)
        return not member.barred and (has_a_place or has_spoken)

    def alike(self, member: Member) -> int | None:
        return self._numbers.get(member.player)

    def info(self, member: Member) -> PersonInfo:
        slow = self._room.settings.slow
        return PersonInfo(
            person=member.person,
            name=member.name,
            seat=self._room.seat_of(member.player),
            face=member.face,
            alike=self.alike(member),
            away=not member.present and not slow,
            program=member.program,
            gone=member.gone,
            formerly=tuple(each.person for each in self._formerly.get(member.player, ())),
            elsewhere=not member.looking and slow,
        )


def _numbered(members: list[Member]) -> dict[str, int | None]:
    numbers = alike_numbers([each.name for each in members])
    return dict(zip([each.player for each in members], numbers, strict=True))
