"""What a match does to ratings. docs/ratings.md explains the rules.

openskill's Plackett-Luce model rates each player against one opposing side at a time. Given a
whole table at once it shares a tied place's gain out until it is less than the next place's, and
it could not weigh one opponent differently from another.
"""

import math
from statistics import fmean

from msgspec import Struct
from openskill.models import PlackettLuce

from server.durations import DAY
from server.players.profile import Meeting, Skill, alias
from server.stored import StoredStruct

FIRST_RATING = 1000
SCALE = 20
CAUTION = 3
"""How many standard deviations the rating that is shown lies below the estimate."""
LEAST_SIGMA = 0.5

NEWCOMER_MATCHES = 3
"""A guest is a newcomer to a game until they have played this many rated matches of it."""
MATCHES_NEEDED = 8
OPPONENTS_NEEDED = 4
REPEAT_WEIGHT = 0.5
MEETING_MEMORY = 7 * DAY
MOST_MEETINGS = 60

_MODEL = PlackettLuce()


class Entrant(Struct, frozen=True):
    player: str
    skill: Skill
    side: int
    place: int
    """0 is the best, and ties are equal. Leavers come last, and the first to go last of all."""
    left: bool
    own_share: float = 1.0
    """How much of the seat's play was theirs, and not a bot's."""

    @property
    def newcomer(self) -> bool:
        return self.skill.matches < NEWCOMER_MATCHES


class SkillChange(StoredStruct, frozen=True, array_like=True):
    mu: float
    sigma: float
    shown: int = 0
    """The change that the player sees."""
    meetings: tuple[Meeting, ...] = ()

    @classmethod
    def from_pair(cls, mu: float, sigma: float) -> "SkillChange":
        """The change that format 1 stored as two numbers."""
        return cls(mu, sigma, round(_points(mu, sigma)))


def ratings_of(game: str) -> str:
    return f"ratings:{game}"


def _points(mu: float, sigma: float) -> float:
    return SCALE * (mu - CAUTION * sigma)


def shown(skill: Skill) -> int:
    """A cautious estimate, so that a lucky first match does not top the list."""
    # Halves always round up, so that a change of n points always shows as n.
    return FIRST_RATING + math.floor(round(_points(skill.mu, skill.sigma), 6) + 0.5)


def still_needed(skill: Skill) -> tuple[int, int]:
    """How many more matches, and different opponents, a provisional rating needs."""
    return max(0, MATCHES_NEEDED - skill.matches), max(0, OPPONENTS_NEEDED - len(skill.opponents))


def changes(entrants: list[Entrant], now: float) -> list[SkillChange]:
    """What the match does to each entrant's skill, in the same order."""
    estimates = [_estimate(entrant, entrants, now) for entrant in entrants]
    # A loss is theirs in full, but they gain nothing from the moves that a bot made for them.
    earned = [
        math.floor(points * entrant.own_share) if points > 0 else points
        for entrant, (points, _) in zip(entrants, estimates, strict=True)
    ]
    allowed = _in_order_of_place([e.place for e in entrants], earned)
    results = []
    for entrant, (estimated, sigma), points in zip(entrants, estimates, allowed, strict=True):
        # A change that was cut short brings as much less certainty.
        sigma *= points / estimated if estimated else 1
        meetings = tuple(
            Meeting(alias(other.player, entrant.player), now, other.newcomer)
            for other in entrants
            if other.side != entrant.side
        )
        results.append(SkillChange(points / SCALE + CAUTION * sigma, sigma, points, meetings))
    return results


def changed(skill: Skill, change: SkillChange) -> Skill:
    """Changes are added, so two matches that end at once both count."""
    sigma = max(LEAST_SIGMA, skill.sigma + change.sigma)
    mu = skill.mu + change.mu + CAUTION * (sigma - skill.sigma - change.sigma)
    met = (meeting.opponent for meeting in change.meetings if not meeting.newcomer)
    opponents = tuple(dict.fromkeys((*skill.opponents, *met)))[:OPPONENTS_NEEDED]
    matches = skill.matches + 1
    established = skill.established or (
        matches >= MATCHES_NEEDED and len(opponents) == OPPONENTS_NEEDED
    )
    meetings = (*skill.meetings, *change.meetings)
    recent = _recent(meetings, max((meeting.at for meeting in meetings), default=0))
    return Skill(mu, sigma, matches, established, () if established else opponents, recent)


def _recent(meetings: tuple[Meeting, ...], now: float) -> tuple[Meeting, ...]:
    return tuple(each for each in meetings if now - each.at < MEETING_MEMORY)[-MOST_MEETINGS:]


def _weight(entrant: Entrant, opponent: Entrant, now: float) -> float:
    """Halved for each recent meeting. Newcomers cost nothing to make, so all count as one."""
    known_as = alias(opponent.player, entrant.player)
    repeats = sum(
        meeting.opponent == known_as or (meeting.newcomer and opponent.newcomer)
        for meeting in _recent(entrant.skill.meetings, now)
    )
    return REPEAT_WEIGHT**repeats


def _estimate(entrant: Entrant, entrants: list[Entrant], now: float) -> tuple[int, float]:
    """The change in points and in sigma: the mean of those against each opposing side."""
    # A partner who left still counts in the team, which would otherwise pass for an underdog.
    team = [entrant, *(e for e in entrants if e.side == entrant.side and e is not entrant)]
    places, points, sigmas = [], [], []
    for side in sorted({e.side for e in entrants} - {entrant.side}):
        opponents = [e for e in entrants if e.side == side]
        place = min(e.place for e in opponents)
        mu, sigma = _against(team, opponents, place)
        weight = min(_weight(entrant, opponent, now) for opponent in opponents)
        if entrant.left:
            mu, sigma, weight = mu if entrant.place > place else 0, 0, 1
        places.append(place)
        points.append(weight * _points(mu, sigma))
        sigmas.append(weight * sigma)
    total = round(fmean(points))
    if entrant.left or entrant.place > max(places):
        total = min(total, 0)
    elif entrant.place <= min(places) and entrant.place < max(places):
        total = max(total, 0)
    return total, fmean(sigmas)


def _against(team: list[Entrant], opponents: list[Entrant], place: int) -> tuple[float, float]:
    """The change in mu and in sigma for the first of the team, against opponents in that place."""
    sides = [[_MODEL.rating(e.skill.mu, e.skill.sigma) for e in s] for s in (team, opponents)]
    before = team[0].skill
    after = _MODEL.rate(sides, ranks=[team[0].place + 1, place + 1])[0][0]
    return after.mu - before.mu, after.sigma - before.sigma


def _in_order_of_place(places: list[int], points: list[int]) -> list[int]:
    """Nobody gains more than someone who beat them, or loses more than someone whom they beat."""
    results = list(zip(places, points, strict=True))
    return [
        max(0, min([own, *(other for ahead, other in results if ahead < place)]))
        if own > 0
        else min(0, max([own, *(other for behind, other in results if behind > place)]))
        for place, own in results
    ]
