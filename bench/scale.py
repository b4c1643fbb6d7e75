"""Whether a move costs more among more sockets, or among 100,000 stored rooms.

python -m bench.scale sockets|rooms
"""

import asyncio
import sys
import time
from statistics import median

import httpx
from msgspec.msgpack import encode

from bench.load import Figures, Loaded, loaded, median_of
from server.durations import DAY, HOUR
from server.engine.match import Rules
from server.rooms.codes import new_code
from server.rooms.machine.actions import Context, Guest, Timing
from server.rooms.machine.opening import open_room
from server.rooms.machine.spec import RoomSpec
from server.rooms.machine.starting import start
from server.rooms.runtime.indexes import room_key, seats_of
from server.rooms.runtime.surroundings import new_seed
from server.store.base import Write
from server.store.redis.store import RedisStore

RATE = 1000
FEW_TABLES, MANY_TABLES = 250, 2500
IDLE_ROOMS, LISTED_ROOMS = 100_000, 50


async def store_idle_rooms(url: str) -> None:
    """Matches left an hour ago, as the server keeps them once it has dropped them from the list."""
    store, rules = await RedisStore.open(url), Rules.of("peppa", 4, {})
    then = Context(time.time() - HOUR, Timing(0, 0), new_seed)

    async def one(number: int) -> None:
        code, guest = new_code(), Guest(f"idle{number}", "Idle")
        spec = RoomSpec(
            kind="public" if number % 2 else "private", rules=rules, seats=(guest,), host=guest
        )
        room = start(open_room(code, spec, then).room, then)
        await store.commit(Write(room_key(code), None, encode(room.room), (encode(room.entry),)))
        await store.rank(seats_of(guest.player), code, then.now)
        await store.remind(room_key(code), then.now + DAY)

    for first in range(0, IDLE_ROOMS, 20):
        await asyncio.gather(*map(one, range(first, first + 20)))
    await store.close()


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


def rooms() -> None:
    """Two servers in short turns, since the machine drifts by more than is looked for."""
    with loaded("sobremesa", FEW_TABLES) as bare, loaded("sobremesa", FEW_TABLES) as cluttered:
        (redis,) = cluttered.stores
        before = redis.memory()
        asyncio.run(store_idle_rooms(redis.url))
        print(f"{(redis.memory() - before) / IDLE_ROOMS:.0f} bytes of Redis an idle room")
        loads = {"no idle rooms": bare, f"{IDLE_ROOMS} idle rooms": cluttered}
        runs = [[load.run(RATE, 4) for load in loads.values()] for _ in range(15)]
        lobbies = [[lobby_ms(load) for load in loads.values()] for _ in range(51)]
    for place, name in enumerate(loads):
        lobby = median(each[place] for each in lobbies)
        print(f"{name}: {described([each[place] for each in runs])}, lobby {lobby:.2f} ms")


if __name__ == "__main__":
    {"sockets": sockets, "rooms": rooms}[sys.argv[1]]()
