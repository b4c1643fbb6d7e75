"""What the clients wrote down, held against what the server now says."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from bench.faults.logs import BanLog, MatchLog, RoomLog, TableLog, TournamentLog
from protocol.messages import Chat
from server.engine.match import Rules
from server.engine.record import BadRecord, replay


def faults_in(table: TableLog) -> Iterator[str]:
    for cause in table.stopped_by:
        yield f"a table could not go on: {cause}"
    for room in table.rooms:
        yield from _in_acks(room)
        yield from _in_chat(room)
    for match in table.matches():
        yield from _in_match(match)
    for ban in table.bans:
        yield from _in_ban(ban)
    for tournament in table.tournaments:
        yield from _in_tournament(tournament)
    for name, profile in table.profiles.items():
        played = [m.id for m in table.matches() if any(seat.name == name for seat in m.seats)]
        if (profile.played, sorted(profile.history)) != (len(played), sorted(played)):
            yield "a result was not counted exactly once"


def _in_acks(room: RoomLog) -> Iterator[str]:
    for sent in room.commands:
        if None in sent.versions:
            yield "an acknowledged command was refused when it was sent again"
        elif len(sent.versions) > 1:
            yield "a command was applied twice, or forgotten and applied again"
    versions = [version for sent in room.commands for version in sent.versions if version]
    if len(set(versions)) < len(versions):
        yield "two commands were stored as one version, so one was lost"


def _in_chat(room: RoomLog) -> Iterator[str]:
    said = Counter(
        (sent.sender, sent.command.text) for sent in room.commands if isinstance(sent.command, Chat)
    )
    if said - Counter(room.chat):
        yield "a line of chat was lost"
    if Counter(room.chat) - said:
        yield "a line of chat was doubled, or kept without an ack"


def _in_match(match: MatchLog) -> Iterator[str]:
    record, rules = match.record, match.rules
    if record is None or any(seat.totals is None for seat in match.seats):
        yield "the match did not finish"
        return
    try:
        *_, last = steps = list(replay(record))
    except BadRecord as fault:
        yield f"the record does not replay: {fault}"
        return
    played_by = Rules.of(record.game, record.seats, dict(record.options))
    if played_by != Rules.of(rules.game, rules.seats, rules.options):
        yield "the match was not played by the rules last acknowledged"
    if list(record.names or ()) != [seat.name for seat in match.seats]:
        yield "the players did not sit where the acknowledged gifts of seats put them"
    if record.taken_back != match.taken_back:
        yield "a move was taken back more or less often than was agreed"
    # The room itself makes the moves that can no longer change the score.
    recorded = [
        after.move
        for before, after in pairwise(steps)
        if after.move and not before.match.deal.is_foregone()
    ]
    for number, seat in enumerate(match.seats):
        if [made.move for made in recorded if made.seat == number] != seat.acknowledged:
            yield "an acknowledged move was lost, or one was applied that was not acknowledged"
        if seat.totals != list(last.match.standing.totals) or not last.match.over:
            yield "the record gives another score than a player saw"


def _in_tournament(log: TournamentLog) -> Iterator[str]:
    if log.shown is None or len(log.shown.rounds) != len(log.rounds):
        yield "a round did not start exactly once"
        return
    matches = [match for matches in log.rounds for match in matches]
    kept = [(t.match, list(t.totals or ())) for tables in log.shown.rounds for t in tables]
    if kept != [(match.id, match.seats[0].totals) for match in matches]:
        yield "a tournament has another result than its players saw"
    wins: dict[str, float] = defaultdict(float)
    for match in matches:
        totals = match.seats[0].totals or [0] * len(match.seats)
        for seat, total in zip(match.seats, totals, strict=True):
            wins[seat.name] += (total == max(totals)) / totals.count(total)
    standings = {line.names[0]: (line.score, line.played) for line in log.shown.standings}
    if standings != {name: (won, len(log.rounds)) for name, won in wins.items()}:
        yield "the standings do not count each result once"


def _in_ban(ban: BanLog) -> Iterator[str]:
    if not ban.token_refused:
        yield "a ban was lost"
    if not ban.socket_closed:
        yield "a banned guest's socket stayed open"
    if ban.times_logged != 1:
        yield "a ban was not logged exactly once"
