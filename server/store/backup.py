"""A whole store as JSON lines: a header, the parts, and a count that shows that none is missing."""

from collections.abc import Iterator
from typing import BinaryIO

import msgspec
from msgspec import Struct

from server.store.base import FORMAT, Part, Rankings, Store, WholeRecord


class BadBackup(Exception):
    """What is wrong, in one line."""


class Header(Struct, tag="sobremesa-backup"):
    format: int


class End(Struct, tag="end"):
    parts: int


_decode = msgspec.json.Decoder(Header | WholeRecord | Rankings | End).decode


async def export(store: Store, file: BinaryIO) -> int:
    """Returns the number of records."""
    file.write(msgspec.json.encode(Header(FORMAT)) + b"\n")
    parts = records = 0
    async for part in store.dump():
        file.write(msgspec.json.encode(part) + b"\n")
        parts += 1
        records += isinstance(part, WholeRecord)
    file.write(msgspec.json.encode(End(parts)) + b"\n")
    return records


async def restore(store: Store, file: BinaryIO) -> int:
    """The whole file is checked before anything is written. Returns the number of records."""
    records = sum(isinstance(part, WholeRecord) for part in _parts(file))
    for part in _parts(file):
        await store.restore(part)
    return records


def _parts(file: BinaryIO) -> Iterator[Part]:
    file.seek(0)
    started = ended = False
    parts = 0
    for number, line in enumerate(file, 1):
        if not (line := line.removeprefix(b"\xef\xbb\xbf").strip()):
            continue
        try:
            part = _decode(line)
        except (ValueError, RecursionError) as error:
            cause = f"line {number}: {error}" if started else "this is not a Sobremesa backup"
            raise BadBackup(cause) from None
        if ended or isinstance(part, Header) == started:
            raise BadBackup(f"line {number} is out of place")
        if isinstance(part, Header):
            started = True
            if part.format > FORMAT:
                raise BadBackup(f"format {part.format} needs a newer Sobremesa")
        elif isinstance(part, End):
            ended = True
            if part.parts != parts:
                raise BadBackup(f"the backup should have {part.parts} parts, and has {parts}")
        else:
            parts += 1
            yield part
    if not ended:
        raise BadBackup("the backup is cut short" if started else "the file is empty")
