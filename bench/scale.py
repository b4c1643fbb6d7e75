"""Whether a move costs more among more sockets, or among 100,000 stored rooms.

python -m bench.scale
"""

import asyncio
import time
from statistics import median

import httpx

from bench.load import WARM_UP_SECONDS, Figures, Loaded, loaded, median_of
from server.clock import DAY, HOUR
from server.engine.match import Rules
from server.rooms import machine
from server.rooms.codes import new_code
from server.rooms.indexes import room_key, tables_of
from server.rooms.playing import start
from server.rooms.replica import encode
from server.rooms.room import Moment, Pace, Person
from server.store.base import Write
from server.store.redis import RedisStore

CASES = {
    "1,000 sockets": (250, False),
    "10,000 sockets": (2500, False),
    "1,000 sockets and 100,000 idle rooms": (250, True),
}
RATE, ROUNDS, SECONDS = 1000, 3, 30
IDLE_ROOMS, LISTED_ROOMS = 100_000, 50


async def store_idle_rooms(url: str) -> None:
    """Matches left an hour ago, as the server keeps them once it has dropped them from the list."""
    store, rules = await RedisStore.open(url), Rules.of("peppa", 4, {})
    then = Moment(time.time() - HOUR, Pace(0, 0))

    async def one(number: int) -> None:
        code, person = new_code(), Person(f"idle{number}", "Idle")
        room = start(machine.found(code, person, rules, then, private=number % 2 == 0).room, then)
        await store.commit(Write(room_key(code), None, encode(room.room), (encode(room.entry),)))
        await store.rank(tables_of(person.player), code, then.now)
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
        return 1000 * median(client.get("/rooms").elapsed.total_seconds() for _ in range(100))


def measure(tables: int, idle_rooms: bool) -> tuple[Figures, float]:
    with loaded("sobremesa", tables) as load:
        assert load.redis is not None
        if idle_rooms:
            before = load.redis.memory()
            asyncio.run(store_idle_rooms(load.redis.url))
            print(f"{(load.redis.memory() - before) / IDLE_ROOMS:.0f} bytes of Redis an idle room")
            load.run(RATE, WARM_UP_SECONDS)
        return load.run(RATE, SECONDS), lobby_ms(load)


def main() -> None:
    rounds = [{name: measure(*case) for name, case in CASES.items()} for _ in range(ROUNDS)]
    for name in CASES:
        runs, lobbies = zip(*(each[name] for each in rounds), strict=True)
        usual, costs = median_of(list(runs)), ", ".join(f"{run.cpu_us:.0f}" for run in runs)
        print(
            f"{name}: {usual.cpu_us:.0f} µs a move ({costs}), p99 {usual.p99:.1f} ms,"
            f" lobby {median(lobbies):.1f} ms, {usual.kib_a_socket:.0f} KiB a socket"
        )


if __name__ == "__main__":
    main()
