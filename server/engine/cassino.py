"""Cassino."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.moves import Card, Cards, Move
from protocol.views import (
    Build,
    Built,
    CassinoView,
    Leftovers,
    Played,
    Refilled,
    Sheet,
)
from server.engine.cards import FRENCH, FRENCH_SUITS, RANK, spoken, suit, total, without
from server.engine.cassino_table import HIGHEST_VALUE, LooseCards, make_groups
from server.engine.fishing import (
    FishingDeal,
    FishingOptions,
    PlayedCard,
    Target,
    each_worth,
    holder,
)
from server.engine.game import Events, Game, Options, Preset, Sight, Standing

HAND = 4
SPADES = "s"
BIG_CASSINO = "10d"
LITTLE_CASSINO = "2s"


class CassinoOptions(FishingOptions, frozen=True, kw_only=True):
    target: Target = 21
    sweeps: Annotated[bool, Meta(description="Whether a sweep scores a point")] = True
    free_trail: Annotated[bool, Meta(description="A card that could capture may trail")] = False

    def hand_size(self) -> int:
        return HAND


class CassinoPlay(PlayedCard, frozen=True):
    """With a `build` of some value, `take` is what joined the pile."""

    build: int = 0


class CassinoSight(Sight, frozen=True):
    view: CassinoView
    options: CassinoOptions
    opening: Cards
    plays: tuple[CassinoPlay, ...]
    unseen: tuple[int, ...]
    """By rank, how many cards are in the other hands and the stock."""


def _spades(pile: Cards) -> int:
    return sum([suit(card) == SPADES for card in pile])


def _aces(pile: Cards) -> int:
    return sum([RANK[card] == 1 for card in pile])


class Cassino(FishingDeal, frozen=True, tag="cassino"):
    game: ClassVar[str] = "cassino"
    suits: ClassVar[dict[str, str]] = FRENCH_SUITS

    options: CassinoOptions
    plays: tuple[CassinoPlay, ...] = ()
    builds: tuple[Build, ...] = ()

    @classmethod
    def deck(cls, options: Options, seats: int) -> Cards:
        return FRENCH

    def legal(self, seat: int) -> list[Move]:
        loose, moves = LooseCards(self.table), []
        for card in self.hands[seat]:
            kept = self._ranks_kept(seat, card)
            ways = [Move(card, take) for take in self._captures(card, loose)]
            if (self.options.free_trail or not ways) and not self._owned(seat):
                ways.append(Move(card, ()))
            ways += self._builds(card, kept, loose)
            for build in self._owned(seat):
                if build.value not in kept:
                    ways = [way for way in ways if build.cards[0] in (way.take or way.joined or ())]
            moves += ways
        return moves

    def _ranks_kept(self, seat: int, card: Card) -> set[int]:
        return {RANK[held] for held in self.hands[seat] if held != card}

    def _owned(self, seat: int) -> list[Build]:
        return [build for build in self.builds if build.owner == seat]

    def _pile_of(self, value: int) -> Cards:
        """The cards of the build of that value, if there is one."""
        return next((build.cards for build in self.builds if build.value == value), ())

    def _captures(self, card: Card, loose: LooseCards) -> list[Cards]:
        rank = RANK[card]
        if rank > HIGHEST_VALUE:
            return [(other,) for other in self.table if RANK[other] == rank]
        takes = [loose.named(chosen) for chosen in loose.groups(rank)]
        pile = self._pile_of(rank)
        return takes[1:] + ([pile + take for take in takes] if pile else [])

    def _builds(self, card: Card, kept: set[int], loose: LooseCards) -> Iterator[Move]:
        rank = RANK[card]
        for value in sorted(kept):
            if not rank <= value <= HIGHEST_VALUE:
                continue
            pile = self._pile_of(value)
            for chosen in loose.completing(rank, value):
                if pile or chosen:
                    yield Move(card, build=value, joined=pile + loose.named(chosen))
            for raised in self.builds:
                if not raised.multiple and raised.value + rank == value:
                    for chosen in loose.groups(value):
                        joined = pile + raised.cards + loose.named(chosen)
                        yield Move(card, build=value, joined=joined)

    def apply(self, seat: int, move: Move) -> tuple[Self, Events]:
        card, take, joined = move.card, move.take or (), move.joined or ()
        if card is None:
            raise Refusal(Code.BAD_MESSAGE, "a move in this game needs a `card`")
        self._check_held(seat, card)
        if move.build is not None or joined:
            if take or move.build is None:
                cause = (
                    "a build names its value in `build` and its cards in `with`, and has no `take`"
                )
                raise Refusal(Code.BAD_BUILD, cause)
            return self._build(seat, card, move.build, joined)
        if take:
            self._check_capture(card, take)
        else:
            self._check_trail(seat, card)
        builds = self._builds_left(seat, card, take)
        deal = replace(self._with_play(seat, CassinoPlay(card, take)), builds=builds)
        return deal._capture_or_trail(
            seat, card, take, not builds and not without(self.table, take)
        )

    def _build(self, seat: int, card: Card, value: int, joined: Cards) -> tuple[Self, Events]:
        self._check_build(seat, card, value, joined)
        cards = (*joined, card)
        built = Build(value, seat, cards, multiple=total(cards) > value)
        deal = replace(
            self._with_play(seat, CassinoPlay(card, joined, value)),
            table=without(self.table, joined),
            builds=(*self._builds_left(seat, card, joined), built),
        )
        return deal._end_turn(Built(seat, card, value, joined))

    def _builds_left(self, seat: int, card: Card, used: Cards) -> tuple[Build, ...]:
        """The builds that a move leaves alone. Refuses it if their owner is left without a card."""
        left = tuple(build for build in self.builds if build.cards[0] not in used)
        for build in left:
            if build.owner == seat and build.value not in self._ranks_kept(seat, card):
                cause = f"you must keep a card to take your build of {build.value}"
                raise Refusal(Code.BUILD_OWED, cause)
        return left

    def _check_trail(self, seat: int, card: Card) -> None:
        if not self.options.free_trail and self._captures(card, LooseCards(self.table)):
            cause = f"{spoken(card, self.suits)} can capture, so it cannot be left on the table"
            raise Refusal(Code.CAPTURE_REQUIRED, cause)
        if owned := self._owned(seat):
            cause = f"you own the build of {owned[0].value}, so you must capture or build"
            raise Refusal(Code.BUILD_OWED, cause)

    def _sorted_out(self, cards: Cards, code: Code) -> tuple[Cards, list[Build]]:
        """The loose cards and the builds that these table cards are."""
        self._check_lying(cards, sum((build.cards for build in self.builds), self.table), code)
        builds = [build for build in self.builds if not set(build.cards).isdisjoint(cards)]
        for build in builds:
            if without(build.cards, cards):
                raise Refusal(code, f"the build of {build.value} cannot be split")
        return tuple(card for card in cards if card in self.table), builds

    def _check_capture(self, card: Card, take: Cards) -> None:
        rank, (loose, builds) = RANK[card], self._sorted_out(take, Code.BAD_CAPTURE)
        if rank > HIGHEST_VALUE:
            if [RANK[taken] for taken in take] != [rank]:
                raise Refusal(Code.BAD_CAPTURE, "a face card takes one card of its own rank")
            return
        for build in builds:
            if build.value != rank:
                cause = f"only a card of {build.value} takes the build of {build.value}"
                raise Refusal(Code.BAD_CAPTURE, cause)
        if not make_groups(loose, rank):
            raise Refusal(Code.BAD_CAPTURE, f"those cards do not make groups of {rank}")

    def _check_build(self, seat: int, card: Card, value: int, joined: Cards) -> None:
        loose, builds = self._sorted_out(joined, Code.BAD_BUILD)
        raised = [build for build in builds if build.value != value]
        if not 1 <= value <= HIGHEST_VALUE:
            cause = f"a build has a value from 1 to {HIGHEST_VALUE}"
        elif any(RANK[each] > HIGHEST_VALUE for each in (card, *loose)):
            cause = "a face card joins no build"
        elif value not in self._ranks_kept(seat, card):
            cause = f"to build {value} you must keep a card of {value} in your hand"
        elif without(self._pile_of(value), joined):
            cause = f"the build of {value} that is on the table must join yours"
        elif not joined:
            cause = "a build has at least two cards"
        elif len(raised) > 1:
            cause = "only one build can be raised at a time"
        elif raised and raised[0].multiple:
            cause = f"the build of {raised[0].value} is multiple, so it cannot be raised"
        elif raised and (made := raised[0].value + RANK[card]) != value:
            cause = f"that card raises the build of {raised[0].value} to {made}, not {value}"
        elif not make_groups(loose if raised else (card, *loose), value):
            cause = f"those cards do not make groups of {value}"
        else:
            return
        raise Refusal(Code.BAD_BUILD, cause)

    def score(self) -> Sheet:
        piles, sweeps = self._by_side()
        return Sheet.of(
            self._most("cards", [len(pile) for pile in piles], worth=3),
            self._most("spades", [_spades(pile) for pile in piles]),
            each_worth("big_cassino", (pile.count(BIG_CASSINO) for pile in piles), worth=2),
            each_worth("little_cassino", (pile.count(LITTLE_CASSINO) for pile in piles)),
            each_worth("aces", map(_aces, piles)),
            *([each_worth("sweeps", sweeps)] if self.options.sweeps else []),
        )

    def public_view(self, standing: Standing) -> CassinoView:
        return self._view(
            CassinoView,
            standing,
            builds=self.builds,
            spades=tuple(map(_spades, self.piles)),
            aces=tuple(map(_aces, self.piles)),
            big_cassino=holder(self.piles, BIG_CASSINO),
            little_cassino=holder(self.piles, LITTLE_CASSINO),
        )

    def sight(self, seat: int, standing: Standing) -> CassinoSight:
        unseen = [0] + [len(self.suits)] * max(RANK.values())
        for card in (*self.opening, *self.hands[seat], *(play.card for play in self.plays)):
            unseen[RANK[card]] -= 1
        return CassinoSight(
            game=self.game,
            seat=seat,
            legal=self.legal(seat),
            view=self.seat_view(self.public_view(standing), seat),
            options=self.options,
            opening=self.opening,
            plays=self.plays,
            unseen=tuple(unseen),
        )


GAME = Game(
    title="Cassino",
    deal=Cassino,
    options=CassinoOptions,
    seats=(2, 3, 4),
    presets=(
        Preset("Classic", {}),
        Preset("Quick", {"max_deals": 2}),
        Preset("Short", {"target": 11}),
    ),
    move_fields=("card", "take", "build", "with"),
    view=CassinoView,
    deal_events=(Played, Built, Refilled, Leftovers),
    medium="server.bots.medium.cassino:CassinoDeliberation",
    heuristics="server.bots.cassino",
    search="server.bots.search.cassino:CassinoSearch",
    coach="server.bots.coach.cassino:CASSINO",
    course="server.bots.guide.cassino:CASSINO",
)
