"""The frames of nearly every move, read and written directly. The library has all the others."""

from struct import Struct

from websockets.frames import apply_mask  # type: ignore[attr-defined]  # It is the one in C.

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
    return apply_mask(short_frame[SHORT_HEADER:], short_frame[2:SHORT_HEADER])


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
