"""Choosing what to say of a move, in any game."""

from pkgutil import resolve_name

from msgspec.structs import replace

from protocol.coaching import Fact, FactKind, Facts
from server.bots.coach.interface import Coach
from server.bots.coach.questions import Appraisal
from server.engine.game import Sight
from server.engine.games import GAMES

MOST_FACTS = 3
"""About one move."""
LEAST_SHARE = 0.1
"""A reason that is worth less than this share of the difference does not explain it."""
SEARCH_PREFERS = Fact("search_prefers")
DRAWBACKS: set[FactKind] = {
    "sweep_risk",
    "prize_risk",
    "build_risk",
    "ace_risk",
    "gives_jack",
    "takes_nothing",
    "keeps_high",
    "penalty_out",
    "void_behind",
}

COACHES: dict[str, Coach] = {
    name: resolve_name(game.coach) if game.coach else Coach() for name, game in GAMES.items()
}


def contrast(sight: Sight, found: Appraisal) -> tuple[Facts, Facts]:
    """What is wrong with the other move, and what makes the recommended one better."""
    assert found.other is not None
    reasons = COACHES[sight.game].reasons(sight, found, found.other)
    reasons = [reason for reason in reasons if reason.weight >= LEAST_SHARE * found.margin]
    reasons = sorted(reasons, key=lambda reason: -reason.weight)[:MOST_FACTS]
    drawbacks = dict.fromkeys(reason.drawback for reason in reasons if reason.drawback)
    merits = dict.fromkeys(reason.merit for reason in reasons)
    return tuple(drawbacks), tuple(merits) or (SEARCH_PREFERS,)


def for_hint(sight: Sight, found: Appraisal) -> Facts:
    """Facts about the move, and then, if the search has compared it with another, about that."""
    if len(sight.legal) == 1:
        return (Fact("only_move"), *_described(sight, found)[: MOST_FACTS - 1])
    if found.other is None:
        return _described(sight, found)
    if not found.margin:
        facts = _described(sight, found)
        if not facts or facts[0].kind in DRAWBACKS | {"capture_risk"}:
            facts = (SEARCH_PREFERS, *facts)
        return (*facts, Fact("close_call", move=found.other))
    drawbacks, merits = contrast(sight, found)
    if merits != (SEARCH_PREFERS,):
        merits = (*merits, *_prices(sight, found, merits))[:MOST_FACTS]
    verdict = Fact("ahead_of", points=found.margin)
    return (*merits, *(replace(fact, move=found.other) for fact in (verdict, *drawbacks)))


def _prices(sight: Sight, found: Appraisal, said: Facts) -> Facts:
    """What it would cost to keep each of the other risky cards of a pass."""
    named = {card for fact in said for card in fact.cards}
    costs = {card: cost for card, cost in found.keeping if cost and card not in named}
    return tuple(
        replace(fact, kind="keeping_costs", points=costs[fact.cards[0]])
        for fact in COACHES[sight.game].facts(sight, found.move)
        if fact.kind == "passes_high" and fact.cards[0] in costs
    )


def _described(sight: Sight, found: Appraisal) -> Facts:
    """What can be said of a move that is not being held up against a worse one."""
    coach = COACHES[sight.game]
    facts = coach.facts(sight, found.move)
    if plan := coach.plan(sight, found):
        # To someone who wants every penalty, the usual warnings are beside the point.
        facts = [plan, *(fact for fact in facts if fact.kind not in DRAWBACKS | {"all_in_reach"})]
    facts = [fact for fact in facts if fact.kind != "takes_nothing"] or facts
    facts.sort(key=lambda fact: (fact.kind == "capture_risk", fact.kind in DRAWBACKS))
    return tuple(facts[:MOST_FACTS])
