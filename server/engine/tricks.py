"""What the trick games share: a pass, following suit, and penalty cards to be avoided."""

from collections.abc import Callable
from itertools import combinations
from typing import Self

from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.moves import Card, Cards, Move
from protocol.views import (
    Chose,
    Laid,
    LaidDown,
    Passed,
    Sheet,
    SheetLine,
    Trick,
    TrickView,
    TrickWon,
)
from server.engine.cards import deal_out, spoken, suit, with_seat, without
from server.engine.game import BySeat, Deal, Events, Options, Sight, Standing, V
from server.engine.trick_rules import Pack, TrickOptions, TrickRules

EVENTS = (Chose, Passed, LaidDown, TrickWon)


class TrickSight(Sight, frozen=True):
    view: TrickView
    options: TrickOptions
    played: Cards
    leaders: BySeat

    @property
    def seats(self) -> int:
        return len(self.view.hand_sizes)

    @property
    def rules(self) -> TrickRules:
        return self.options.trick_rules(self.seats)


class TrickDeal(Deal, frozen=True):
    options: TrickOptions
    pass_step: int
    """How many seats onward the cards are passed; 0 when there is no pass."""
    passes: tuple[Cards, ...]
    leaders: BySeat
    """Who led each trick, and last of all who leads now. Empty during the pass."""
    played: Cards
    trick: tuple[Laid, ...]
    last_trick: Trick | None
    points: BySeat

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def rules(self) -> TrickRules:
        return self.options.trick_rules(len(self.hands))

    @property
    def pack(self) -> Pack:
        return self.options.pack(len(self.hands))

    @classmethod
    def deck(cls, options: Options, seats: int) -> Cards:
        assert isinstance(options, TrickOptions)
        return options.pack(seats).cards

    @classmethod
    def start(
        cls, options: Options, seats: int, number: int, dealer: int, deck: Cards
    ) -> tuple[Self, Events]:
        assert isinstance(options, TrickOptions)
        deal = cls(
            options=options,
            dealer=dealer,
            hands=deal_out(deck, seats, dealer, len(deck) // seats),
            pass_step=options.pass_step(number, seats),
            passes=((),) * seats,
            leaders=(),
            played=(),
            trick=(),
            last_trick=None,
            points=(0,) * seats,
        )
        return deal if deal.pass_step else deal._with_first_lead(), ()

    def _with_first_lead(self) -> Self:
        first_lead = self.rules.first_lead
        holders = (seat for seat, hand in enumerate(self.hands) if first_lead in hand)
        return replace(self, leaders=(next(holders, (self.dealer + 1) % self.seats),))

    def to_move(self) -> BySeat:
        if not self.leaders:
            return tuple(seat for seat, passed in enumerate(self.passes) if not passed)
        seat = (self.leaders[-1] + len(self.trick)) % len(self.hands)
        return (seat,) if self.hands[seat] else ()

    def legal(self, seat: int) -> list[Move]:
        if not self.leaders:
            choices = combinations(self.hands[seat], self.rules.pass_count)
            return [Move(passed=cards) for cards in choices]
        return [Move(card) for card in self._playable(self.hands[seat])]

    def _playable(self, hand: Cards) -> Cards:
        if self.trick:
            led = suit(self.trick[0].card)
            return tuple([card for card in hand if card[-1] == led]) or self._discards(hand)
        rules = self.rules
        if rules.strict_first_trick and rules.first_lead in hand:
            return (rules.first_lead,)
        rule, penalty_suit = rules.lead_penalty_suit, rules.pack.penalty_suit
        if rule == "always" or (rule == "broken" and rules.broken_by(self.played)):
            return hand
        return tuple([card for card in hand if card[-1] != penalty_suit]) or hand

    def _discards(self, hand: Cards) -> Cards:
        if len(self.played) < self.seats and (rules := self.rules).strict_first_trick:
            return tuple([card for card in hand if card not in rules.pack.penalty]) or hand
        return hand

    def apply(self, seat: int, move: Move) -> tuple[Self, Events]:
        if (move.card is None) == (move.passed is None):
            raise Refusal(Code.BAD_MESSAGE, "a move in this game is a `card` or a `pass`")
        if not self.leaders:
            return self._pass(seat, move.passed or ())
        if move.card is None:
            raise Refusal(Code.BAD_PASS, "there is nothing to pass now: play a card")
        return self._play(seat, move.card)

    def _pass(self, seat: int, cards: Cards) -> tuple[Self, Events]:
        count = self.rules.pass_count
        if not len(cards) == len(set(cards)) == count:
            wanted = "one card" if count == 1 else f"{count} different cards"
            raise Refusal(Code.BAD_PASS, f"choose {wanted} to pass")
        for card in cards:
            self._check_held(seat, card)
        passes = with_seat(self.passes, seat, cards)
        hands = with_seat(self.hands, seat, without(self.hands[seat], cards))
        if not all(passes):
            return replace(self, hands=hands, passes=passes), (Chose(seat),)
        hands = tuple(hand + passes[s - self.pass_step] for s, hand in enumerate(hands))
        return replace(self, hands=hands, passes=passes)._with_first_lead(), (Chose(seat), Passed())

    def _check_held(self, seat: int, card: Card) -> None:
        if card not in self.hands[seat]:
            name = spoken(card, self.pack.suits)
            raise Refusal(Code.CARD_NOT_IN_HAND, f"{name} is not in your hand")

    def _play(self, seat: int, card: Card) -> tuple[Self, Events]:
        hand = self.hands[seat]
        if card not in self._playable(hand):
            self._check_held(seat, card)
            raise self._unplayable(hand)
        # The deck's own string is shared by every room, so it is in the processor's cache.
        place = hand.index(card)
        card, hands = hand[place], with_seat(self.hands, seat, hand[:place] + hand[place + 1 :])
        trick = (*self.trick, Laid(seat, card))
        deal = replace(self, hands=hands, trick=trick, played=(*self.played, card))
        if len(trick) < len(hands):
            return deal, (LaidDown(seat, card),)
        cards, rules = deal.played[-len(trick) :], self.rules
        winner = trick[rules.pack.winning(cards)].seat
        points = rules.points_for(cards)
        deal = replace(
            deal,
            leaders=(*self.leaders, winner),
            trick=(),
            last_trick=Trick(winner, trick, points),
            points=with_seat(self.points, winner, self.points[winner] + points),
        )
        return deal, (LaidDown(seat, card), TrickWon(winner, points))

    def _unplayable(self, hand: Cards) -> Refusal:
        rules = self.rules
        suits = rules.pack.suits
        if self.trick:
            led = suit(self.trick[0].card)
            if led not in map(suit, hand):
                return Refusal(Code.BAD_DISCARD, "no penalty card may be thrown on the first trick")
            return Refusal(
                Code.MUST_FOLLOW_SUIT, f"{suits[led]} were led and you hold one, so follow suit"
            )
        if rules.strict_first_trick and rules.first_lead in hand:
            return Refusal(Code.BAD_LEAD, f"the first lead is {spoken(rules.first_lead, suits)}")
        breaker = (
            f"one or {spoken(rules.pack.black_card, suits)}" if rules.black_card_breaks else "one"
        )
        until = {"broken": f"{breaker} has been played", "last": "you hold nothing else"}
        name, rule = suits[rules.pack.penalty_suit], rules.lead_penalty_suit
        return Refusal(Code.BAD_LEAD, f"{name} cannot be led until {until[rule]}")

    def _piles(self) -> list[Cards]:
        piles: list[Cards] = [()] * self.seats
        for number, winner in enumerate(self.leaders[1:]):
            piles[winner] += self.played[self.seats * number : self.seats * (number + 1)]
        return piles

    def _all_to_one(self, kind: str) -> Sheet | None:
        """The sheet of a deal in which one seat took every penalty."""
        rules = self.rules
        took_all = tuple(int(rules.pack.penalty.keys() <= set(pile)) for pile in self._piles())
        if not any(took_all):
            return None
        taker, others = rules.all_penalties
        return Sheet.of(SheetLine(kind, took_all, tuple(taker if t else others for t in took_all)))

    def _penalty_line(self, kind: str, counted: Callable[[Card], bool]) -> SheetLine:
        rules = self.rules
        taken = [tuple(filter(counted, pile)) for pile in self._piles()]
        points = tuple(rules.penalty_points * rules.pack.cost(cards) for cards in taken)
        return SheetLine(kind, tuple(map(len, taken)), points)

    def public_view(self, standing: Standing) -> TrickView:
        return TrickView(
            deal=standing.deal,
            totals=standing.totals,
            max_deals=standing.max_deals,
            winners=standing.winners,
            sheet=standing.sheet,
            dealer=self.dealer,
            to_move=self.to_move(),
            hand=(),
            hand_sizes=tuple(map(len, self.hands)),
            trick=self.trick,
            last_trick=self.last_trick,
            points=self.points,
            pass_step=self.pass_step,
            passing=not self.leaders,
            passed=(),
            received=(),
            penalties=self._penalties_taken(),
            jack=self._taker(self.rules.bonus_card),
        )

    def _taker(self, card: Card | None) -> int | None:
        """The seat that has won the trick with that card in it."""
        if card is None or card not in self.played[: len(self.played) - len(self.trick)]:
            return None
        return self.leaders[1 + self.played.index(card) // self.seats]

    def _penalties_taken(self) -> tuple[Cards, ...]:
        gone = self.played[: len(self.played) - len(self.trick)]
        seats = len(self.hands)
        taken: list[Cards] = [()] * seats
        for card in filter(self.pack.penalty.__contains__, gone):
            taken[self.leaders[1 + gone.index(card) // seats]] += (card,)
        return tuple(taken)

    def seat_view(self, public: V, seat: int) -> V:
        received = self.passes[seat - self.pass_step] if self.leaders else ()
        return replace(public, hand=self.hands[seat], passed=self.passes[seat], received=received)

    def sight(self, seat: int, standing: Standing) -> TrickSight:
        view = self.seat_view(self.public_view(standing), seat)
        return TrickSight(
            self.game, seat, self.legal(seat), view, self.options, self.played, self.leaders
        )
