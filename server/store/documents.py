"""Typed records: read one, or change it by a function until the change sticks."""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct, msgpack

from server.store.base import Conflict, Repeated, Store, Write

T = TypeVar("T", bound=Struct)


class Documents(Generic[T]):
    def __init__(self, store: Store, prefix: str, kind: type[T]) -> None:
        self._store = store
        self._prefix = prefix
        self._decode = msgpack.Decoder(kind).decode

    def key(self, name: str) -> str:
        return f"{self._prefix}:{name}"

    async def get(self, name: str) -> T | None:
        stored = await self._store.read(self.key(name))
        return self._decode(stored.data) if stored else None

    async def create(self, name: str, value: T, log: tuple[bytes, ...] = ()) -> T:
        """Store `value` unless something is there already. Returns whichever is there now."""
        try:
            await self._store.commit(Write(self.key(name), None, msgpack.encode(value), log))
        except Conflict:
            return await self.get(name) or await self.create(name, value, log)
        return value

    async def change(self, name: str, edit: Callable[[T], T], receipt: str = "") -> T | None:
        """Returns what is there afterwards; None if there is no such record."""
        while stored := await self._store.read(self.key(name)):
            value = edit(self._decode(stored.data))
            try:
                write = Write(self.key(name), stored, msgpack.encode(value), receipt=receipt)
                await self._store.commit(write)
            except Conflict:
                continue
            except Repeated:
                return await self.get(name)
            return value
        return None

    async def take(self, name: str) -> T | None:
        """Delete the record. Of several callers, only one gets it."""
        while stored := await self._store.read(self.key(name)):
            try:
                await self._store.delete(self.key(name), stored)
            except Conflict:
                continue
            return self._decode(stored.data)
        return None
