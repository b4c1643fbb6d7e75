"""The two encodings of a frame."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from .errors import Code, Refusal
from .messages import ClientMessage, Id
from .text import tidy

T = TypeVar("T")

OMIT_SAME_ROOM = "sobremesa.v1.omit-same-room"
"""Offered beside a codec's subprotocol, it makes a state's `room` null unless that has changed."""
MAX_FRAME = 8192
LONGEST_CAUSE = 200
UNREADABLE = (ValueError, RecursionError)


class BadFrame(Refusal):
    def __init__(self, cause: str, id: str | None) -> None:
        super().__init__(Code.BAD_MESSAGE, cause)
        self.id = id


class _HasId(Struct):
    id: Id


def cause_of(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "nested too deeply"
    return tidy(str(error))[:LONGEST_CAUSE]


class Codec:
    def __init__(self, name: str, text: bool, library: Any) -> None:
        self.subprotocol = f"sobremesa.v1.{name}"
        self.text = text
        self.encode: Callable[[object], bytes] = library.Encoder().encode
        self._request: Callable[[bytes | str], ClientMessage] = library.Decoder(
            ClientMessage
        ).decode
        self._id: Callable[[bytes | str], _HasId] = library.Decoder(_HasId).decode

    def read_request(self, frame: bytes | str) -> ClientMessage:
        if isinstance(frame, str) != self.text:
            kind = "text" if self.text else "binary"
            raise BadFrame(f"{self.subprotocol} is sent in {kind} frames", None)
        try:
            return self._request(frame)
        except UNREADABLE as error:
            raise BadFrame(cause_of(error), self._id_in(frame)) from None

    def _id_in(self, frame: bytes | str) -> str | None:
        with suppress(*UNREADABLE):
            return self._id(frame).id
        return None


MSGPACK = Codec("msgpack", False, msgspec.msgpack)
JSON = Codec("json", True, msgspec.json)
CODECS = {codec.subprotocol: codec for codec in (MSGPACK, JSON)}
