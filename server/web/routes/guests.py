"""A guest's own profile."""

from protocol.api import Me, ProfileChange, Provisional, Statistics
from server.players import ratings
from server.players.profile import Profile
from server.web import cookie
from server.web.endpoints import Call, Endpoint


def _me(profile: Profile) -> Me:
    shown = {game: ratings.shown(skill) for game, skill in profile.skills.items()}
    return Me(
        player=profile.player,
        name=profile.name,
        games={
            game: Statistics(tally.played, tally.won, tally.best_solo, shown.get(game))
            for game, tally in profile.tallies.items()
        },
        face=profile.face,
        placeholder=profile.placeholder,
        provisional={
            game: Provisional(shown[game], *ratings.still_needed(skill))
            for game, skill in profile.skills.items()
            if not skill.established
        },
        has_recovery_code=profile.recovery_hash is not None,
        unlisted=profile.unlisted,
        name_removed=profile.placeholder and bool(profile.removed_names),
    )


async def me(call: Call) -> Me:
    """Your name, statistics and ratings."""
    cookie.keep(call, call.token)
    return _me(call.caller)


async def change_profile(call: Call) -> Me:
    """Change your name, your face or both. Your tables show it at once."""
    services = call.services
    services.limits.profile_changes.spend(call.caller.player)
    profile = await services.guests.edit(call.caller.player, call.body(ProfileChange))
    await services.rooms.update_guest(profile.guest)
    return _me(profile)


async def erase(call: Call) -> None:
    """Delete your data, and give up your seats. A ban stays."""
    await call.services.erasure.erase(call.caller.player)
    if not call.caller.banned:
        cookie.clear(call)


ENDPOINTS = (
    Endpoint("GET", "/me", me, token="needed"),
    Endpoint("PATCH", "/me", change_profile, body=ProfileChange, token="needed"),
    Endpoint("DELETE", "/me", erase, token="needed", statuses=(204,), even_if_banned=True),
)
