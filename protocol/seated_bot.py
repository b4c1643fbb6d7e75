"""Seating a bot function at a table, for `sobremesa bot` and `sobremesa-bot`."""

import argparse
import asyncio
import sys
from contextlib import suppress

from . import messages
from .bot_function import MOVE_SECONDS, BotFailure, BotFunction, illegal
from .client import Api, split_link
from .errors import Code, Refusal
from .messages import BotState, State
from .table import Table
from .text import tidy

USUAL_NAME = "Bot"
LEAVING_SECONDS = 3.0


async def sit_and_play(
    source: str, link: str, name: str, stay: bool, move_seconds: float = MOVE_SECONDS
) -> None:
    """Play one match or, with `stay`, every match. Raises `BotFailure` and `Refusal`."""
    server, code = split_link(link)
    with BotFunction(source, move_seconds) as function:
        async with Api(server) as api:
            await api.become_guest(name, program=True)
            async with api.join(code) as table:
                try:
                    await _play(table, function, stay)
                except BotFailure as failure:
                    raise BotFailure(f"{failure}\n{await _give_up_seat(table)}") from None
                except BaseException:
                    await _give_up_seat(table)
                    raise
                await _give_up_seat(table)


async def _play(table: Table, function: BotFunction, stay: bool) -> None:
    while True:
        await _get_a_seat(table)
        state = await table.until(lambda s: s.seat is None or s.room.phase == "playing")
        if state.seat is not None and await _play_match(table, function) and not stay:
            return
        await _wait_for_next_match(table)


async def _get_a_seat(table: Table) -> None:
    if table.state.seat is not None:
        return
    try:
        await table.sit()
    except Refusal as refusal:
        if refusal.code != Code.SEAT_TAKEN:
            raise
        await table.send(messages.AskSeat(table.new_id()))
        _say("Every seat is taken, so the bot has asked the host for one.")
    state = await table.until(lambda s: s.seat is not None)
    _say(f"The bot has seat {state.seat} at a table of {state.room.game}.")
    if state.room.phase == "lobby":
        _say("It is waiting for the host to deal.")
    elif state.room.phase == "finished":
        _say("It is waiting for the next match.")
        await _wait_for_next_match(table)


async def _play_match(table: Table, function: BotFunction) -> bool:
    """Answer every turn. Says whether the bot saw the match to its end."""
    match = table.state.room.match

    def is_over(state: State) -> bool:
        return state.room.phase != "playing" or state.room.match != match or state.seat is None

    while not is_over(state := await table.until(lambda s: is_over(s) or s.legal or _has_sheet(s))):
        if not state.legal:  # People should not have to wait for a bot to read the score.
            await table.send(messages.Ready(table.new_id()))
        elif decision := await table.decision():
            await _answer(table, function, decision)
    if state.room.result and state.view and state.seat is not None:
        _say(f"The bot {state.room.result[state.seat].outcome}. Totals: {state.view['totals']}")
    return state.seat is not None


async def _answer(table: Table, function: BotFunction, state: BotState) -> None:
    move = await asyncio.to_thread(function.choose, state)
    try:
        await table.move(state, move)
    except Refusal as refusal:
        if table.connected:
            raise illegal(function.source, move, refusal.message, state) from None
        raise


def _has_sheet(state: State) -> bool:
    """Whether there is a score sheet that this seat has not yet said it has read."""
    own = None if state.seat is None else state.room.seats[state.seat]
    return bool(own and not own.ready and state.view and state.view["sheet"])


async def _wait_for_next_match(table: Table) -> None:
    """Agree to a rematch once a person has asked for one, so that bots never start one alone."""

    def is_asked_for(state: State) -> bool:
        return any(seat and seat.ready and not seat.program for seat in state.room.seats)

    def has_moved_on(state: State) -> bool:
        return state.room.phase != "finished" or state.seat is None

    if not has_moved_on(
        await table.until(lambda state: has_moved_on(state) or is_asked_for(state))
    ):
        try:
            await table.send(messages.Rematch(table.new_id()))
        except Refusal as refusal:
            if refusal.code not in (Code.WRONG_PHASE, Code.NOT_SEATED):
                raise
        await table.until(has_moved_on)


async def _give_up_seat(table: Table) -> str:
    """Leave, so that the table does not wait for this bot, and say what has become of its seat."""
    seat, phase = table.state.seat, table.state.room.phase
    if seat is None:
        return "The bot no longer has a seat."
    if table.connected:
        with suppress(Refusal, TimeoutError):
            await asyncio.wait_for(table.send(messages.Leave(table.new_id())), LEAVING_SECONDS)
            sequel = ", and one of the server's bots plays on" if phase == "playing" else ""
            return f"The bot has given up seat {seat}{sequel}. Run it again to ask for a seat."
    return f"The bot could not give up seat {seat}, so the table will treat it as away."


def _say(text: str) -> None:
    print(tidy(text), flush=True)


def main() -> None:
    """The command of the small package, which has none of the server's libraries."""
    parser = argparse.ArgumentParser("sobremesa-bot", description="Seat a bot at a table.")
    parser.add_argument("function", help="module:function, file.py:function, or file.py")
    parser.add_argument("link", help="an invite link")
    parser.add_argument("--name", default=USUAL_NAME, help="what the table calls the bot")
    parser.add_argument("--stay", action="store_true", help="play every match, and not just one")
    parser.add_argument("--move-seconds", type=float, default=MOVE_SECONDS, help="time for a move")
    given = parser.parse_args()
    if not 0 < given.move_seconds <= 3600:
        parser.error("--move-seconds must be above 0, and at most 3600")
    try:
        asyncio.run(
            sit_and_play(given.function, given.link, given.name, given.stay, given.move_seconds)
        )
    except BotFailure as error:
        sys.exit(f"sobremesa-bot: {error}")
    except Refusal as refusal:
        sys.exit(f"sobremesa-bot: {tidy(refusal.message)}")
    except KeyboardInterrupt:
        sys.exit(130)
