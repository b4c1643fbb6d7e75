"""What the clients write down as they play, beside what the server says of it afterwards."""

from msgspec import Struct

from protocol.messages import Command, SetRules
from protocol.moves import Move
from protocol.tournaments import TournamentInfo
from server.engine.record import Record


class Sent(Struct):
    """A command that was acknowledged."""

    command: Command
    sender: str
    sent_at: float
    acknowledged_at: float
    versions: set[int | None]
    """Those of all its acks. None stands for a refusal when it was sent again."""


class SeatLog(Struct):
    name: str
    """Who must be sitting here, after all the seats that the host has given."""
    acknowledged: list[Move] = []
    totals: list[int] | None = None
    """As the last state showed them. None if the match did not finish."""


class MatchLog(Struct):
    id: str
    rules: SetRules
    seats: list[SeatLog]
    rated: bool
    record: Record | None = None
    taken_back: int = 0


class RoomLog(Struct):
    code: str
    commands: list[Sent] = []
    matches: list[MatchLog] = []
    chat: list[tuple[str, str]] = []
    """The names and lines that a new socket is shown at the end."""


class BanLog(Struct):
    """A ban that was acknowledged."""

    player: str
    token: str
    socket_closed: bool = False
    token_refused: bool = False
    times_logged: int = 0


class TournamentLog(Struct):
    code: str
    rounds: list[list[MatchLog]] = []
    """Those that were played, by table."""
    shown: TournamentInfo | None = None


class Profile(Struct):
    played: int
    history: list[str]


class TableLog(Struct):
    rooms: list[RoomLog] = []
    bans: list[BanLog] = []
    tournaments: list[TournamentLog] = []
    profiles: dict[str, Profile] = {}
    """By name."""
    stopped_by: list[str] = []
    """Whatever kept these people from going on."""

    def commands(self) -> list[Sent]:
        return [sent for room in self.rooms for sent in room.commands]

    def matches(self) -> list[MatchLog]:
        return [match for room in self.rooms for match in room.matches]
