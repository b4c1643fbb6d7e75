"""What goes into the machine."""

from msgspec import Struct

from server.engine.game import BySeat
from server.tournaments.machine.owed import Errand


class Enter(Struct, frozen=True):
    player: str
    partner: str | None = None


class Withdraw(Struct, frozen=True):
    player: str


class Order(Struct, frozen=True):
    """Something that only an organiser may do."""

    player: str


class Pair(Order, frozen=True):
    people: tuple[str, ...]


class Admit(Order, frozen=True):
    person: str


class Remove(Order, frozen=True):
    person: str


class ShareRole(Order, frozen=True):
    person: str


class StartRound(Order, frozen=True):
    pass


class Hurry(Order, frozen=True):
    round: int
    table: int | None
    last_deal: bool


class RecordForfeit(Order, frozen=True):
    round: int
    table: int
    seat: int


class Correct(Order, frozen=True):
    round: int
    table: int
    totals: BySeat
    deal: int | None = None


class Finish(Order, frozen=True):
    pass


class TableEnded(Struct, frozen=True):
    room: str
    match: str
    totals: BySeat
    points: tuple[BySeat, ...]


class Done(Struct, frozen=True):
    errands: tuple[Errand, ...]


class Forget(Struct, frozen=True):
    """The guest has deleted their data."""

    player: str


Action = Enter | Withdraw | Order | TableEnded | Done | Forget
