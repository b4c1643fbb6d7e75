"""Reading `--redis`: which of the URL's options count, and how to show it without its password."""

import re
from contextlib import suppress
from typing import Any, Self
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from msgspec import Struct
from msgspec.structs import replace
from redis.asyncio import ConnectionPool, Redis, SSLConnection
from redis.asyncio.connection import parse_url

from server.store.base import CannotOpen
from server.store.redis.connection import Address
from server.store.redis.tls import NamedTlsConnection

OPTIONS_WE_SET = frozenset(
    {
        "decode_responses",
        "encoding",
        "encoding_errors",
        "health_check_interval",
        "legacy_responses",
        "max_connections",
        "protocol",
        "retry",
        "retry_on_error",
        "retry_on_timeout",
        "socket_timeout",
    }
)
"""These concern only how a client talks, so a URL shared with other programs may have them."""
LOGIN = re.compile(r"(?<=://)(?!/)(?:(?!\?\w+=).)*(?=@)")
"""All that comes before the last @ that is not in an option, so that a password may hold a /."""
SENTINEL_URL = re.compile(r"(rediss?)\+sentinel://([^/]*@)?([^/,]+(?:,[^/,]+)*)/([^/]+)(/[0-9]+)?")
SENTINEL_PORT = 26379
SHOULD_LOOK_LIKE = (
    "the Redis URL should look like redis://localhost:6379"
    " or redis+sentinel://host:26379,other:26379/master-name"
)


class RedisUrl(Struct, frozen=True):
    server: str
    """A URL for redis-py. Behind Sentinel, or in a cluster, other addresses replace its own."""
    min_replicas: int | None = None
    """None leaves it to whether the master has a replica."""
    checks_durability: bool = True
    sentinels: tuple[str, ...] = ()
    """A URL for each."""
    master_name: str = ""

    @property
    def address(self) -> Address:
        return _address_in(self.server)

    def without_safeguards(self) -> Self:
        return replace(self, min_replicas=0, checks_durability=False)

    def settings(self, address: Address | None = None) -> dict[str, Any]:
        """For a connection to the URL's server, or to one that Sentinel or a cluster names."""
        # Pipelines keep their own time, since a timer for each read costs more than the read.
        settings: dict[str, Any] = {**parse_url(self.server), "protocol": 2, "socket_timeout": None}
        if address:
            settings["host"], settings["port"] = address
        if address and settings.get("connection_class") is SSLConnection:
            names = tuple(_address_in(each)[0] for each in self.sentinels or [self.server])
            settings |= {"connection_class": NamedTlsConnection, "certified_names": names}
        return settings

    def pool(self, address: Address | None = None) -> ConnectionPool:
        return ConnectionPool(**self.settings(address))


def _address_in(url: str) -> Address:
    settings = parse_url(url)
    return str(settings.get("host", "localhost")), settings.get("port", 6379)


def _with_login_quoted(url: str) -> str:
    return LOGIN.sub(lambda login: quote(login[0], safe="%:"), url.strip(), count=1)


def read_url(url: str) -> RedisUrl:
    """Raises `CannotOpen`."""
    base, _, query = _with_login_quoted(url).partition("?")
    options = {name: value for name, value in parse_qsl(query) if name not in OPTIONS_WE_SET}
    count, durability = options.pop("min_replicas", None), options.pop("durability", None)
    if count and not re.fullmatch("[0-9]{1,2}", count):
        raise CannotOpen("the Redis URL's option 'min_replicas' must be a small whole number")
    if durability not in (None, "unchecked"):
        raise CannotOpen("the Redis URL's option 'durability' can only be 'unchecked'")
    safeguards = int(count) if count else None, durability is None
    if not (match := SENTINEL_URL.fullmatch(base)):
        return RedisUrl(_checked(base, options), *safeguards)
    scheme, login, places, name, database = match.groups("")
    own_login = {key: options.pop(f"sentinel_{key}", "") for key in ("username", "password")}
    tls = {key: value for key, value in options.items() if key.startswith("ssl_")}
    sentinel_options = tls | {key: value for key, value in own_login.items() if value}
    sentinels = tuple(
        _checked(f"{scheme}://{_with_port(place)}", sentinel_options) for place in places.split(",")
    )
    server = _checked(f"{scheme}://{login}master{database}", options)
    return RedisUrl(server, *safeguards, sentinels, unquote(name))


def _with_port(place: str) -> str:
    return place if re.search(":[0-9]+$", place) else f"{place}:{SENTINEL_PORT}"


def _checked(base: str, options: dict[str, str]) -> str:
    if not _is_accepted(base):
        raise CannotOpen(SHOULD_LOOK_LIKE)
    for option in options.items():
        if not _is_accepted(f"{base}?{urlencode([option])}"):
            raise CannotOpen(f"the Redis URL's option {option[0]!r} is unknown or has a bad value")
    return f"{base}?{urlencode(options)}" if options else base


def _is_accepted(url: str) -> bool:
    try:
        pool: Any = Redis.from_url(url).connection_pool
        pool.connection_class(**pool.connection_kwargs)
    except Exception:  # redis-py passes options on unchecked, so a bad one can raise anything.
        return False
    return True


def without_password(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(_with_login_quoted(url))
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    return "that address"
