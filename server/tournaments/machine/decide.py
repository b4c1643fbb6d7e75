"""The machine's entry point."""

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from server.tournaments.machine import actions, drawing, entering, results
from server.tournaments.machine.actions import Action, Order
from server.tournaments.machine.tournament import Tournament


def decide(tournament: Tournament, action: Action, now: float) -> Tournament | None:
    """The next version, or None if the action asks for nothing new. Raises `Refusal`."""
    after = _handle(tournament, action, now)
    if after == tournament:
        return None
    active_at = tournament.active_at if tournament.phase == "finished" else now
    return replace(after, version=tournament.version + 1, active_at=active_at)


def _handle(tournament: Tournament, action: Action, now: float) -> Tournament:
    match action:
        case actions.Enter():
            return entering.enter(tournament, action.player, action.partner)
        case actions.Withdraw():
            return entering.withdraw(tournament, action.player)
        case actions.Forget():
            return results.without_deserted_tables(entering.forget(tournament, action.player))
        case actions.TableEnded():
            return results.table_ended(tournament, action)
        case actions.Done():
            owed = (each for each in tournament.owed if each not in action.errands)
            return replace(tournament, owed=tuple(owed))
    return _handle_order(tournament, action, now)


def _handle_order(tournament: Tournament, order: Order, now: float) -> Tournament:
    by = tournament.entrant(order.player)
    if by is None or not by.organiser:
        raise Refusal(Code.NOT_ALLOWED, "only the tournament's organiser can do that")
    match order:
        case actions.Pair():
            return entering.pair(tournament, order.people)
        case actions.Admit():
            return entering.admit(tournament, by, order.person)
        case actions.Remove():
            return entering.remove(tournament, by, order.person)
        case actions.ShareRole():
            return entering.share_role(tournament, order.person)
        case actions.StartRound():
            return drawing.start_round(tournament, now)
        case actions.Hurry():
            return results.hurry(tournament, by, order)
        case actions.RecordForfeit():
            return results.forfeit(tournament, by, order)
        case actions.Correct():
            return results.correct(tournament, by, order)
        case actions.Finish():
            tournament.check_phase("between", "finished")
            return replace(tournament, closed=True)
    raise AssertionError(f"{type(order).__name__} is an order, but is not handled")
