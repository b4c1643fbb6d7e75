"""The terminal's token for each server, kept so that running it again returns to the same seat."""

import hashlib
from contextlib import suppress

from platformdirs import user_config_path

from protocol.api import Me
from protocol.client import Api
from protocol.errors import Code, Refusal

DEFAULT_NAME = "Guest"


async def sign_in(api: Api, name: str | None) -> None:
    whose = hashlib.sha256(f"{api.server} {name or ''}".encode()).hexdigest()[:24]
    path = user_config_path("sobremesa") / "tokens" / whose
    try:
        api.token = path.read_text("ascii").strip()
        await api.call("GET", "/me", Me)
        return
    except Refusal as refusal:
        if refusal.code != Code.UNAUTHORIZED:
            raise
    except (OSError, ValueError):
        pass
    await api.become_guest(name or DEFAULT_NAME)
    with suppress(OSError):  # Without it, the seat lasts only as long as this run.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(api.token, "ascii")
