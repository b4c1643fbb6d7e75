"""Who is asking, from which page, and at what address friends can reach this server."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from protocol.errors import Code, Refusal
from server.settings import Settings
from server.web.limits import household

EVERY_INTERFACE = ("0.0.0.0", "::")


def address_of(connection: HTTPConnection) -> str:
    return household(connection.client.host if connection.client else "")


def check_origin(connection: HTTPConnection, settings: Settings) -> None:
    """Browsers name the page that is asking; other programs send no origin."""
    origin = connection.headers.get("origin")
    ours = (connection.headers.get("host", ""), urlsplit(settings.public_url or "").netloc)
    if origin is not None and origin.partition("://")[2].lower() not in [
        o.lower() for o in ours if o
    ]:
        raise Refusal(Code.BAD_ORIGIN, "pages from other sites may not use this server")


def is_local(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost"


def network_address() -> str | None:
    """This machine's address on its own network."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket sends nothing. It only asks the kernel for a route.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def public_base(connection: HTTPConnection, settings: Settings) -> str:
    if settings.public_url:
        return settings.public_url.rstrip("/")
    url = connection.base_url
    with suppress(ValueError):
        asked_locally = is_local(url.hostname or "") and settings.host in EVERY_INTERFACE
        if asked_locally and connection.scope["server"][1] == url.port:
            url = url.replace(hostname=network_address() or url.hostname)
    return str(url).rstrip("/")
