"""A match: deals, one after another, until one side has won."""

from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo, fields, replace

from protocol.errors import Code, Refusal
from protocol.moves import Cards, Move, OptionValues
from protocol.views import Dealt, Scored, View
from server.engine.game import BySeat, Deal, Events, Game, Options, Sight, Standing
from server.engine.games import GAMES, AnyDeal, find_game
from server.engine.shuffle import shuffles


def _unused_fields(game: Game) -> tuple[FieldInfo, ...]:
    return tuple(each for each in fields(Move) if each.encode_name not in game.move_fields)


_UNUSED_FIELDS = {name: _unused_fields(game) for name, game in GAMES.items()}


class Rules(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A game, a number of seats and every option spelled out."""

    game: str
    seats: int
    options: OptionValues

    @classmethod
    def of(cls, game: str, seats: int, options: object) -> Self:
        return cls(
            game, seats, msgspec.structs.asdict(find_game(game).read_options(options, seats))
        )

    def typed_options(self) -> Options:
        return GAMES[self.game].read_options(self.options, self.seats)

    def sides(self) -> BySeat:
        """The side of each seat. Partners share one."""
        return tuple(map(self.typed_options().side, range(self.seats)))

    def merit(self, total: int) -> int:
        """A total or a number of points, signed so that higher is better."""
        return GAMES[self.game].merit(total)

    def is_standard(self) -> bool:
        """Whether these are the rules of one of the game's presets."""
        game = GAMES[self.game]
        return self.typed_options() in (
            game.read_options(preset.options, self.seats)
            for preset in game.presets
            if preset.suits(self.seats)
        )

    def deck(self) -> Cards:
        return GAMES[self.game].deal.deck(self.typed_options(), self.seats)

    def playable(self, deck: Cards) -> bool:
        return GAMES[self.game].deal.playable(deck, self.seats, self.typed_options())

    def shuffled(self, seed: bytes) -> Cards:
        return next(filter(self.playable, shuffles(self.deck(), seed)))


class Match(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """Only the deal in hand and the totals, so that its size does not grow with the match."""

    deal: AnyDeal
    standing: Standing

    @classmethod
    def start(cls, rules: Rules, dealer: int, deck: Cards) -> tuple[Self, Events]:
        return cls.at_deal(rules, 0, (0,) * rules.seats, dealer, deck)

    @classmethod
    def at_deal(
        cls, rules: Rules, number: int, totals: BySeat, dealer: int, deck: Cards
    ) -> tuple[Self, Events]:
        options = rules.typed_options()
        standing = Standing(number, totals, options.max_deals)
        return cls._dealt(GAMES[rules.game].deal, options, standing, dealer, deck)

    @classmethod
    def _dealt(
        cls, kind: type[Deal], options: Options, standing: Standing, dealer: int, deck: Cards
    ) -> tuple[Self, Events]:
        deal, events = kind.start(options, len(standing.totals), standing.deal, dealer, deck)
        return cls(deal, standing), (Dealt(standing.deal, dealer), *events)

    @property
    def over(self) -> bool:
        return bool(self.standing.winners)

    @property
    def between_deals(self) -> bool:
        return self.standing.sheet is not None and not self.standing.winners

    def next_deal(self, deck: Cards) -> tuple[Self, Events]:
        assert self.between_deals
        standing = replace(self.standing, deal=self.standing.deal + 1, sheet=None)
        dealer = (self.deal.dealer + 1) % len(standing.totals)
        return self._dealt(type(self.deal), self.deal.options, standing, dealer, deck)

    def with_last_deal(self) -> Self:
        """The deal being played is the last; between deals, the one to come."""
        max_deals = min(self.standing.max_deals, self.standing.deal + 1 + self.between_deals)
        return replace(self, standing=replace(self.standing, max_deals=max_deals))

    def to_move(self) -> BySeat:
        return self.deal.to_move()

    def legal(self, seat: int) -> list[Move]:
        return self.deal.legal(seat) if seat in self.deal.to_move() else []

    def view(self, seat: int | None) -> View:
        return self.deal.view(seat, self.standing)

    def sight(self, seat: int) -> Sight:
        return self.deal.sight(seat, self.standing)

    def apply(self, seat: int, move: Move) -> tuple["Match", Events]:
        if seat not in self.deal.to_move():
            raise Refusal(Code.NOT_YOUR_TURN, "it is not your turn")
        for unused in _UNUSED_FIELDS[self.deal.game]:
            if getattr(move, unused.name) not in (None, ()):
                raise Refusal(
                    Code.BAD_MESSAGE, f"a move in this game has no `{unused.encode_name}`"
                )
        deal, events = self.deal.apply(seat, move)
        if deal.to_move():
            return Match(deal, self.standing), events
        sheet = deal.score()
        totals = tuple(map(sum, zip(self.standing.totals, sheet.points, strict=True)))
        standing = replace(self.standing, totals=totals, winners=self._winners(totals), sheet=sheet)
        return Match(deal, standing), (*events, Scored(standing.deal, sheet.points))

    def _winners(self, totals: BySeat) -> BySeat:
        best, target = max(totals, key=GAMES[self.deal.game].merit), self.deal.options.target
        leaders = tuple(seat for seat, total in enumerate(totals) if total == best)
        alone = len({self.deal.side(seat) for seat in leaders}) == 1
        out_of_deals = self.standing.deal + 1 >= self.standing.max_deals
        reached = target is not None and max(totals) >= target
        return leaders if out_of_deals or (alone and reached) else ()
