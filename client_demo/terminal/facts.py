"""The coach's facts, in English."""

from collections.abc import Callable

from protocol.coaching import Fact, FactKind

WORDING: dict[FactKind, str] = {
    "only_move": "It is your only move.",
    "ahead_of": "The hint does better by about {points} in points.",
    "close_call": "The coach finds no clear difference.",
    "sweeps": "It clears the table, for a point.",
    "takes": "It wins {count} cards.",
    "takes_prizes": "It wins {cards}.",
    "takes_nothing": "It takes nothing, though a capture is possible.",
    "sweep_risk": "The table can then be cleared by {cards}, and {name} has a {chance} chance.",
    "sweep_cards_gone": "Nobody else can hold a card that clears the table.",
    "no_sweep": "No single card can then clear the table.",
    "prize_risk": "{name} has a {chance} chance of being able to take {cards}.",
    "capture_risk": "{name} has a {chance} chance of being able to capture.",
    "nothing_to_take": "No card that {name} could hold takes anything then.",
    "last_capture": "As the last capture, it also wins {cards}.",
    "ace_risk": "{name} has a {chance} chance of holding an ace, which takes the whole table.",
    "builds": "It builds {value} from {count} cards.",
    "build_risk": "{name} has a {chance} chance of being able to take the build first.",
    "build_safe": "Nobody else can hold a card of {value}.",
    "passes_high": "It gets rid of {cards}, a risky card with {count} of its suit below it.",
    "passes_low": "It gives away {cards}, with {count} of its suit above it in other hands.",
    "keeps_high": "It keeps {cards}, a risky card with {count} of its suit below it.",
    "keeping_costs": "Keeping {cards}, with {count} of its suit below it, costs about {points}.",
    "empties_suit": "It empties a suit, so you may discard when that is led.",
    "discards": "It throws away {cards}, with {count} of its suit above it in other hands.",
    "ducks": "It lets {cards} stay on top, in a trick with a penalty of {value} so far.",
    "keeps_best": "It keeps {cards}, with {count} of its suit above it in other hands.",
    "gives_penalty": "It hands {cards} to someone else, with its penalty of {value}.",
    "wins_trick": "It takes the trick, which scores {value}.",
    "takes_jack": "It wins {cards}, which scores {value}.",
    "gives_jack": "It lets someone else have {cards}, which scores {value}.",
    "cannot_be_beaten": "Nobody else can beat {cards}.",
    "can_be_beaten": "Other hands hold {count} of its suit above {cards}.",
    "penalty_out": "{cards} is lower and still out, with its penalty of {value}.",
    "void_behind": "{name} has none of that suit, and plays after you.",
    "plays_for_all": "It plays to take every penalty card, with {count} left to win.",
    "all_in_reach": "Nobody else has a penalty card, and {count} more would be all of them.",
}


def worded(fact: Fact, name_of: Callable[[int], str]) -> str:
    """The cards are as the server sent them, so the result must be tidied before it is printed."""
    return WORDING[fact.kind].format(
        cards=" ".join(fact.cards),
        count=fact.count,
        value=fact.value,
        name="" if fact.seat is None else name_of(fact.seat),
        chance=f"{fact.chance or 0:.0%}",
        points=f"{fact.points or 0:.1f}",
    )
