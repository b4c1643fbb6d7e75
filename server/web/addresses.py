"""Who is asking, from which page, and at what address friends can reach this server."""

from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from protocol.errors import Code, Refusal
from server.networks import EVERY_INTERFACE, is_local, is_loopback, network_address
from server.settings import Settings
from server.web.forwarding import SHARED_LINK
from server.web.limits import household

DEFAULT_PORTS = {"http": ":80", "https": ":443"}
PROXY_HEADERS = ("x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "forwarded")


def address_of(connection: HTTPConnection) -> str:
    return household(connection.client.host if connection.client else "")


def check_origin(connection: HTTPConnection, settings: Settings) -> None:
    """Browsers name the page that is asking; other programs send no origin."""
    origin = connection.headers.get("origin")
    if origin is None:
        return
    links = (settings.public_url, connection.scope.get(SHARED_LINK))
    ours = {connection.headers.get("host", "").lower(), *(_host(link) for link in links if link)}
    if origin.partition("://")[2].lower() not in ours - {""}:
        raise Refusal(Code.BAD_ORIGIN, "pages from other sites may not use this server")


def _host(link: str) -> str:
    """The link's host and port, as a browser would write them in an origin."""
    parts = urlsplit(link.lower())
    return parts.netloc.removesuffix(DEFAULT_PORTS[parts.scheme])


def public_base(connection: HTTPConnection, settings: Settings) -> str:
    """What goes before a path in a link for someone else. It includes any path prefix."""
    link: str | None = connection.scope.get(SHARED_LINK) or settings.public_url
    if link:
        return link.rstrip("/")
    url = connection.base_url
    # Otherwise its `localhost` is not ours, and our network may be out of its friends' reach.
    if settings.host in EVERY_INTERFACE and is_from_this_machine(connection):
        url = url.replace(hostname=network_address() or url.hostname)
    return str(url).rstrip("/")


def is_from_this_machine(connection: HTTPConnection) -> bool:
    """Whether no proxy or container shows in between. One may hide, so this guards nothing."""
    with suppress(ValueError):
        url = connection.base_url
        return (
            connection.client is not None
            and is_loopback(connection.client.host)
            and not any(name in connection.headers for name in PROXY_HEADERS)
            and is_local(url.hostname or "")
            and connection.scope["server"][1] == url.port
        )
    return False
