"""Choosing what to say of a move, in any game."""

from pkgutil import resolve_name

from msgspec.structs import replace

from protocol.coaching import Fact, FactKind, Facts
from protocol.moves import Move
from server.bots.coach.interface import Coach
from server.bots.coach.questions import Appraisal
from server.engine.game import Sight
from server.engine.games import GAMES

MOST_FACTS = 3
"""About one move."""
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
PLANS: set[FactKind] = {"plays_for_all", "all_in_reach"}
WORTH_PLAYING_FOR = 0.15
UNAPPRAISED = Appraisal()

COACHES: dict[str, Coach] = {
    name: resolve_name(game.coach) if game.coach else Coach() for name, game in GAMES.items()
}


def _ordered(facts: list[Fact], drawbacks_first: bool) -> list[Fact]:
    return sorted(
        facts,
        key=lambda fact: (
            fact.kind not in PLANS,
            fact.kind == "capture_risk",
            (fact.kind in DRAWBACKS) != drawbacks_first,
        ),
    )


def _merits(sight: Sight, move: Move, appraisal: Appraisal) -> list[Fact]:
    """The facts of a recommended move, with what the search adds to them."""
    coach = COACHES[sight.game]
    facts = _priced(coach.facts(sight, move), dict(appraisal.keeping))
    chance = appraisal.chance_of_all
    if chance >= WORTH_PLAYING_FOR and (plan := coach.playing_for_all(sight, chance)):
        # To someone who wants every penalty, the usual warnings are beside the point.
        facts = plan + [fact for fact in facts if fact.kind not in DRAWBACKS | PLANS]
    return _ordered([fact for fact in facts if fact.kind != "takes_nothing"] or facts, False)


def contrast(
    sight: Sight, worse: Move, better: Move, appraisal: Appraisal = UNAPPRAISED
) -> tuple[Facts, Facts]:
    """The facts that set each move apart from the other, or its first fact if none does."""
    against = _ordered(COACHES[sight.game].facts(sight, worse), True)
    favouring = _merits(sight, better, appraisal)
    sides = [
        [fact for fact in against if fact not in favouring] or against[:1],
        [fact for fact in favouring if fact not in against or fact.kind in PLANS] or favouring[:1],
    ]
    # The odds of any capture say little, so they are given for both moves or for neither.
    weightier = [[fact for fact in side if fact.kind != "capture_risk"] for side in sides]
    against, favouring = weightier if all(weightier) else sides
    return tuple(against[:MOST_FACTS]), tuple(favouring[:MOST_FACTS])


def plainest(move: Move, appraisal: Appraisal) -> tuple[Move, Appraisal]:
    """A capture that is as good as leaving a card is the easier hint to believe."""
    other = appraisal.other
    if other and other.take and not (move.take or move.build or appraisal.margin):
        return other, Appraisal(move)
    return move, appraisal


def for_hint(sight: Sight, move: Move, appraisal: Appraisal = UNAPPRAISED) -> Facts:
    """Facts about the move, and then, if the search has compared it with another, about that."""
    if len(sight.legal) == 1:
        return (Fact("only_move"), *COACHES[sight.game].facts(sight, move)[: MOST_FACTS - 1])
    # A hint plays for the match, so now and then it is behind on this deal's points.
    if appraisal.other is None or appraisal.margin < 0:
        return tuple(_merits(sight, move, appraisal)[:MOST_FACTS])
    other, margin = appraisal.other, round(appraisal.margin, 2)
    against, favouring = contrast(sight, other, move, appraisal)
    verdict = Fact("ahead_of", points=margin) if margin else Fact("close_call")
    return (*favouring, *(replace(fact, move=other) for fact in (verdict, *against)))


def _priced(facts: list[Fact], keeping: dict[str, float]) -> list[Fact]:
    """The facts, with a dangerous card's price in place of the bare fact that it is passed."""
    return [
        replace(fact, kind="keeping_costs", points=round(keeping[fact.cards[0]], 2))
        if fact.kind == "passes_high" and keeping.get(fact.cards[0], 0) > 0
        else fact
        for fact in facts
    ]
