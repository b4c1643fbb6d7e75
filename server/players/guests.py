"""Guests: a name, and a bearer token for each device, of which only a hash is kept."""

import hashlib
import hmac
import math
import re
import secrets
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from protocol.api import ProfileChange
from protocol.errors import Code, Refusal
from protocol.text import checked_name
from server.clock import Clock
from server.durations import DAY
from server.names import disguises
from server.players.directory import Directory
from server.players.profile import PROFILE, Device, Profile
from server.store.base import Store
from server.store.documents import Documents

MOST_DEVICES = 20
NAMELESS = "Guest"
SEEN_PRECISION = DAY / 2
"""A visit is written down only this long after the last, so that most requests only read."""

_TOKEN = re.compile(r"([0-9a-f]{20})\.[\w-]{32}", re.ASCII)
_FACE = re.compile(r"[a-z]{1,16}")


def hashed(secret: str) -> bytes:
    """Every secret here is long and random, so a fast hash without a salt is enough."""
    return hashlib.sha256(secret.encode()).digest()


def _new_token(player: str) -> str:
    return f"{player}.{secrets.token_urlsafe(24)}"


def _unknown() -> Refusal:
    return Refusal(Code.UNAUTHORIZED, "that token is not known here; get one from /api/v1/guests")


def check_standing(profile: Profile) -> None:
    if profile.banned:
        raise Refusal(Code.BANNED, "this guest has been banned from this server")
    if profile.erasing:
        raise Refusal(Code.UNAUTHORIZED, "this guest's data has been deleted")


def device_of(profile: Profile, token: str) -> Device | None:
    wanted = hashed(token)
    return next((d for d in profile.devices if hmac.compare_digest(d.token_hash, wanted)), None)


class Guests:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.profiles = Documents(store, PROFILE)
        self.directory = Directory(store)
        self.revision_listeners: list[Callable[[str], Awaitable[None]]] = []
        """Each is given the guest's id after a sign-out, a ban, or any other `revise`."""
        self._store = store
        self._clock = clock

    async def create(
        self, name: str, placeholder: bool = False, device_label: str = "", program: bool = False
    ) -> tuple[Profile, str]:
        player, now = secrets.token_hex(10), self._clock.now()
        token = _new_token(player)
        devices = (Device(hashed(token), now, now, device_label),)
        profile = Profile(
            2,
            player,
            checked_name(name),
            devices,
            now,
            now,
            placeholder=placeholder,
            program=program,
        )
        await self._store.remind(self.profiles.key(player), now + DAY)
        await self.profiles.create(player, profile)
        await self.directory.add(profile)
        return profile, token

    async def authenticate(self, token: str, even_if_banned: bool = False) -> Profile:
        parts = _TOKEN.fullmatch(token)
        profile = await self.profiles.get(parts[1]) if parts else None
        device = device_of(profile, token) if profile else None
        if profile is None or device is None:
            raise _unknown()
        if profile.banned and even_if_banned:
            return profile
        check_standing(profile)
        if self._clock.now() - device.seen > SEEN_PRECISION:
            return await self._note_visit(profile.player, device)
        return profile

    async def _note_visit(self, player: str, device: Device) -> Profile:
        now = self._clock.now()

        def visited(profile: Profile) -> Profile:
            check_standing(profile)
            devices = (replace(d, seen=now) if d.id == device.id else d for d in profile.devices)
            return replace(profile, seen=now, devices=tuple(devices))

        if profile := await self.profiles.change(player, visited):
            await self.directory.note_visit(profile)
            return profile
        raise _unknown()

    async def revise(self, player: str, edit: Callable[[Profile], Profile]) -> Profile | None:
        """Make a change that open sockets must notice. None if there is no such guest."""
        earlier: list[Profile] = []

        def revised(profile: Profile) -> Profile:
            earlier.append(profile)
            edited = edit(profile)
            return profile if edited == profile else replace(edited, revision=profile.revision + 1)

        profile = await self.profiles.change(player, revised)
        if profile and profile.name != earlier[-1].name:
            await self.directory.move(earlier[-1], profile)
        for listener in self.revision_listeners:
            await listener(player)
        return profile

    async def revise_own(self, player: str, edit: Callable[[Profile], Profile]) -> Profile:
        """Like `revise`, for a change that the guest asks for, and so may be refused."""

        def if_in_good_standing(profile: Profile) -> Profile:
            check_standing(profile)
            return edit(profile)

        if profile := await self.revise(player, if_in_good_standing):
            return profile
        raise _unknown()

    async def edit(self, player: str, change: ProfileChange) -> Profile:
        if change.name is None and change.face is None:
            raise Refusal(Code.BAD_MESSAGE, "give a `name`, a `face` or both")
        name = None if change.name is None else checked_name(change.name)
        if change.face and not _FACE.fullmatch(change.face):
            raise Refusal(Code.BAD_MESSAGE, "`face` must be at most 16 lower-case letters")

        def edited(profile: Profile) -> Profile:
            if name and any(disguises(name, each) for each in profile.removed_names):
                raise Refusal(Code.NAME_REMOVED, "this server's operator has removed that name")
            if name and (profile.placeholder or not change.placeholder):
                profile = replace(profile, name=name, placeholder=change.placeholder)
            return profile if change.face is None else replace(profile, face=change.face or None)

        return await self.revise_own(player, edited)

    async def add_device(
        self, player: str, label: str, admit: Callable[[Profile], Profile]
    ) -> tuple[Profile, str]:
        """Give the guest another token. At the limit, the longest unused device is signed out.

        `admit` is part of the same change, so it can refuse a link or code cancelled just now.
        """
        token, now = _new_token(player), self._clock.now()

        def with_device(profile: Profile) -> Profile:
            profile = admit(profile)
            kept = sorted(profile.devices, key=lambda device: device.seen)[1 - MOST_DEVICES :]
            added = Device(hashed(token), now, now, label)
            return replace(profile, seen=now, devices=(*kept, added))

        return await self.revise_own(player, with_device), token

    async def sign_out(self, player: str, device: str) -> Profile:
        """This also cancels the device's transfer links, and any unconfirmed recovery code."""

        def without_device(profile: Profile) -> Profile:
            kept = tuple(each for each in profile.devices if each.id != device)
            if len(kept) == len(profile.devices):
                raise Refusal(Code.NOT_FOUND, "you have no such device")
            return replace(profile, devices=kept, next_recovery_hash=None)

        return await self.revise_own(player, without_device)

    async def begin_erasure(self, player: str, unless_seen_after: float = math.inf) -> bool:
        """From now on the guest's tokens are refused, so nothing new is written in their name."""

        def erasing(profile: Profile) -> Profile:
            return profile if profile.seen > unless_seen_after else replace(profile, erasing=True)

        profile = await self.revise(player, erasing)
        return profile is not None and profile.erasing

    async def keep_only_the_ban(self, player: str) -> None:
        """End an erasure with a profile that says nothing but which tokens are banned."""

        def blank(profile: Profile) -> Profile:
            return Profile(
                format=2,
                player=player,
                name=NAMELESS,
                devices=tuple(Device(each.token_hash, profile.seen) for each in profile.devices),
                seen=profile.seen,
                created=0,
                placeholder=True,
                revision=profile.revision,
                banned=True,
            )

        await self.profiles.change(player, blank)
