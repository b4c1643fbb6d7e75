"""What `sobremesa serve` can be told. Each is a flag and a SOBREMESA_ environment variable."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from cyclopts import Parameter
from cyclopts.validators import Number
from platformdirs import user_data_path

from server.cores import usable_cores
from server.durations import DAY
from server.networks import LOOPBACK, LOOPBACK_NETWORKS, Network, networks_in
from server.push.hosts import PushHosts

MOST_DEFAULT_BOT_WORKERS = 4
LONGEST_URL = 250
PLAIN_PATH = re.compile(r"(/[\w~-][\w.~-]*)*/?", re.ASCII)


def _finite(_: object, value: float) -> None:
    if not 0 <= value < math.inf:
        raise ValueError("Must be a number, 0 or more.")


def _public_url(_: object, url: str | None) -> None:
    parts = urlsplit(url or "http://unset")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("Must look like https://cards.example.org or https://example.org/cards.")
    if len(url or "") > LONGEST_URL or parts.username or parts.port == 0:
        raise ValueError(f"Must have no user name or port 0, and at most {LONGEST_URL} characters.")
    if re.search(r"[?#\s]", url or "") or not PLAIN_PATH.fullmatch(parts.path):
        raise ValueError("Its path may have only letters, digits and - _ . ~ between slashes.")


def _proxies(_: object, listed: str) -> None:
    networks_in(listed)


def _push_hosts(_: object, listed: str) -> None:
    PushHosts(listed)


def _fits_a_header(_: object, secret: str | None) -> None:
    if secret and not (secret.isascii() and secret.isprintable() and secret == secret.strip()):
        raise ValueError("Must be printable ASCII, with no space at either end.")


Amount = Annotated[float, Parameter(validator=_finite)]
Port = Annotated[int, Parameter(validator=Number(gte=0, lte=65535))]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class StoreSettings:
    redis: str | None = None
    """Keep everything in this Redis, cluster or Sentinel group, such as redis://localhost:6379."""
    data: Path | None = None
    """Without --redis, the folder for the SQLite file. Default: your user data folder."""

    @property
    def folder(self) -> Path:
        return (self.data or user_data_path("sobremesa")).expanduser()


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Settings(StoreSettings):
    host: str = LOOPBACK
    """The address to listen on. 0.0.0.0 lets in friends on your network."""
    port: Port = 8000
    """The port to listen on. 0 takes any free one."""
    public_url: Annotated[str | None, Parameter(validator=_public_url)] = None
    """The address that invites use. It may have a path, such as https://example.org/cards."""
    share: Annotated[bool, Parameter(negative="")] = False
    """Let in friends anywhere, by a tunnel: Tailscale Funnel, or else cloudflared."""
    share_command: str | None = None
    """Share by this shell command instead. {port} stands for the local port."""
    trusted_proxies: Annotated[str, Parameter(validator=_proxies)] = LOOPBACK_NETWORKS
    """Addresses or networks, with commas, whose X-Forwarded-For and -Proto are believed."""
    push_hosts: Annotated[str, Parameter(validator=_push_hosts)] = ""
    """Push services besides the browsers' own, as host or host:port, with commas."""
    metrics_host: str = LOOPBACK
    """The address on which /metrics is served. Another lets in a scraper on another machine."""
    metrics_port: Port = 0
    """The port for /metrics. 0 takes any free one, to which a scraper on this machine is led."""
    workers: Annotated[int, Parameter(validator=Number(gte=1, lte=256))] = 1
    """Server processes. More than one needs --redis."""
    bot_workers: Annotated[int | None, Parameter(validator=Number(gte=0, lte=256))] = None
    """Search processes for each server process. Default: by the spare cores, 1 to 4."""
    bot_delay: Amount = 0.9
    """Seconds that a bot waits before it moves. 0 removes every pause made for human eyes."""
    grace: Amount = 30.0
    """Seconds that a player may be away before a bot stands in."""
    room_hours: Amount = 24.0
    """How long a room with nobody in it is kept."""
    history_days: Amount = 365.0
    """How long finished matches and daily leaderboards are kept. 0 is for ever."""
    guest_days: Amount = 365.0
    """How long a guest who does not come back is kept. 0 is for ever."""
    table_days: Amount = 365.0
    """How long a kept or slow table lasts from its last visit. 0 is for ever."""
    tables_per_guest: Annotated[int, Parameter(validator=Number(gte=0))] = 10
    """How many tables one guest may keep."""
    private_only: Annotated[bool, Parameter(negative="")] = False
    """Offer private tables only: no public list, quick match or leaderboards."""
    admin_token: Annotated[str | None, Parameter(validator=_fits_a_header)] = field(
        default=None, repr=False
    )
    """The secret for the admin routes. Without it they do not exist."""
    no_rate_limits: Annotated[bool, Parameter(negative="")] = False
    """For load tests from one address. Size limits stay."""
    log_level: Literal["info", "warning", "error"] = "info"
    """The least that is logged."""

    @property
    def is_shared(self) -> bool:
        return self.share or bool(self.share_command)

    @property
    def proxy_networks(self) -> list[Network]:
        """A tunnel connects by loopback, so it joins any list but an empty one."""
        listed = networks_in(self.trusted_proxies)
        return listed + networks_in(LOOPBACK_NETWORKS) if listed and self.is_shared else listed

    @property
    def search_processes(self) -> int:
        spare = (usable_cores() - self.workers) // self.workers
        usual = max(1, min(MOST_DEFAULT_BOT_WORKERS, spare))
        return usual if self.bot_workers is None else self.bot_workers

    @property
    def history_retention(self) -> float:
        return self.history_days * DAY or math.inf

    @property
    def guest_retention(self) -> float:
        return self.guest_days * DAY or math.inf

    @property
    def table_retention(self) -> float:
        return self.table_days * DAY or math.inf

    @property
    def path_prefix(self) -> str:
        """The path that browsers see before each of ours: "" or, for example, "/cards"."""
        return urlsplit(self.public_url or "").path.rstrip("/")
