"""A file of records: one JSON value, which may be a list of them, or one a line."""

import json
import re
from collections.abc import Iterator

from protocol.errors import Code, Refusal
from server.engine.record import BadRecord, Record, parse_record

_BLANKS = "\ufeff \t"
"""Files that were joined together may each have begun with a byte order mark."""


def read_records(data: bytes) -> Iterator[Record | BadRecord]:
    """Each record in turn, or what is wrong with it. One bad record does not hide the next."""
    try:
        value = json.loads(data)
    except json.JSONDecodeError as error:
        yield from _by_lines(error)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        yield _unreadable(f"line {line}: this is not UTF-8 text; save the file as UTF-8")
    except (ValueError, RecursionError) as error:
        yield _not_json(1, error)
    else:
        yield from _records_in(value, "")


def _by_lines(error: json.JSONDecodeError) -> Iterator[Record | BadRecord]:
    """The error holds the file as text, in whichever encoding it was saved."""
    numbered = enumerate(re.split(r"\r\n?|\n", error.doc), 1)
    lines = [(number, line) for number, line in numbered if line.strip(_BLANKS)]
    if not lines:
        yield _unreadable("there is no record here: the input is empty")
    elif not (_is_whole(lines[0][1]) or _is_whole(lines[-1][1])):
        yield _not_json(error.lineno, error)
    else:
        for number, line in lines:
            try:
                value = json.loads(line.lstrip("\ufeff"))
            except (ValueError, RecursionError) as fault:
                yield _not_json(number, fault)
            else:
                yield from _records_in(value, f"line {number}: ")


def _is_whole(line: str) -> bool:
    """A value that is spread over many lines neither begins nor ends with such a one."""
    bare = line.strip(_BLANKS)
    return bare[0] + bare[-1] in ("{}", "[]")


def _records_in(value: object, place: str) -> Iterator[Record | BadRecord]:
    listed = value if isinstance(value, list) else []
    for each in listed if any(isinstance(item, dict) for item in listed) else [value]:
        try:
            yield parse_record(each)
        except ValueError as error:
            yield _unreadable(f"{place}{error}")


def _not_json(line: int, error: Exception) -> BadRecord:
    if not isinstance(error, json.JSONDecodeError):
        return _unreadable(f"line {line}: nested too deeply, or a number is too long")
    cause = f"not JSON ({error.msg}); a file is one JSON value, or one a line"
    return _unreadable(f"line {line}, column {error.colno}: {cause}")


def _unreadable(message: str) -> BadRecord:
    return BadRecord(Refusal(Code.BAD_RECORD, message))
