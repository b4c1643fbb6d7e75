"""Who takes part, and with whom."""

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.tournaments import MOST_PEOPLE
from server.rooms.machine.member import person_id
from server.tournaments.machine.tournament import Entrant, Ruling, Tournament

MOST_REMEMBERED = 2 * MOST_PEOPLE


def enter(tournament: Tournament, player: str, partner: str | None) -> Tournament:
    """Once play has begun, this only asks the organiser for a place."""
    tournament.check_phase("entry", "playing", "between")
    known, person = tournament.entrant(player), person_id(tournament.code, player)
    if known and known.status == "removed":
        raise Refusal(Code.REMOVED, "the organiser removed you from this tournament")
    if known is None:
        if len(tournament.entrants) >= MOST_REMEMBERED:
            raise _full()
        known = Entrant(player, person, "out", _unused_entry(tournament))
        tournament = replace(tournament, entrants=(*tournament.entrants, known))
    if known.status == "out":
        _check_room(tournament)
        status = "waiting" if tournament.rounds else "entered"
        tournament = tournament.with_entrant_changed(person, status=status)
    return tournament if partner is None else _join(tournament, person, partner)


def _full() -> Refusal:
    return Refusal(Code.ROOM_FULL, f"a tournament takes at most {MOST_PEOPLE} people")


def _check_room(tournament: Tournament) -> None:
    if len(tournament.rounds) >= tournament.terms.rounds:
        raise Refusal(Code.WRONG_PHASE, "not now: the last round has begun")
    if len(tournament.entered()) >= MOST_PEOPLE:
        raise _full()


def _unused_entry(tournament: Tournament) -> int:
    drawn = (e for tables in tournament.rounds for table in tables for e in table.entries if e)
    return 1 + max([*drawn, *(each.entry for each in tournament.entrants)])


def _in_entry(tournament: Tournament, entry: int) -> list[Entrant]:
    taking_part = (each for each in tournament.entrants if each.status in ("entered", "waiting"))
    return [each for each in taking_part if each.entry == entry]


def _taking_part(tournament: Tournament, person: str) -> Entrant:
    entrant = tournament.find(person)
    if entrant.status not in ("entered", "waiting"):
        raise Refusal(Code.UNKNOWN_PERSON, "that person has not entered")
    return entrant


def _join(tournament: Tournament, person: str, partner: str, by_order: bool = False) -> Tournament:
    size, own = tournament.terms.entry_size, _taking_part(tournament, person)
    entry = _taking_part(tournament, partner).entry
    if size == 1 or person == partner:
        cause = "partners are not chosen here" if size == 1 else "nobody can partner themselves"
        raise Refusal(Code.NOT_ALLOWED, cause)
    if own.entry == entry:
        return tournament
    is_left_alone = len(_in_entry(tournament, own.entry)) == 1
    if person in tournament.seated_so_far() and not (by_order and is_left_alone):
        cause = "someone who has played stays in their entry, unless their partner has gone"
        raise Refusal(Code.NOT_ALLOWED, cause)
    if len(_in_entry(tournament, entry)) >= size:
        raise Refusal(Code.SEAT_TAKEN, "that person already has a partner")
    return tournament.with_entrant_changed(person, entry=entry)


def _alone(tournament: Tournament, entrant: Entrant) -> Tournament:
    """Whoever has played stays in the entry that their results belong to."""
    shares = sum(each.entry == entrant.entry for each in tournament.entrants) > 1
    if not shares or entrant.person in tournament.seated_so_far():
        return tournament
    return tournament.with_entrant_changed(entrant.person, entry=_unused_entry(tournament))


def pair(tournament: Tournament, people: tuple[str, ...]) -> Tournament:
    tournament.check_phase("entry", "between")
    for person in people:
        tournament = _alone(tournament, _taking_part(tournament, person))
    played = tournament.seated_so_far()
    first, *others = sorted(people, key=lambda person: person not in played)
    for person in others:
        tournament = _join(tournament, person, first, by_order=True)
    return tournament


def with_everyone_partnered(tournament: Tournament) -> Tournament:
    """Those who came alone fill the places that are free, in the order that they came."""
    size, played = tournament.terms.entry_size, tournament.seated_so_far()
    short = {entry: people for entry, people in tournament.entries().items() if len(people) < size}
    order = sorted(short, key=lambda e: (played.isdisjoint(short[e]), -len(short[e])))
    for place, entry in enumerate(order):
        for other in order[place + 1 :]:
            fits = short[entry] and len(short[entry]) + len(short[other]) <= size
            if fits and played.isdisjoint(short[other]):
                for person in short[other]:
                    tournament = tournament.with_entrant_changed(person, entry=entry)
                short[entry], short[other] = short[entry] + short[other], []
    return tournament


def withdraw(tournament: Tournament, player: str) -> Tournament:
    """A table that has been drawn is played all the same, if need be by a bot."""
    tournament.check_phase("entry", "playing", "between")
    entrant = tournament.entrant(player)
    if entrant is None or entrant.status == "removed":
        return tournament
    if entrant.organiser or entrant.person in tournament.seated_so_far():
        return _alone(tournament, entrant).with_entrant_changed(entrant.person, status="out")
    return _without(tournament, entrant)


def _without(tournament: Tournament, entrant: Entrant) -> Tournament:
    others = (each for each in tournament.entrants if each.person != entrant.person)
    return replace(tournament, entrants=tuple(others))


def admit(tournament: Tournament, by: Entrant, person: str) -> Tournament:
    """They play from the next round. It also undoes a removal."""
    tournament.check_phase("entry", "playing", "between")
    entrant = tournament.find(person)
    if entrant.status == "entered":
        return tournament
    if entrant.status == "out":
        raise Refusal(Code.NOT_ALLOWED, "that person has not asked to play")
    _check_room(tournament)
    if len(tournament.entries().get(entrant.entry, ())) >= tournament.terms.entry_size:
        raise Refusal(Code.SEAT_TAKEN, "someone else has taken that person's place in their pair")
    admitted = tournament.with_entrant_changed(person, status="entered")
    return admitted.with_ruling(
        Ruling("admission", by.person, len(tournament.rounds), None, person)
    )


def remove(tournament: Tournament, by: Entrant, person: str) -> Tournament:
    tournament.check_phase("entry", "playing", "between")
    entrant = tournament.find(person)
    if entrant.status == "removed":
        return tournament
    if entrant.organiser:
        raise Refusal(Code.NOT_ALLOWED, "an organiser cannot be removed, but may withdraw")
    removed = _alone(tournament, entrant).with_entrant_changed(person, status="removed")
    return removed.with_ruling(Ruling("removal", by.person, len(tournament.rounds), None, person))


def share_role(tournament: Tournament, person: str) -> Tournament:
    return tournament.with_entrant_changed(_taking_part(tournament, person).person, organiser=True)


def forget(tournament: Tournament, player: str) -> Tournament:
    """Their results stay, as nobody's. A tournament is not left without an organiser."""
    entrant = tournament.entrant(player)
    if entrant is None:
        return tournament
    tournament = _alone(tournament, entrant).with_entrant_changed(
        entrant.person, player=None, status="out", organiser=False
    )
    heirs = tournament.entered()
    if heirs and not any(each.organiser for each in tournament.entrants):
        return tournament.with_entrant_changed(heirs[0].person, organiser=True)
    return tournament
