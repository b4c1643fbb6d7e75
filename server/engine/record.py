"""Match records, and running one through the engine."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, Self

from msgspec import Struct, convert, defstruct, field
from msgspec.structs import astuple, fields, replace

from protocol.errors import Code, Refusal
from protocol.moves import Cards, Move, OptionValues
from server.engine.game import Events
from server.engine.match import Match, Rules
from server.engine.shuffle import SEED_BYTES, commitment


class _SeatedMove(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seat: int

    @classmethod
    def of(cls, seat: int, move: Move) -> Self:
        return cls(seat, *astuple(move))

    @property
    def move(self) -> Move:
        return Move(*astuple(self)[1:])


# A recorded move is a seat beside the fields of `Move`. They are taken from that class, so that a
# field added there cannot be left out of records.
if TYPE_CHECKING:
    RecordedMove = _SeatedMove
else:
    RecordedMove = defstruct(
        "RecordedMove",
        [(f.name, f.type, field(default=f.default, name=f.encode_name)) for f in fields(Move)],
        bases=(_SeatedMove,),
        module=__name__,
    )


class RecordedDeal(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    deck: Cards
    moves: list[RecordedMove]
    commitment: str | None = None
    seed: str | None = None


class Record(Struct, frozen=True, kw_only=True):
    format: Literal[1]
    game: str
    seats: int
    options: OptionValues = {}
    first_dealer: int
    deals: list[RecordedDeal]
    names: tuple[str, ...] | None = None
    started: str | None = None
    finished: str | None = None
    taken_back: int = 0
    """How many moves were taken back. The deals have only those that stood."""


_DEAL_KEYS = {each.encode_name for each in fields(RecordedDeal)}
_MOVE_KEYS = {each.encode_name for each in fields(RecordedMove)}


def parse_record(value: object) -> Record:
    """The record in decoded JSON that a person may have edited, or a `ValueError`.

    Fields that we do not know are ignored, and so are capitals and spaces around a card.
    """
    if isinstance(value, dict) and type(value.get("format")) is int and value["format"] > 1:
        raise ValueError(f"format {value['format']} needs a newer Sobremesa")
    if isinstance(value, dict) and isinstance(value.get("deals"), list):
        value = value | {"deals": [_tidy_deal(deal) for deal in value["deals"]]}
    record = convert(value, Record)
    options = {k: v.lower() if isinstance(v, str) else v for k, v in record.options.items()}
    return replace(record, game=record.game.strip().lower(), options=options)


def _tidy_deal(deal: object) -> object:
    if not isinstance(deal, dict):
        return deal
    tidy = {key: value for key, value in deal.items() if key in _DEAL_KEYS}
    if "deck" in tidy:
        tidy["deck"] = _tidy_cards(tidy["deck"])
    if isinstance(tidy.get("moves"), list):
        tidy["moves"] = [_tidy_move(move) for move in tidy["moves"]]
    return tidy


def _tidy_move(move: object) -> object:
    if not isinstance(move, dict):
        return move
    return {key: _tidy_cards(value) for key, value in move.items() if key in _MOVE_KEYS}


def _tidy_cards(value: Any) -> Any:
    if isinstance(value, list):
        return [card.strip().lower() if isinstance(card, str) else card for card in value]
    return value.strip().lower() if isinstance(value, str) else value


class BadRecord(Refusal):
    """A refusal, and where in the record it happened."""

    def __init__(self, cause: Refusal, deal: int | None = None, move: int | None = None) -> None:
        super().__init__(cause.code, cause.message)
        self.deal = deal
        self.move = move


class Step(Struct, frozen=True):
    """The match after a deal was dealt (`move` is None) or after one of its moves."""

    match: Match
    move: RecordedMove | None
    events: Events


def replay(record: Record) -> Iterator[Step]:
    """Every position of the record in order. Raises `BadRecord` at the first fault."""
    deal_index: int | None = None
    move_index: int | None = None
    try:
        rules = Rules.of(record.game, record.seats, record.options)
        if not 0 <= record.first_dealer < record.seats:
            raise Refusal(Code.BAD_RECORD, f"first_dealer must be 0 to {record.seats - 1}")
        match = None
        for deal_index, deal in enumerate(record.deals):  # noqa: B007
            move_index = None
            match, events = _dealt(rules, record.first_dealer, match, deal)
            yield Step(match, None, events)
            for move_index, move in enumerate(deal.moves):  # noqa: B007
                match, events = match.apply(move.seat, move.move)
                yield Step(match, move, events)
    except Refusal as refusal:
        raise BadRecord(refusal, deal_index, move_index) from None


def _dealt(
    rules: Rules, first_dealer: int, match: Match | None, deal: RecordedDeal
) -> tuple[Match, Events]:
    if match is not None and not match.between_deals:
        cause = "the match was already over" if match.over else "the deal before is unfinished"
        raise Refusal(Code.BAD_RECORD, cause)
    _check_deck(rules, deal.deck)
    _check_proof(rules, deal)
    if match is None:
        return Match.start(rules, first_dealer, deal.deck)
    return match.next_deal(deal.deck)


def _check_deck(rules: Rules, deck: Cards) -> None:
    whole = rules.deck()
    if missing := [card for card in whole if card not in deck]:
        raise Refusal(Code.BAD_RECORD, f"the deck lacks {' '.join(missing)}")
    if len(deck) != len(whole):
        raise Refusal(Code.BAD_RECORD, f"the deck has {len(deck)} cards, not {len(whole)}")
    if not rules.playable(deck):
        raise Refusal(Code.BAD_RECORD, "the rules have this deck shuffled again")


def _check_proof(rules: Rules, deal: RecordedDeal) -> None:
    if deal.seed is None:
        return
    try:
        seed = bytes.fromhex(deal.seed)
    except ValueError:
        seed = b""
    if len(seed) != SEED_BYTES:
        raise Refusal(Code.BAD_PROOF, f"the seed is not {2 * SEED_BYTES} hexadecimal digits")
    if deal.commitment is not None and deal.commitment.lower() != commitment(seed):
        raise Refusal(Code.BAD_PROOF, "the seed does not match the commitment")
    if rules.shuffled(seed) != deal.deck:
        raise Refusal(Code.BAD_PROOF, "the seed does not give this deck")
