"""A whole store as JSON lines: a header, the parts, and a count that shows that none is missing.

Since format 2, the last field of each line is a CRC-32 of the line as it would be without it.
"""

import hashlib
import io
import re
from collections.abc import Callable, Iterator
from typing import BinaryIO
from zlib import crc32

import msgspec
from msgspec import Struct

from protocol.codecs import UNREADABLE, cause_of
from server.store.base import FORMAT, CannotOpen, Part, Rankings, Store, WholeRecord, Write
from server.store.formats import Unreadable

FIRST_FORMAT_WITH_CHECKSUMS = 2
LONGEST_LINE = 64 * 2**20
LARGEST_VERSION = 2**53
UNFINISHED = "import:unfinished"
"""The record that marks a store from an import's first write to its last. It names the file."""

CheckRecord = Callable[[str, bytes, list[bytes]], object]
"""Takes a key, its data and its log, and raises `Unreadable` if the server could not use them."""


class BadBackup(Exception):
    """What is wrong, in one line."""


class Header(Struct, tag="sobremesa-backup"):
    format: int


class End(Struct, tag="end"):
    parts: int


Item = Header | Part | End

_decode: Callable[[bytes], Item] = msgspec.json.Decoder(Item).decode
_CHECKSUM = re.compile(rb',"crc32":"([0-9a-f]{8})"\}')
_CHECKSUM_LENGTH = len(',"crc32":"00000000"}')


async def export(store: Store, file: BinaryIO) -> int:
    """Write the store to the file, and return the number of records."""
    file.write(_line(Header(FORMAT)))
    parts = records = 0
    async for part in store.dump():
        file.write(_line(part))
        parts += 1
        records += isinstance(part, WholeRecord)
    file.write(_line(End(parts)))
    return records


def verify(file: BinaryIO, check_record: CheckRecord) -> None:
    """Raise `BadBackup` unless the whole file can be restored."""
    for number, part in _parts(file):
        try:
            if isinstance(part, WholeRecord):
                check_record(part.key, part.data, part.log)
        except Unreadable as failure:
            raise BadBackup(
                f"line {number}: this {failure.kind} cannot be read: {failure.cause}"
            ) from None


async def restore(store: Store, file: BinaryIO) -> int:
    """Write a verified file to the store, and return the number of records."""
    mark = await store.commit(Write(UNFINISHED, await store.read(UNFINISHED), _digest(file)))
    records = 0
    for _, part in _parts(file):
        await store.restore(part)
        records += isinstance(part, WholeRecord)
    await store.delete(UNFINISHED, mark)
    return records


async def check_whole(store: Store) -> None:
    """Raise `CannotOpen` if the store holds only part of a backup."""
    if await store.read(UNFINISHED):
        raise CannotOpen("an import into this store did not finish; run `sobremesa import` again")


async def was_interrupted(store: Store, file: BinaryIO) -> bool:
    """Whether an import of this very file was begun and not finished."""
    mark = await store.read(UNFINISHED)
    return mark is not None and mark.data == _digest(file)


def _digest(file: BinaryIO) -> bytes:
    digest = hashlib.sha256()
    for _, line in _lines(file):
        digest.update(line)
    return digest.digest()


def _line(item: Item) -> bytes:
    plain = msgspec.json.encode(item)
    return b'%s,"crc32":"%08x"}\n' % (plain[:-1], crc32(plain))


def _parts(file: BinaryIO) -> Iterator[tuple[int, Part]]:
    """Each part, with the number of its line."""
    header: Header | None = None
    ended, parts = False, 0
    for number, line in _lines(file):
        try:
            item = _decode(line)
        except UNREADABLE as error:
            if header or b"sobremesa-backup" in line:
                raise BadBackup(f"line {number}: {cause_of(error)}") from None
            raise BadBackup(
                f"line {number} is not the header of a Sobremesa backup, which is UTF-8 text"
            ) from None
        if header is None and isinstance(item, Header):
            header = item
            if header.format > FORMAT:
                raise BadBackup(f"format {header.format} needs a newer Sobremesa")
        elif header is None or ended or isinstance(item, Header):
            raise BadBackup(f"line {number} is out of place")
        _check_sum(number, line, required=header.format >= FIRST_FORMAT_WITH_CHECKSUMS)
        if isinstance(item, End):
            ended = True
            if item.parts != parts:
                raise BadBackup(f"the backup should have {item.parts} parts, and has {parts}")
        elif not isinstance(item, Header):
            if not _can_be_stored(item):
                raise BadBackup(f"line {number} has a version that no store could have given")
            parts += 1
            yield number, item
    if not ended:
        raise BadBackup("the backup is cut short" if header else "the file is empty")


def _lines(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank."""
    file.seek(0)
    text = io.TextIOWrapper(file, "utf-8-sig", errors="replace")
    try:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
            if len(line) == LONGEST_LINE:
                raise BadBackup(f"line {number} is over {LONGEST_LINE // 2**20} MiB")
            if line := line.strip():
                yield number, line.encode()
    finally:
        if not file.closed:
            text.detach()  # Otherwise it would close the file.


def _check_sum(number: int, line: bytes, required: bool) -> None:
    found = _CHECKSUM.fullmatch(line[-_CHECKSUM_LENGTH:])
    if found is None and required:
        raise BadBackup(f"line {number} does not end in a checksum, so it was edited or damaged")
    if found and int(found[1], 16) != crc32(line[:-_CHECKSUM_LENGTH] + b"}"):
        raise BadBackup(f"line {number} does not match its checksum, so it was edited or damaged")


def _can_be_stored(part: Part) -> bool:
    versions = () if isinstance(part, Rankings) else (part.version, *part.receipts.values())
    return all(0 < version < LARGEST_VERSION for version in versions)
