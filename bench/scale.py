"""Whether a move costs more among more sockets, or among 100,000 slow matches that are waiting.

python -m bench.scale sockets
python -m bench.scale rooms [MATCHES [TURNS]]
"""

import asyncio
import sys
import time
from collections.abc import Callable
from statistics import median

import httpx
from msgspec.msgpack import encode

from bench.load import Figures, Loaded, loaded, median_of
from bench.rig import Redis, wait_until
from server.durations import DAY, HOUR
from server.engine.match import Rules
from server.rooms.machine.actions import Change, Context, Guest, Timing
from server.rooms.machine.opening import open_room
from server.rooms.machine.room import Settings
from server.rooms.machine.spec import RoomSpec
from server.rooms.machine.starting import start
from server.rooms.machine.timers import next_due
from server.rooms.runtime import indexes
from server.rooms.runtime.registry import new_code
from server.rooms.runtime.surroundings import new_seed
from server.store.base import Write
from server.store.redis.store import RedisStore
from server.store.reminders import LONGEST_WAIT

RATE = 1000
FEW_TABLES, MANY_TABLES = 250, 2500
IDLE_ROOMS, LISTED_ROOMS = 100_000, 50
IDLE_RULES, TURN_LIMIT = Rules.of("escoba", 2, {}), int(2 * DAY)
AT_ONCE = 200
TURNS, TURN_SECONDS = 11, 3


def waiting_match(number: int, then: Context) -> Change:
    """A slow match between two people who have gone. Every other one has a limit on its turns."""
    guests = tuple(Guest(f"idle{number}-{seat}", "Idle") for seat in range(2))
    settings = Settings(slow=True, slow_turn=TURN_LIMIT if number % 2 else None)
    spec = RoomSpec(
        kind="private", rules=IDLE_RULES, seats=guests, host=guests[0], settings=settings
    )
    return start(open_room(new_code(), spec, then).room, then)


async def store_idle_rooms(url: str, count: int) -> None:
    """With their lists and reminders, as the server keeps them an hour after the last move."""
    store, then = await RedisStore.open(url), Context(time.time() - HOUR, Timing(0, 0), new_seed)

    async def one(number: int) -> None:
        dealt = waiting_match(number, then)
        room, key = dealt.room, indexes.room_key(dealt.room.code)
        due = next_due(room, then)
        await store.commit(Write(key, None, encode(room), (encode(dealt.entry),)))
        await indexes.add(store, room.code, {}, indexes.entries_of(room, then.now))
        await store.remind(key, due.at if due else then.now + LONGEST_WAIT)

    for first in range(0, count, AT_ONCE):
        await asyncio.gather(*map(one, range(first, min(count, first + AT_ONCE))))
    await store.close()


def is_rewriting(redis: Redis) -> bool:
    return b"aof_rewrite_in_progress:1" in redis.ask("INFO", "persistence")


def lobby_ms(load: Loaded) -> float:
    with httpx.Client(base_url=f"{load.server.url}/api/v1") as client:
        token = client.post("/guests", json={"name": "Host"}).json()["token"]
        room = {"game": "escoba", "seats": 2, "private": False}
        while len(client.get("/rooms").json()["rooms"]) < LISTED_ROOMS:
            client.post("/rooms", json=room, headers={"Authorization": f"Bearer {token}"})
        return 1000 * median(client.get("/rooms").elapsed.total_seconds() for _ in range(5))


def described(runs: list[Figures]) -> str:
    usual = median_of(runs)
    costs, tails = sorted(run.cpu_us for run in runs), sorted(run.p99 for run in runs)
    return (
        f"{usual.cpu_us:.0f} µs a move ({costs[0]:.0f} to {costs[-1]:.0f}), p99 {usual.p99:.1f} ms"
        f" ({tails[0]:.1f} to {tails[-1]:.1f}), {usual.kib_a_socket:.0f} KiB a socket"
    )


def sockets() -> None:
    runs: dict[int, list[Figures]] = {FEW_TABLES: [], MANY_TABLES: []}
    for _ in range(3):
        for tables, each in runs.items():
            with loaded("sobremesa", tables) as load:
                each.append(load.run(RATE, 30))
    for tables, each in runs.items():
        print(f"{4 * tables} sockets: {described(each)}")


def rooms(count: int = IDLE_ROOMS, turns: int = TURNS) -> None:
    """Two servers in short turns, since the machine drifts by more than is looked for."""
    with loaded("sobremesa", FEW_TABLES) as bare, loaded("sobremesa", FEW_TABLES) as cluttered:
        (redis,) = cluttered.stores
        before = redis.memory()
        asyncio.run(store_idle_rooms(redis.url, count))
        print(f"{(redis.memory() - before) / count:.0f} bytes of Redis a waiting match")
        wait_until(lambda: not is_rewriting(redis), "Redis to rewrite its file")
        loads = {"none waiting": bare, f"{count} waiting": cluttered}
        runs = [[load.run(RATE, TURN_SECONDS) for load in loads.values()] for _ in range(turns)]
        lobbies = [[lobby_ms(load) for load in loads.values()] for _ in range(15)]
    for place, name in enumerate(loads):
        lobby = median(each[place] for each in lobbies)
        print(f"{name}: {described([each[place] for each in runs])}, lobby {lobby:.2f} ms")
    extra = median(among.cpu_us / alone.cpu_us - 1 for alone, among in runs)
    print(f"a move among them, against the turn before it: {extra:+.1%} CPU at the median")


if __name__ == "__main__":
    comparisons: dict[str, Callable[..., None]] = {"sockets": sockets, "rooms": rooms}
    comparisons[sys.argv[1]](*map(int, sys.argv[2:]))
