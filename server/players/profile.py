"""What is stored about a guest."""

import hashlib
from typing import Any, Literal

from msgspec import field

from server.rooms.machine.actions import Guest
from server.store.formats import Format
from server.stored import StoredStruct


class Tally(StoredStruct, frozen=True):
    played: int = 0
    won: int = 0
    best_solo: int | None = None


class Meeting(StoredStruct, frozen=True, array_like=True):
    """One opponent in one rated match."""

    opponent: str
    """Their `alias`."""
    at: float
    newcomer: bool


class Skill(StoredStruct, frozen=True):
    mu: float = 25.0
    sigma: float = 25 / 3
    matches: int = 0
    established: bool = False
    """False while the rating is provisional."""
    opponents: tuple[str, ...] = ()
    """The aliases of those who count towards establishing it, until it is established."""
    meetings: tuple[Meeting, ...] = ()
    """The recent ones, oldest first."""


class Device(StoredStruct, frozen=True):
    token_hash: bytes
    seen: float
    added: float | None = None
    label: str = ""
    """The browser and the system, such as "Firefox, Android"."""

    @property
    def id(self) -> str:
        return hashlib.sha256(self.token_hash).hexdigest()[:12]


class Profile(StoredStruct, frozen=True):
    format: Literal[2]
    player: str
    name: str
    devices: tuple[Device, ...]
    seen: float
    created: float
    """0 for a guest from before this was recorded."""
    tallies: dict[str, Tally] = field(default_factory=dict)
    skills: dict[str, Skill] = field(default_factory=dict)
    face: str | None = None
    placeholder: bool = False
    """The name was made up for a guest who has yet to choose one."""
    revision: int = 0
    """Rises with every change that an open socket must notice."""
    erasing: bool = False
    banned: bool = False
    unlisted: bool = False
    """Taken off the leaderboards by the operator."""
    recovery_hash: bytes | None = None
    blocked: tuple[str, ...] = ()
    blocked_by: tuple[str, ...] = ()
    removed_names: tuple[str, ...] = ()
    """The skeletons of names that the operator has reset, which the guest cannot take again."""
    program: bool = False
    """The guest has declared itself a bot."""
    next_recovery_hash: bytes | None = None
    """Of a code that takes the place of the present one once it is confirmed or used."""

    @property
    def guest(self) -> Guest:
        """What rooms are told."""
        return Guest(self.player, self.name, self.face, self.revision, self.avoids, self.program)

    @property
    def avoids(self) -> frozenset[str]:
        """The guests with whom this one is never matched."""
        return frozenset((*self.blocked, *self.blocked_by))

    @property
    def tag(self) -> str:
        return tag_of(self.player)

    @property
    def hidden(self) -> bool:
        """Whether the guest is kept off every leaderboard."""
        return self.banned or self.unlisted or self.erasing or self.program


def alias(player: str, known_to: str) -> str:
    """How one guest knows another. It gives away no id, and differs for everyone who knows them."""
    return hashlib.sha256(f"{known_to} {player}".encode()).hexdigest()[:12]


def tag_of(player: str) -> str:
    """Tells apart guests whose names look alike. It never changes, and cannot be chosen."""
    return alias(player, known_to="everyone")[:5]


def _to_format_2(record: dict[str, Any]) -> dict[str, Any]:
    """Tokens become devices. Ratings were all listed in format 1, and stay so."""
    devices = [{"token_hash": each, "seen": record["seen"]} for each in record.pop("token_hashes")]
    skills = {game: each | {"established": True} for game, each in record.get("skills", {}).items()}
    placeholder = record["name"] in ("Guest", "Invitado", "Ospite", "Invité")
    added = {"devices": devices, "created": 0.0, "placeholder": placeholder}
    return record | added | {"format": 2, "skills": skills}


PROFILE = Format("player", Profile, _to_format_2)
