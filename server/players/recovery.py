"""Two ways to be the same guest on another device: a transfer link, and a recovery code."""

import re
import secrets
import unicodedata
from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from server.clock import Clock
from server.durations import DAY, HOUR, MINUTE
from server.players.guests import Guests, check_standing, hashed
from server.players.profile import Profile
from server.store.base import Store
from server.store.documents import Documents
from server.store.formats import Format
from server.stored import StoredStruct

TRANSFER_LIFETIME = 10 * MINUTE

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which leaves out the letters that handwriting confuses with digits."""
GROUPS, GROUP_LENGTH = 5, 4

_MISREAD = str.maketrans("OIL", "011")
_SEPARATORS = re.compile(r"[\W_]")


class Transfer(StoredStruct, frozen=True):
    format: Literal[1]
    player: str
    expires: float
    device: str = ""
    """The one that made the link, which works only while that device is signed in."""

    def is_honoured_by(self, profile: Profile) -> bool:
        return any(device.id == self.device for device in profile.devices)


class Recovery(StoredStruct, frozen=True):
    """Leads from a code's hash to its guest, whose profile says whether it is still the one."""

    format: Literal[1]
    player: str


TRANSFER = Format("transfer", Transfer)
RECOVERY = Format("recovery", Recovery)


def _dead_link(code: Code) -> Refusal:
    return Refusal(code, "that link has been used or cancelled, or is over ten minutes old")


class Transfers:
    def __init__(self, store: Store, clock: Clock, guests: Guests) -> None:
        self._transfers = Documents(store, TRANSFER)
        self._store = store
        self._clock = clock
        self._guests = guests

    async def offer(self, player: str, device: str) -> str:
        """A code that one other device can soon exchange for a token of its own."""
        code, expires = secrets.token_urlsafe(16), self._clock.now() + TRANSFER_LIFETIME
        await self._store.remind(self._transfers.key(hashed(code).hex()), expires)
        await self._transfers.create(hashed(code).hex(), Transfer(1, player, expires, device))
        return code

    async def owner(self, code: str) -> str:
        """The guest whom the code would sign in. Asking does not use it up."""
        transfer = await self._transfers.get(hashed(code).hex())
        if transfer and self._clock.now() < transfer.expires:
            profile = await self._guests.profiles.get(transfer.player)
            if profile and transfer.is_honoured_by(profile):
                return profile.player
        raise _dead_link(Code.NOT_FOUND)

    async def accept(self, code: str, device_label: str) -> tuple[Profile, str]:
        transfer = await self._transfers.take(hashed(code).hex())
        if transfer is None or self._clock.now() >= transfer.expires:
            raise _dead_link(Code.UNAUTHORIZED)

        def admit(profile: Profile) -> Profile:
            if not transfer.is_honoured_by(profile):
                raise _dead_link(Code.UNAUTHORIZED)
            return profile

        return await self._guests.add_device(transfer.player, device_label, admit)

    async def expire(self, name: str) -> None:
        await self._transfers.take(name)


def _hash_of(code: str) -> bytes:
    """The same however the code is typed."""
    letters = _SEPARATORS.sub("", unicodedata.normalize("NFKC", code))
    return hashed(letters.upper().translate(_MISREAD))


def _codes_of(profile: Profile) -> set[bytes]:
    return {digest for digest in (profile.recovery_hash, profile.next_recovery_hash) if digest}


def _wrong_code(code: Code) -> Refusal:
    return Refusal(code, "that recovery code is wrong, or has been replaced")


def _confirmed(profile: Profile, digest: bytes, otherwise: Code) -> Profile:
    if digest == profile.next_recovery_hash:
        return replace(profile, recovery_hash=digest, next_recovery_hash=None)
    if digest == profile.recovery_hash:
        return profile
    raise _wrong_code(otherwise)


class Recoveries:
    def __init__(self, store: Store, clock: Clock, guests: Guests) -> None:
        self._recoveries = Documents(store, RECOVERY)
        self._store = store
        self._clock = clock
        self._guests = guests

    async def issue(self, player: str) -> str:
        """A new code, in place of any earlier one."""
        code, digest = await self._new_code(player)
        await self._change(
            player, lambda p: replace(p, recovery_hash=digest, next_recovery_hash=None)
        )
        return code

    async def propose(self, player: str) -> str:
        """A new code, beside the present one. So nothing is lost if it never reaches the guest."""
        code, digest = await self._new_code(player)
        await self._change(player, lambda p: replace(p, next_recovery_hash=digest))
        return code

    async def confirm(self, player: str, code: str) -> None:
        await self._change(player, lambda p: _confirmed(p, _hash_of(code), Code.NOT_FOUND))

    async def redeem(self, code: str, device_label: str) -> tuple[Profile, str]:
        """Using a proposed code confirms it."""
        digest = _hash_of(code)
        before = await self._owner(digest)
        if before is None:
            raise _wrong_code(Code.UNAUTHORIZED)
        profile, token = await self._guests.add_device(
            before.player, device_label, lambda p: _confirmed(p, digest, Code.UNAUTHORIZED)
        )
        await self._delete(_codes_of(before) - _codes_of(profile))
        return profile, token

    async def _new_code(self, player: str) -> tuple[str, bytes]:
        code = "-".join(
            "".join(secrets.choice(ALPHABET) for _ in range(GROUP_LENGTH)) for _ in range(GROUPS)
        )
        digest = _hash_of(code)
        await self._store.remind(self._recoveries.key(digest.hex()), self._clock.now() + HOUR)
        await self._recoveries.create(digest.hex(), Recovery(1, player))
        return code, digest

    async def _change(self, player: str, edit: Callable[[Profile], Profile]) -> None:
        earlier: list[Profile] = []

        def edited(profile: Profile) -> Profile:
            check_standing(profile)
            earlier.append(profile)
            return edit(profile)

        profile = await self._guests.profiles.change(player, edited)
        if profile is None:
            raise Refusal(Code.UNAUTHORIZED, "this guest's data has been deleted")
        await self._delete(_codes_of(earlier[-1]) - _codes_of(profile))

    async def _owner(self, digest: bytes) -> Profile | None:
        recovery = await self._recoveries.get(digest.hex())
        profile = await self._guests.profiles.get(recovery.player) if recovery else None
        return profile if profile and digest in _codes_of(profile) else None

    async def forget(self, profile: Profile) -> None:
        await self._delete(_codes_of(profile))

    async def _delete(self, digests: set[bytes]) -> None:
        for digest in digests:
            await self._recoveries.take(digest.hex())
            await self._store.cancel_reminder(self._recoveries.key(digest.hex()))

    async def expire(self, name: str) -> float | None:
        """Remove a code that never reached its guest's profile, or that a sign-out cancelled."""
        digest = bytes.fromhex(name)
        owner = await self._owner(digest)
        if owner is None:
            await self._recoveries.take(name)
        return self._clock.now() + DAY if owner and digest == owner.next_recovery_hash else None
