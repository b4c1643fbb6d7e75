"""Reading records as people save them: one a line or pretty-printed, in any usual encoding."""

import json
import re
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from protocol.errors import Code, Refusal
from protocol.moves import Cards
from server.engine.record import BadRecord, Record, RecordedMove

_BLANK = re.compile(r"[\s\ufeff]*")
_NEXT_RECORD = re.compile(r"^\ufeff?\{", re.MULTILINE)


def read_records(data: bytes) -> Iterator[Record | BadRecord]:
    """Each record in turn, or what is wrong with it. One bad record does not hide the next."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        yield _unreadable(f"line {line}: this is not UTF-8 text; save the file as UTF-8")
        return
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    position = _skip_blanks(text, 0)
    if position == len(text):
        yield _unreadable("there is no record here: the input is empty")
    line = text.count("\n", 0, position) + 1
    while position < len(text):
        found, end = _read_at(text, position, line)
        yield from found
        end = _skip_blanks(text, end)
        line += text.count("\n", position, end)
        position = end


def _skip_blanks(text: str, position: int) -> int:
    blanks = _BLANK.match(text, position)
    return blanks.end() if blanks else position


def _read_at(text: str, position: int, line: int) -> tuple[list[Record | BadRecord], int]:
    try:
        value, end = json.JSONDecoder().raw_decode(text, position)
    except (ValueError, RecursionError) as error:
        following = _NEXT_RECORD.search(text, position + 1)
        end = following.start() if following else len(text)
        return [_unreadable(_syntax_fault(error, line, end))], end
    values = value if isinstance(value, list) and value else [value]
    return [_converted(each, line) for each in values], end


def _syntax_fault(error: Exception, line: int, end: int) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return f"line {line}: nested too deeply, or a number is too long"
    if error.pos >= end:
        return f"line {line}: the record that starts here is cut short"
    return f"line {error.lineno}, column {error.colno}: not JSON ({error.msg})"


def _converted(value: object, line: int) -> Record | BadRecord:
    if isinstance(value, dict) and type(value.get("format")) is int and value["format"] > 1:
        return _unreadable(f"line {line}: format {value['format']} needs a newer Sobremesa")
    try:
        return _in_lower_case(msgspec.convert(value, Record))
    except (msgspec.ValidationError, UnicodeError) as error:
        return _unreadable(f"line {line}: {error}")


def _in_lower_case(record: Record) -> Record:
    def cards(given: Cards) -> Cards:
        return tuple(card.strip().lower() for card in given)

    def move(given: RecordedMove) -> RecordedMove:
        return RecordedMove(
            given.seat,
            given.card and given.card.strip().lower(),
            given.take and cards(given.take),
            given.passed and cards(given.passed),
        )

    return replace(
        record,
        game=record.game.strip().lower(),
        options={k: v.lower() if isinstance(v, str) else v for k, v in record.options.items()},
        deals=[replace(d, deck=cards(d.deck), moves=[*map(move, d.moves)]) for d in record.deals],
    )


def _unreadable(message: str) -> BadRecord:
    return BadRecord(Refusal(Code.BAD_RECORD, message))
