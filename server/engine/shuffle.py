"""The provable shuffle. docs/fairness.md gives it precisely enough to write again."""

import hashlib
import struct
from collections.abc import Iterator
from itertools import count

from protocol.moves import Cards

SEED_BYTES = 32
WORD_VALUES = 2**32


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def shuffles(deck: Cards, seed: bytes) -> Iterator[Cards]:
    """The seed's first shuffle of `deck`, and further ones for games that throw a deal in."""
    words = _words(seed)
    while True:
        cards = list(deck)
        for last in range(len(cards) - 1, 0, -1):
            other = _below(last + 1, words)
            cards[last], cards[other] = cards[other], cards[last]
        yield tuple(cards)


def _words(seed: bytes) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hashlib.sha256(seed + block.to_bytes(4, "big")).digest())


def _below(bound: int, words: Iterator[int]) -> int:
    # Words in the last, incomplete run of `bound` values would favour the low results.
    limit = WORD_VALUES - WORD_VALUES % bound
    return next(word for word in words if word < limit) % bound
