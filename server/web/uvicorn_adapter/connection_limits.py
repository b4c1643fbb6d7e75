"""How many connections one process holds, so that it never runs out of files."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress

import uvicorn

from server.networks import Network, is_in
from server.web.limits import household

MOST_FILES = 2**20
FILES_IF_UNKNOWN = 8192
SPARE_FILES = 128
"""For the store, the listeners and the bots' processes."""
MOST_PLAIN = 4096
MOST_PLAIN_BY_ADDRESS = 1024
"""A browser opens six, so this holds a club of 170 on one Wi-Fi."""


def allow_many_files() -> int:
    """Raise this process's limit on open files as far as it goes, and return it."""
    try:
        import resource
    except ImportError:
        return FILES_IF_UNKNOWN
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_FILES if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


class ConnectionLimits:
    """Counts plain connections: those that speak HTTP, and sockets that are closing.

    One too many displaces the one that has been idle for longest. If the newcomer were refused
    instead, whoever held the places could keep everyone else out.
    """

    def __init__(self, files: int, proxies: Sequence[Network]) -> None:
        self._most_plain = min(MOST_PLAIN, files // 4)
        self._most_by_address = min(MOST_PLAIN_BY_ADDRESS, self._most_plain // 2)
        self._most_sockets = files - self._most_plain - min(SPARE_FILES, files // 4)
        self._proxies = proxies
        # Both have the one that has been idle for longest first.
        self._plain: OrderedDict[asyncio.Transport, str] = OrderedDict()
        self._by_address: dict[str, OrderedDict[asyncio.Transport, None]] = {}

    def add(self, transport: asyncio.Transport, peer: tuple[str, int] | None) -> None:
        host = peer[0] if peer else ""
        address = self._plain[transport] = household(host)
        siblings = self._by_address.setdefault(address, OrderedDict())
        siblings[transport] = None
        # A proxy's connections are everybody's.
        if len(siblings) > self._most_by_address and not is_in(host, self._proxies):
            self._cut(next(iter(siblings)))
        elif len(self._plain) > self._most_plain:
            self._cut(next(iter(self._plain)))

    def mark_active(self, transport: asyncio.Transport) -> None:
        if transport in self._plain:
            self._plain.move_to_end(transport)
            self._by_address[self._plain[transport]].move_to_end(transport)

    def discard(self, transport: asyncio.Transport) -> None:
        if (address := self._plain.pop(transport, None)) is not None:
            del self._by_address[address][transport]
            if not self._by_address[address]:
                del self._by_address[address]

    def has_room_for_a_socket(self, connections: int) -> bool:
        """`connections` counts both kinds."""
        return connections - len(self._plain) < self._most_sockets

    def _cut(self, transport: asyncio.Transport) -> None:
        self.discard(transport)
        transport.abort()


class LimitedConfig(uvicorn.Config):
    """The configuration is all that uvicorn hands to a connection. Each worker gets a copy."""

    connection_limits: ConnectionLimits
