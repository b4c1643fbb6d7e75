"""Push messages: a device's subscription, and a guest's wishes."""

from datetime import time

from protocol.api import Hours, PushKey, PushSettings, PushSubscription
from protocol.errors import Code, Refusal
from server.players.guests import device_of
from server.push.quiet_hours import QuietHours
from server.push.vapid import server_key
from server.rooms.codes import read_code
from server.web.endpoints import Call, Endpoint
from server.web.routes.scores import members_room


def _device(call: Call) -> str:
    device = device_of(call.caller, call.token)
    assert device is not None
    return device.id


def _site(call: Call) -> str:
    """A browser is the guest only at the address that it uses, which may not be the invites'."""
    origin = call.request.headers.get("origin")
    return origin + call.services.settings.path_prefix if origin else call.link("")


def _changer(call: Call) -> str:
    call.services.limits.push_changes.spend(call.caller.player)
    return call.caller.player


async def push_key(call: Call) -> PushKey:
    """The server's VAPID public key, as a browser's `applicationServerKey`."""
    return PushKey((await server_key(call.services.store)).public)


async def push_settings(call: Call) -> PushSettings:
    """Whether this device is subscribed, your quiet hours, and the tables that you silenced."""
    recipient = await call.services.push.recipients.get(call.caller.player)
    quiet = recipient.quiet
    return PushSettings(
        subscribed=recipient.subscription(_device(call)) is not None,
        quiet=Hours(f"{quiet.start:%H:%M}", f"{quiet.end:%H:%M}") if quiet else None,
        silenced=recipient.silenced,
    )


async def subscribe(call: Call) -> None:
    """Send push messages to this device, in place of any subscription that it had."""
    asked = call.body(PushSubscription)
    await call.services.push.subscribe(_changer(call), _device(call), asked, _site(call))


async def unsubscribe(call: Call) -> None:
    """End this device's subscription. With the last one, your other push settings go too."""
    await call.services.push.unsubscribe(call.caller.player, _device(call))


async def set_quiet_hours(call: Call) -> None:
    """Hold messages during these hours of each device's own day."""
    hours = call.body(Hours)
    if hours.start == hours.end:
        raise Refusal(Code.BAD_MESSAGE, "`start` and `end` must differ")
    quiet = QuietHours(time.fromisoformat(hours.start), time.fromisoformat(hours.end))
    await call.services.push.set_quiet_hours(_changer(call), quiet)


async def clear_quiet_hours(call: Call) -> None:
    """Send messages at any hour."""
    await call.services.push.set_quiet_hours(_changer(call), None)


async def silence(call: Call) -> None:
    """Send nothing about this table to any of your devices."""
    await call.services.push.silence(_changer(call), (await members_room(call)).code, True)


async def end_silence(call: Call) -> None:
    """Send messages about this table again."""
    if code := read_code(call.text("code") or ""):  # The room itself may have gone.
        await call.services.push.silence(_changer(call), code, False)


DONE = (204,)
ENDPOINTS = (
    Endpoint("GET", "/push/key", push_key),
    Endpoint("GET", "/me/push", push_settings, token="needed"),
    Endpoint("PUT", "/me/push", subscribe, body=PushSubscription, token="needed", statuses=DONE),
    Endpoint("DELETE", "/me/push", unsubscribe, token="needed", statuses=DONE),
    Endpoint("PUT", "/me/push/quiet", set_quiet_hours, body=Hours, token="needed", statuses=DONE),
    Endpoint("DELETE", "/me/push/quiet", clear_quiet_hours, token="needed", statuses=DONE),
    Endpoint("PUT", "/me/push/silenced/{code}", silence, token="needed", statuses=DONE),
    Endpoint("DELETE", "/me/push/silenced/{code}", end_silence, token="needed", statuses=DONE),
)
