"""Ratings, by the Plackett-Luce model of openskill."""

from openskill.models import PlackettLuce

from server.engine.game import BySeat
from server.players.guests import Skill

NEWCOMER = 1000
SCALE = 20
LEAST_SIGMA = 0.5


def ratings_of(game: str) -> str:
    return f"ratings:{game}"


def shown(skill: Skill) -> int:
    """A cautious estimate, so that a lucky first match does not top the list."""
    return round(NEWCOMER + SCALE * (skill.mu - 3 * skill.sigma))


def changes(
    skills: list[Skill], sides: BySeat, totals: BySeat, deserters: BySeat
) -> list[tuple[float, float]]:
    """By seat, what the match does to mu and sigma. Whoever left it comes last, whatever the score.

    A deserter's partner keeps the side's result.
    """
    groups: dict[tuple[bool, int], list[int]] = {}
    for seat, side in enumerate(sides):
        groups.setdefault((seat in deserters, side), []).append(seat)
    model = PlackettLuce()
    teams = [
        [model.rating(skills[s].mu, skills[s].sigma) for s in seats] for seats in groups.values()
    ]
    results = [(deserted, -totals[seats[0]]) for (deserted, _), seats in groups.items()]
    rated = model.rate(teams, ranks=[sorted(results).index(result) for result in results])
    after = {
        seat: rating
        for seats, team in zip(groups.values(), rated, strict=True)
        for seat, rating in zip(seats, team, strict=True)
    }
    return [
        (after[s].mu - skill.mu, after[s].sigma - skill.sigma) for s, skill in enumerate(skills)
    ]


def changed(skill: Skill, change: tuple[float, float]) -> Skill:
    """Changes are added, so two matches that end at once both count."""
    return Skill(skill.mu + change[0], max(LEAST_SIGMA, skill.sigma + change[1]), skill.matches + 1)
