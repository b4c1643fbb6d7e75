"""Where a message may be sent. An endpoint is an address that a stranger has given us."""

import re

from msgspec import Struct

from protocol.errors import Code, Refusal
from server.networks import is_loopback

BROWSERS_OWN = (
    "fcm.googleapis.com",
    "jmt17.google.com",  # Chromium, where it is not Chrome.
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
)
"""One that begins with a dot stands for every host below it."""
LONGEST_ENDPOINT = 2048
USUAL_PORTS = {"https": 443, "http": 80}

# These admit so little that no other parser could find another host in the same text.
_AUTHORITY = r"(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::(?P<port>[1-9][0-9]{0,4}))?"
_LISTED = re.compile(_AUTHORITY)
_ENDPOINT = re.compile(rf"(?P<scheme>https?)://{_AUTHORITY}/[\w.~!$&'()*+,;=:@%/?-]*", re.ASCII)


class Destination(Struct, frozen=True):
    service: str
    """The entry that allows it. All the hosts of one service share it."""
    origin: str


class PushHosts:
    def __init__(self, listed: str = "") -> None:
        """Takes `host` or `host:port`, with commas. Raises `ValueError` for anything else."""
        self._listed = listed.lower().replace(",", " ").split()
        for entry in self._listed:
            parts = _LISTED.fullmatch(entry)
            if parts is None or int(parts["port"] or 0) > 65535:
                raise ValueError(f"{entry!r} is not a host or host:port, such as push.example.org.")

    def destination(self, endpoint: str) -> Destination:
        """Raises `Refusal` unless messages may go there."""
        parts = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= LONGEST_ENDPOINT else None
        if parts is None:
            raise _refused(f"must be a plain https:// URL of at most {LONGEST_ENDPOINT} characters")
        scheme, host = parts["scheme"], parts["host"]
        port = int(parts["port"] or USUAL_PORTS[scheme])
        if scheme == "http" and not (host == "localhost" or is_loopback(host.strip("[]"))):
            raise _refused("must use HTTPS")
        authority = host if port == USUAL_PORTS[scheme] else f"{host}:{port}"
        if authority in self._listed or f"{host}:{port}" in self._listed:
            return Destination(authority, f"{scheme}://{authority}")
        for service in BROWSERS_OWN:
            if authority == service or (service.startswith(".") and authority.endswith(service)):
                return Destination(service, f"https://{authority}")
        raise _refused("is not at a browser's push service, or at one of the server's --push-hosts")


def _refused(why: str) -> Refusal:
    return Refusal(Code.BAD_MESSAGE, f"`endpoint` {why}")
