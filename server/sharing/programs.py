"""The programs that can open a tunnel: how each is started, and where it prints its link."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass

from server.networks import LOOPBACK, url_of
from server.settings import Settings

SHELL = "/bin/sh"
ANY_LINK = re.compile(r"""https?://[\w\[][^\s"'<>|]*(?<![.,;:!?)])""", re.ASCII)
# Both programs also print links to their own sites, for logging in, for terms and in errors.
TAILSCALE_LINK = re.compile(r"^https://[\w.-]+\.ts\.net(:\d+)?(?=/?$)", re.ASCII)
CLOUDFLARE_LINK = re.compile(r"https://(?!api\.)[\w-]+\.trycloudflare\.com", re.ASCII)
CLOUDFLARE_READY = "Registered tunnel connection"
CLOUDFLARE_TROUBLE = re.compile(r" (WRN|ERR|FTL) (?!Configuration file)")
TAILSCALE_IN_BUNDLE = "/Applications/Tailscale.app/Contents/MacOS/Tailscale"
"""The macOS app puts nothing on the PATH."""

HOW_TO_GET_ONE = (
    "--share needs a tunnel program on the PATH. Install Tailscale (https://tailscale.com/download)"
    " for an address that lasts, or cloudflared (https://github.com/cloudflare/cloudflared) for one"
    " that needs no account; or name another program with --share-command"
)


class CannotShare(Exception):
    """Why no tunnel can be opened, in one line."""


@dataclass(frozen=True)
class TunnelProgram:
    command: tuple[str, ...]
    explanation: str
    """What this choice means for the people who play."""
    link_pattern: re.Pattern[str]
    environment: Mapping[str, str] | None = None
    known_link: str | None = None
    """The link, if it does not have to be read from what the program prints."""
    ready_words: str = ""
    """What it prints once the link works, if that is after it prints the link."""
    worth_showing: re.Pattern[str] = re.compile("")
    """Which lines to show while it is starting. They may ask its user to log in."""


def choose_programs(settings: Settings, port: int) -> list[TunnelProgram]:
    """Those to try, best first."""
    if sys.platform == "win32":
        raise CannotShare("Windows cannot share; run a tunnel yourself, with --public-url")
    if settings.share_command:
        return [_custom(settings.share_command.replace("{port}", str(port)), settings.public_url)]
    programs = []
    if path := shutil.which("tailscale") or shutil.which(TAILSCALE_IN_BUNDLE):
        programs.append(_tailscale(path, port))
    if path := shutil.which("cloudflared"):
        programs.append(_cloudflared(path, port))
    if not programs:
        raise CannotShare(HOW_TO_GET_ONE)
    return programs


def _tailscale(path: str, port: int) -> TunnelProgram:
    return TunnelProgram(
        (path, "funnel", str(port)),
        "Sharing by Tailscale Funnel. The address stays the same, so links work next week too.",
        TAILSCALE_LINK,
        # The app's program opens its window unless it knows that it was run as a command.
        environment=os.environ | {"TAILSCALE_BE_CLI": "1"},
    )


def _cloudflared(path: str, port: int) -> TunnelProgram:
    # The user's own config.yml, or their TUNNEL_ variables, could publish some other service.
    # Without `auto`, a quick tunnel tries only QUIC, which many networks block.
    flags = ("--no-autoupdate", "--config", os.devnull, "--protocol", "auto")
    return TunnelProgram(
        (path, "tunnel", *flags, "--url", url_of(LOOPBACK, port)),
        "Sharing by a Cloudflare quick tunnel. Cloudflare can read the traffic, and the address"
        " changes at every start:\nold links stop working, and players need a recovery code to"
        " be the same guest. Tailscale gives an address that lasts.",
        CLOUDFLARE_LINK,
        environment={k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")},
        ready_words=CLOUDFLARE_READY,
        worth_showing=CLOUDFLARE_TROUBLE,
    )


def _custom(command: str, public_url: str | None) -> TunnelProgram:
    # A first word with quotes or other shell syntax is left for the shell to judge.
    if plain := re.match(r"\s*([\w./-]+)(\s|$)", command):
        look_up = (SHELL, "-c", 'command -v "$1"', SHELL, plain[1])
        if subprocess.run(look_up, capture_output=True).returncode:
            raise CannotShare(f"--share-command: there is no program called {plain[1]}")
    return TunnelProgram(
        (SHELL, "-c", command), "Sharing through your own command.", ANY_LINK, known_link=public_url
    )
