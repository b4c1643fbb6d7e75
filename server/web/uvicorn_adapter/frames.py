"""The frames of nearly every move, read and written directly. The library has all the others.

Under the workload of bench.compare, a move costs 5.9% more CPU with the library's reader, and 5.4%
more with its writer. Each figure is good to about one point.
"""

from struct import Struct

FINAL_TEXT, FINAL_BINARY = 0x81, 0x82
MASKED = 0x80
LONGEST_SHORT = 125
SHORT_HEADER = 6
"""Two bytes, and then the four of the mask."""

_short_header = Struct("!BB").pack
_medium_header = Struct("!BBH").pack
_long_header = Struct("!BBQ").pack


def is_one_short_frame(data: bytes) -> bool:
    """Whether this is exactly one masked frame, with its length in its second byte."""
    length = len(data) - SHORT_HEADER
    return 0 <= length <= LONGEST_SHORT and data[1] == MASKED | length


def payload_of(short_frame: bytes) -> bytes:
    masked, length = short_frame[SHORT_HEADER:], len(short_frame) - SHORT_HEADER
    mask = (short_frame[2:SHORT_HEADER] * (length // 4 + 1))[:length]
    return (int.from_bytes(masked) ^ int.from_bytes(mask)).to_bytes(length)


def least_size(payload_length: int) -> int:
    """The fewest bytes in which a client can send a frame with a payload of this length."""
    extension = 0 if payload_length <= LONGEST_SHORT else 2 if payload_length < 1 << 16 else 8
    return SHORT_HEADER + extension + payload_length


def as_frames(payloads: list[bytes], text: bool) -> bytes:
    """A server's frame for each payload, as in section 5.2 of RFC 6455."""
    first, frames = FINAL_TEXT if text else FINAL_BINARY, b""
    for payload in payloads:
        length = len(payload)
        if length <= LONGEST_SHORT:
            frames += _short_header(first, length) + payload
        elif length < 1 << 16:
            frames += _medium_header(first, 126, length) + payload
        else:
            frames += _long_header(first, 127, length) + payload
    return frames
