"""A state, as lines of text. Names are added as plain text, never as markup."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct
from rich.text import Text

from protocol.messages import State
from protocol.moves import Card, Cards, Move
from protocol.text import tidy

LATIN = {
    "o": ("coins", "yellow"),
    "c": ("cups", "red"),
    "e": ("swords", "blue"),
    "b": ("clubs", "green"),
}
FRENCH = {
    "h": ("hearts", "red"),
    "d": ("diamonds", "yellow"),
    "s": ("spades", "blue"),
    "c": ("clubs", "green"),
}


class Laid(Struct):
    seat: int
    card: Card


class View(Struct):
    """What this client draws, of any game's view."""

    hand: Cards
    totals: list[int]
    winners: list[int]
    table: Cards | None = None
    stock: int = 0
    trick: list[Laid] = []
    received: Cards = ()


class Event(Struct):
    type: str
    seat: int | None = None
    card: Card | None = None
    take: Cards = ()
    sweeps: int = 0
    points: int | list[int] = 0
    deal: int = 0
    name: str = ""
    text: str = ""


def suits_of(state: State) -> dict[str, tuple[str, str]]:
    return FRENCH if state.room.options.get("deck") == "french" else LATIN


def cards(state: State, shown: Cards) -> Text:
    return Text(" ").join(Text(card, f"bold {suits_of(state)[card[-1]][1]}") for card in shown)


def name(state: State, seat: int) -> str:
    names = [tidy(each.name) if each else "empty" for each in state.room.seats]
    return f"{names[seat]} ({seat + 1})" if names.count(names[seat]) > 1 else names[seat]


def by_seat(state: State, figures: list[int]) -> str:
    return ", ".join(f"{name(state, seat)} {figure}" for seat, figure in enumerate(figures))


def legend(state: State) -> Text:
    suits = ", ".join(f"{letter} {word}" for letter, (word, _) in suits_of(state).items())
    return Text(f"Suits: {suits}. Besides a move you can type: hint, say TEXT, start, quit.", "dim")


def described(state: State, move: Move) -> Text:
    if move.card is None:
        return Text("pass ") + cards(state, move.passed or ())
    card = cards(state, (move.card,))
    return card + " takes " + cards(state, move.take) if move.take else card


def story(state: State) -> Iterator[Text]:
    for event in msgspec.convert(state.events, list[Event]):
        who = Text("" if event.seat is None else name(state, event.seat))
        match event.type:
            case "played" | "laid":
                sweep = ", clearing the table!" if event.sweeps else ""
                yield who + ": " + described(state, Move(event.card, event.take)) + sweep
            case "opening" | "leftovers":
                yield who + " takes the table: " + cards(state, event.take)
            case "trick":
                yield who + f" takes the trick, {event.points:+}\n"
            case "passed" if received := msgspec.convert(state.view, View).received:
                yield Text("You receive ") + cards(state, received)
            case "dealt":
                yield Text(f"\nDeal {event.deal + 1}", "bold underline")
            case "scored" if isinstance(event.points, list):
                yield Text(f"This deal: {by_seat(state, event.points)}")
                yield Text(
                    f"Totals: {by_seat(state, msgspec.convert(state.view, View).totals)}", "bold"
                )
            case "chat":
                yield Text(f"{tidy(event.name)} says: {tidy(event.text)}", "italic")
            case "timed_out":
                yield who + " ran out of time"


def question(state: State) -> Iterator[Text]:
    view = msgspec.convert(state.view, View)
    if view.table is not None:
        yield (
            Text("Table: ")
            + (cards(state, view.table) or Text("empty"))
            + f"   (stock {view.stock})"
        )
    if view.trick:
        yield Text("Trick: ") + cards(state, tuple(laid.card for laid in view.trick))
    yield Text("Hand:  ") + cards(
        state, tuple(sorted(view.hand, key=lambda c: (c[-1], int(c[:-1]))))
    )
    if passed := state.legal[0].passed:
        yield Text(f"Type the {len(passed)} to pass, such as: {' '.join(passed)}", "bold")
        return
    for place, move in enumerate(state.legal):
        yield (
            Text(f"  {place + 1:>2}) ")
            + described(state, move)
            + (" ★" if place in state.stars else "")
        )
    yield Text("Your move (a number, or the card):", "bold")


def waiting_room(state: State) -> Text:
    names = ", ".join(name(state, seat) for seat in range(len(state.room.seats)))
    return Text(
        f"At the table: {names}. " + ("Type start." if state.is_host else "The host will start.")
    )


def result(state: State) -> Text:
    winners = " and ".join(name(state, seat) for seat in msgspec.convert(state.view, View).winners)
    solo = "" if state.room.solo_score is None else f" Solo score: {state.room.solo_score}."
    return Text(f"Won by {winners}.{solo}", "bold")
