"""IP addresses: which are this machine's, and which are proxies that we believe."""

import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

Network = IPv4Network | IPv6Network

LOOPBACK = "127.0.0.1"
LOOPBACK_NETWORKS = "127.0.0.0/8,::1"
EVERYONE = ("0.0.0.0/0", "::/0")
EVERY_INTERFACE = ("0.0.0.0", "::")
CONTAINER_VARIABLES = ("container", "KUBERNETES_SERVICE_HOST")
"""Our image and Podman set the first of these."""


def _parsed(host: str) -> IPv4Address | IPv6Address | None:
    """A socket that listens on `::` reports an IPv4 peer as ::ffff:a.b.c.d, which this undoes."""
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def is_loopback(host: str) -> bool:
    address = _parsed(host)
    return address is not None and address.is_loopback


def is_local(host: str) -> bool:
    """Whether a link to this host would work on this machine only."""
    return host == "localhost" or host in EVERY_INTERFACE or is_loopback(host)


def network_address() -> str | None:
    """This machine's address on its own network. A container's would be no use to anyone."""
    if any(name in os.environ for name in CONTAINER_VARIABLES):
        return None
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket sends nothing. It only asks the kernel for a route.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def networks_in(listed: str) -> list[Network]:
    """Takes addresses and networks with commas, or `*`. Raises `ValueError` for a name."""
    entries = listed.replace(",", " ").split()
    networks = [_network(entry) for entry in (EVERYONE if entries == ["*"] else entries)]
    # uvicorn compares a peer's address as the socket reports it, so it needs both spellings.
    return networks + [
        IPv6Network(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
        for network in networks
        if isinstance(network, IPv4Network)
    ]


def is_in(host: str, networks: Iterable[Network]) -> bool:
    address = _parsed(host)
    return address is not None and any(address in network for network in networks)


def url_of(host: str, port: int) -> str:
    """Where a program on this machine reaches a listener."""
    host = LOOPBACK if host in EVERY_INTERFACE else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network(entry: str) -> Network:
    try:
        network = ip_network(entry, strict=False)
    except ValueError:
        raise ValueError(
            f"{entry!r} is not an IP address or network, such as 10.0.0.5 or 172.18.0.0/16."
        ) from None
    if isinstance(network, IPv6Network) and (mapped := network.network_address.ipv4_mapped):
        return IPv4Network((mapped, network.prefixlen - 96))
    return network
