"""Making a tournament from what its organiser asks for."""

import msgspec

from protocol.errors import Code, Refusal
from protocol.text import checked_name
from protocol.tournaments import NewTournament
from server.engine.games import GAMES
from server.engine.match import Rules
from server.rooms.machine.member import person_id
from server.rooms.machine.table_settings import first_settings
from server.tournaments.machine.tournament import Entrant, Terms, Tournament

USUAL_DUPLICATE_DEALS, MOST_DUPLICATE_DEALS = 4, 12


def open_tournament(
    code: str, secret: bytes, wanted: NewTournament, player: str, now: float
) -> Tournament:
    rules = Rules.of(wanted.game, wanted.seats, wanted.options)
    terms = Terms(
        name=checked_name(wanted.name),
        rules=_with_fixed_deals(rules) if wanted.duplicate else rules,
        rounds=wanted.rounds,
        partners=wanted.partners,
        duplicate=wanted.duplicate,
        turn_seconds=first_settings("tournament", False, wanted.turn_seconds).turn_seconds,
    )
    organiser = Entrant(player, person_id(code, player), "out", 0, organiser=True)
    return Tournament(1, 1, code, secret, terms, now, (organiser,))


def _with_fixed_deals(rules: Rules) -> Rules:
    """Every table must play the same deals, so the target is put as far off as the game allows."""
    kind = GAMES[rules.game].options
    fields = msgspec.json.schema(kind)["$defs"][kind.__name__]["properties"]
    deals = rules.typed_options().max_deals
    if deals == fields["max_deals"]["maximum"]:
        deals = USUAL_DUPLICATE_DEALS
    if deals > MOST_DUPLICATE_DEALS:
        cause = f"a duplicate round has at most {MOST_DUPLICATE_DEALS} deals (`max_deals`)"
        raise Refusal(Code.BAD_OPTION, cause)
    # A target that may be null has no `maximum` of its own.
    ending = {"max_deals": deals, "target": fields["target"].get("maximum")}
    return Rules.of(rules.game, rules.seats, rules.options | ending)
