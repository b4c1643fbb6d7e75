"""What a leaderboard's page and a player's rank cost, by the number of entries; and what
a daily board and a search by name cost, by the number of guests.

python -m bench.boards
"""

import asyncio
import random
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

from bench import rig
from server.clock import Clock
from server.players.boards import Boards
from server.players.guests import Guests
from server.store.base import Rankings, Store
from server.store.opening import open_store

SIZES = (10_000, 100_000)
CROWDS = (1000, 40_000)
CALLS = 100
SOUGHT = "Wenceslao"


async def ms(call: Callable[[], Awaitable[object]]) -> float:
    started = time.perf_counter()
    await call()
    return 1000 * (time.perf_counter() - started)


async def report(
    store: Store, what: str, sizes: tuple[int, int], call: Callable[[int], Awaitable[object]]
) -> None:
    """The two sizes take turns, so that a slow spell of the machine falls on both."""
    times = [[await ms(partial(call, size)) for size in sizes] for _ in range(CALLS)]
    few, many = map(median, zip(*times, strict=True))
    print(
        f"{type(store).__name__}, {what}: {few:.2f} ms with {sizes[0]:,},"
        f" {many:.2f} ms with {sizes[1]:,} ({many / few:.2f} times)"
    )


async def measure_entries(url: str | None, folder: Path) -> None:
    store, rng = await open_store(url, folder), random.Random(0)
    guests = Guests(store, Clock())
    boards, (last, _) = Boards(store, guests), await guests.create("Last")
    for size in SIZES:
        for first in range(0, size, 1000):
            entries = [(f"p{n}", 10.0 * rng.randint(1, 45)) for n in range(first, first + 1000)]
            await store.restore(Rankings(str(size), entries))
        await store.rank(str(size), last.player, 0)
    asked: dict[str, Callable[[int], Awaitable[object]]] = {
        "the first page": lambda size: boards.page(str(size), 0, 50, None),
        "the last page": lambda size: boards.page(str(size), size - 50, 50, None),
        "the last player's rank": lambda size: boards.placing(str(size), last),
    }
    for name, call in asked.items():
        await report(store, name, SIZES, call)
    await store.close()


async def fill(store: Store, size: int) -> None:
    """Half of the guests are called Guest, and all have played the daily challenge."""
    guests, rng = Guests(store, Clock()), random.Random(0)

    async def arrive(name: str) -> None:
        profile, _ = await guests.create(name)
        await store.rank("daily", profile.player, 10.0 * rng.randint(1, 45))

    def made_up() -> str:
        return "".join(rng.choice("bcdfglmnprstv") + rng.choice("aeiou") for _ in range(3))

    await guests.directory.search(SOUGHT, 100)  # The first search indexes older guests.
    await arrive(SOUGHT)
    for _ in range(size // 100):
        await asyncio.gather(*(arrive(made_up() if n % 2 else "Guest") for n in range(100)))


async def measure_crowds(url: str | None, folder: Path) -> None:
    stores = {
        size: await open_store(url and f"{url}/{database}", folder / str(size))
        for database, size in enumerate(CROWDS, 1)
    }
    for size, store in stores.items():
        await fill(store, size)
    guests = {size: Guests(store, Clock()) for size, store in stores.items()}

    def search(text: str, size: int) -> Awaitable[object]:
        return guests[size].directory.search(text, 100)

    asked: dict[str, Callable[[int], Awaitable[object]]] = {
        "a daily board": lambda size: Boards(stores[size], guests[size]).page("daily", 0, 50, None),
        **{
            f"a search for {text!r}": partial(search, text)
            for text in (SOUGHT, "ences", "Guest", "uest", "zz")
        },
    }
    for name, call in asked.items():
        await report(stores[CROWDS[0]], name, CROWDS, call)
    for store in stores.values():
        await store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, rig.Redis(Path(name)) as redis:
        for store_url in (None, redis.url):
            for measure in (measure_entries, measure_crowds):
                asyncio.run(measure(store_url, Path(name, "data")))
