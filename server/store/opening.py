"""Choosing the store."""

from pathlib import Path

from server.store.backup import check_whole
from server.store.base import CannotOpen, Store, Unavailable


async def open_store(
    redis: str | None,
    folder: Path,
    exclusive: bool = True,
    upgrade: bool = True,
    importing: bool = False,
) -> Store:
    """Open the chosen store, and load only its library. Raises `CannotOpen`.

    With `upgrade`, a store of an older format is marked as ours, so that older versions refuse it.
    Only a caller that will write nothing may do without that. Only one that is `importing` may
    open a store that an import left unfinished.
    """
    store: Store
    if redis:
        from server.store.redis.store import RedisStore

        store = await RedisStore.open(redis, upgrade)
    else:
        from server.store.sqlite import SqliteStore

        store = SqliteStore(folder, exclusive, upgrade)
    try:
        if not importing:
            await check_whole(store)
    except Unavailable as failure:
        if not await store.damage():  # What can still be read of a damaged file is served.
            await store.close()
            raise CannotOpen(f"cannot read the store: {failure.cause}") from None
    except CannotOpen:
        await store.close()
        raise
    return store
