"""Replies that are files to save, and not JSON."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

Row = Sequence[str | float]

# Spreadsheets in many countries split a line at semicolons, whatever the quotes.
_FORMULA_OR_NUMBER = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-=+@.\d＝＋－＠])")


class Download(Struct, frozen=True):
    name: str
    """It goes into a header, so it is never a user's text."""
    media_type: str
    content: bytes


class Text(str):
    """Something that a user wrote. A spreadsheet must not take it for a formula, number or date."""


def _cell(value: str | float) -> str | float:
    return _FORMULA_OR_NUMBER.sub("'", value) if isinstance(value, Text) else value


def spreadsheet(name: str, rows: Iterable[Row]) -> Download:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    # Without the byte order mark, Excel does not read the file as UTF-8.
    return Download(f"{name}.csv", "text/csv", text.getvalue().encode("utf-8-sig"))
