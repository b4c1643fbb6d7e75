"""Every way in which a device gets a token, and the way in which it loses one."""

from protocol.api import (
    DeviceInfo,
    Devices,
    Guest,
    Name,
    Picture,
    RecoveryCode,
    TransferCheck,
    TransferCode,
)
from protocol.errors import Code, Refusal
from server.players.guests import MOST_DEVICES, device_of
from server.players.history import timestamp
from server.players.profile import Profile
from server.rooms.codes import read_code
from server.web import cookie
from server.web.device_label import device_label
from server.web.endpoints import Call, Endpoint
from server.web.routes.pictures import picture


def _label(call: Call) -> str:
    return device_label(call.request.headers.get("user-agent", ""))


def _signed_in(call: Call, profile: Profile, token: str) -> Guest:
    cookie.keep(call, token)
    return Guest(profile.player, token, profile.name, profile.face, profile.placeholder)


async def _on_another_device(call: Call, profile: Profile, token: str) -> Guest:
    if len(profile.devices) == MOST_DEVICES:  # One may have been signed out to make room.
        await call.services.rooms.update_guest(profile.guest)
    return _signed_in(call, profile, token)


async def create_guest(call: Call) -> Guest:
    """Become a guest. The token is the only proof of who you are."""
    wanted = call.body(Name)
    call.services.limits.guests.spend(call.address)
    created = await call.services.guests.create(
        wanted.name, wanted.placeholder, _label(call), wanted.program
    )
    return _signed_in(call, *created)


async def exchange_cookie(call: Call) -> Guest | None:
    """The token that this browser was last given. With none that still works, the reply is 204."""
    if token := cookie.token_in(call):
        try:
            # A banned guest needs the token to delete their data.
            profile = await call.services.guests.authenticate(token, even_if_banned=True)
            return _signed_in(call, profile, token)
        except Refusal as refusal:
            if refusal.code != Code.UNAUTHORIZED:
                raise
        cookie.clear(call)
    call.status = 204
    return None


async def offer_transfer(call: Call) -> Picture:
    """A link that makes one other device you, if it is opened within ten minutes."""
    typed = call.text("room")
    room = read_code(typed) if typed else None
    if typed and not room:
        raise Refusal(Code.BAD_MESSAGE, "`room` must be a room's code")
    call.services.limits.pictures.spend(call.address)
    device = device_of(call.caller, call.token)
    assert device is not None
    code = await call.services.transfers.offer(call.caller.player, device.id)
    return picture(call, f"/carry?room={room}#{code}" if room else f"/carry#{code}")


async def check_transfer(call: Call) -> TransferCheck:
    """Whether the code in such a link is your own. Asking does not use it up."""
    owner = await call.services.transfers.owner(call.body(TransferCode).code)
    return TransferCheck(own=owner == call.caller.player)


async def accept_transfer(call: Call) -> Guest:
    """Exchange the code in such a link for a token."""
    accepted = await call.services.transfers.accept(call.body(TransferCode).code, _label(call))
    return await _on_another_device(call, *accepted)


async def issue_recovery_code(call: Call) -> RecoveryCode:
    """A lasting code to write down. It replaces any earlier one, and is not shown again."""
    call.services.limits.profile_changes.spend(call.caller.player)
    return RecoveryCode(await call.services.recoveries.issue(call.caller.player))


async def propose_recovery_code(call: Call) -> RecoveryCode:
    """A new code that works at once, and replaces the earlier one when it is confirmed or used."""
    call.services.limits.profile_changes.spend(call.caller.player)
    return RecoveryCode(await call.services.recoveries.propose(call.caller.player))


async def confirm_recovery_code(call: Call) -> None:
    """Say that the new code has arrived. The earlier one stops working."""
    call.services.limits.profile_changes.spend(call.caller.player)
    await call.services.recoveries.confirm(call.caller.player, call.body(RecoveryCode).code)


async def recover(call: Call) -> Guest:
    """Exchange a recovery code for a token. Case, spaces and dashes do not matter."""
    # Every try is paid for first, so that guesses sent all at once stay within the limit too.
    call.services.limits.recoveries.spend(call.address)
    redeemed = await call.services.recoveries.redeem(call.body(RecoveryCode).code, _label(call))
    call.services.limits.recoveries.charge(call.address, -1)
    return await _on_another_device(call, *redeemed)


async def list_devices(call: Call) -> Devices:
    """The devices that can play as you: this one, and then the most recently used."""
    current = device_of(call.caller, call.token)
    devices = sorted(call.caller.devices, key=lambda each: (each != current, -each.seen))
    return Devices(
        [
            DeviceInfo(
                device=each.id,
                label=each.label,
                added=None if each.added is None else timestamp(each.added),
                seen=timestamp(each.seen),
                current=each == current,
            )
            for each in devices
        ]
    )


async def sign_out(call: Call) -> None:
    """Stop a device's token from working, close its sockets, and cancel its transfer links."""
    profile = await call.services.guests.sign_out(call.caller.player, call.text("device") or "")
    await call.services.rooms.update_guest(profile.guest)


CREATED = (201,)
ENDPOINTS = (
    Endpoint("POST", "/guests", create_guest, body=Name, statuses=CREATED),
    Endpoint("POST", cookie.ROUTE, exchange_cookie, statuses=(200, 204)),
    Endpoint(
        "POST", "/me/transfers", offer_transfer, token="needed", query=("room",), statuses=CREATED
    ),
    Endpoint("POST", "/transfers/check", check_transfer, body=TransferCode, token="needed"),
    Endpoint("POST", "/transfers", accept_transfer, body=TransferCode, statuses=CREATED),
    Endpoint("POST", "/recoveries", recover, body=RecoveryCode, statuses=CREATED),
    Endpoint(
        "PUT",
        "/me/recovery",
        confirm_recovery_code,
        body=RecoveryCode,
        token="needed",
        statuses=(204,),
    ),
    Endpoint("POST", "/me/recovery", issue_recovery_code, token="needed", statuses=CREATED),
    Endpoint("POST", "/me/recovery/next", propose_recovery_code, token="needed", statuses=CREATED),
    Endpoint("GET", "/me/devices", list_devices, token="needed"),
    Endpoint("DELETE", "/me/devices/{device}", sign_out, token="needed", statuses=(204,)),
)
