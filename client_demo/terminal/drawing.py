"""A state, as lines of text. Names are added as plain text, never as markup."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct, field
from rich.text import Text

from client_demo.terminal.facts import worded
from protocol.messages import Hint, State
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

FRENCH_GAMES = ("hearts", "cassino")
HELP = """\
On your turn, type the number of a move, or its cards:
  7o                     play that card
  7o takes 3c 5e         capture those table cards with it
  3h builds 8 with 5s    make a build of 8, in Cassino
  pass 1c 8e             choose the cards to pass
At any time:
  hint                   ask the coach, when you play alone against bots
  say TEXT               chat
  start                  deal, if you are the host
  again                  ask for a rematch, after a match with friends
  help                   show this, and the table again
  quit                   leave"""


class Laid(Struct):
    seat: int
    card: Card


class Build(Struct):
    value: int
    owner: int
    cards: Cards
    multiple: bool


class View(Struct):
    """What this client draws, of any game's view."""

    hand: Cards
    totals: list[int]
    winners: list[int]
    table: Cards | None = None
    builds: list[Build] = []
    stock: int = 0
    trick: list[Laid] = []
    received: Cards = ()


class Event(Struct):
    type: str
    seat: int | None = None
    card: Card | None = None
    take: Cards = ()
    build: int | None = None
    joined: Cards = field(default=(), name="with")
    sweeps: int = 0
    points: int | list[int] = 0
    deal: int = 0
    name: str = ""
    text: str = ""


def suits_of(state: State) -> dict[str, tuple[str, str]]:
    french = state.room.game in FRENCH_GAMES or state.room.options.get("deck") == "french"
    return FRENCH if french else LATIN


def cards(state: State, shown: Cards) -> Text:
    colours = {letter: colour for letter, (_, colour) in suits_of(state).items()}
    return Text(" ").join(Text(tidy(card), f"bold {colours.get(card[-1:], '')}") for card in shown)


def name(state: State, seat: int) -> str:
    names = [tidy(each.name) if each else "empty" for each in state.room.seats]
    return f"{names[seat]} ({seat + 1})" if names.count(names[seat]) > 1 else names[seat]


def by_seat(state: State, figures: list[int]) -> str:
    return ", ".join(f"{name(state, seat)} {figure}" for seat, figure in enumerate(figures))


def sides(state: State) -> str:
    count = 3 if state.room.options.get("sides") == 3 else 2
    names = [name(state, seat) for seat in range(len(state.room.seats))]
    return " against ".join(" + ".join(names[side::count]) for side in range(count))


def legend(state: State) -> Text:
    suits = ", ".join(f"{letter} {word}" for letter, (word, _) in suits_of(state).items())
    game = tidy(state.room.game).capitalize()
    return Text(f"{game}. Suits: {suits}. Type help to see what you can do.", "dim")


def described(state: State, move: Move) -> Text:
    if move.card is None:
        return Text("pass ") + cards(state, move.passed or ())
    card = cards(state, (move.card,))
    if move.build:
        return card + f" builds {move.build} with " + cards(state, move.joined or ())
    return card + " takes " + cards(state, move.take) if move.take else card


def story(state: State) -> Iterator[Text]:
    for event in msgspec.convert(state.events, list[Event]):
        who = Text("" if event.seat is None else name(state, event.seat))
        match event.type:
            case "played" | "laid":
                sweep = ", clearing the table!" if event.sweeps else ""
                yield who + ": " + described(state, Move(event.card, event.take)) + sweep
            case "built":
                move = Move(event.card, build=event.build, joined=event.joined)
                yield who + ": " + described(state, move)
            case "opening" | "leftovers":
                yield who + " takes the table: " + cards(state, event.take)
            case "trick":
                yield who + f" takes the trick, {event.points:+}\n"
            case "passed" if received := msgspec.convert(state.view, View).received:
                yield Text("You receive ") + cards(state, received)
            case "dealt":
                yield Text(f"\nDeal {event.deal + 1}", "bold underline")
                if event.deal == 0 and state.room.options.get("teams"):
                    yield Text(sides(state))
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
    for build in view.builds:
        kind = "Multiple build" if build.multiple else "Build"
        yield Text(f"{kind} of {build.value}, by {name(state, build.owner)}: ") + cards(
            state, build.cards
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


def advice(state: State, hint: Hint) -> Iterator[Text]:
    why = "" if hint.facts else f" ({tidy(hint.reason).replace('_', ' ')})"
    yield Text("Try ") + described(state, hint.move) + why
    for fact in hint.facts:
        other = Text("Instead, ") + described(state, fact.move) + ": " if fact.move else Text()
        yield Text("  ") + other + tidy(worded(fact, lambda seat: name(state, seat)))


def waiting_room(state: State) -> Text:
    names = ", ".join(name(state, seat) for seat in range(len(state.room.seats)))
    return Text(
        f"At the table: {names}. " + ("Type start." if state.is_host else "The host will start.")
    )


def result(state: State) -> Text:
    winners = " and ".join(name(state, seat) for seat in msgspec.convert(state.view, View).winners)
    solo = "" if state.room.solo_score is None else f" Solo score: {state.room.solo_score}."
    return Text(f"Won by {winners}.{solo}", "bold")
