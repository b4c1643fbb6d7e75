"""Choosing the store."""

from pathlib import Path

from server.store.base import Store


async def open_store(redis: str | None, folder: Path, exclusive: bool = True) -> Store:
    """Raises `CannotOpen`. Only the chosen store's library is loaded."""
    if redis:
        from server.store.redis import RedisStore

        return await RedisStore.open(redis)
    from server.store.sqlite import SqliteStore

    return SqliteStore(folder, exclusive)
