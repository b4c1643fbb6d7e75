"""The floor: bare Starlette and uvicorn, a minimal trick game, and one compare-and-set a move.

python -m bench.floor PORT REDIS_URL
"""

import random
import sys
from collections import defaultdict

import uvicorn
from msgspec import msgpack
from redis.asyncio import Redis
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

SEATS = 4
DECK = [f"{rank}{suit}" for suit in "oceb" for rank in range(1, 11)]

redis = Redis.from_url(sys.argv[2], protocol=2, max_connections=4096)
commit = redis.register_script("""
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'version', ARGV[1] + 1, 'state', ARGV[2])
redis.call('RPUSH', KEYS[2], ARGV[3])
return 1
""")


class Table:
    def __init__(self) -> None:
        self.sockets: dict[int, WebSocket] = {}
        self.version = self.to_move = 0
        self.trick: list[str] = []
        self.totals = [0] * SEATS
        self.deal()

    def deal(self) -> None:
        deck = random.sample(DECK, len(DECK))
        self.hands = [deck[seat::SEATS] for seat in range(SEATS)]

    def playable(self, seat: int) -> list[str]:
        hand = self.hands[seat] if seat == self.to_move else []
        return [card for card in hand if self.trick and card[-1] == self.trick[0][-1]] or hand

    def play(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        self.trick.append(card)
        self.version += 1
        self.to_move = (seat + 1) % SEATS
        if len(self.trick) == SEATS:
            best = max(self.trick, key=lambda c: (c[-1] == self.trick[0][-1], int(c[:-1])))
            self.to_move = (self.to_move + self.trick.index(best)) % SEATS
            self.totals[self.to_move] += 10
            self.trick = []
            if not self.hands[seat]:
                self.deal()

    def view(self, seat: int) -> bytes:
        return msgpack.encode(
            {
                "type": "state",
                "version": self.version,
                "legal": self.playable(seat),
                "view": {"hand": self.hands[seat], "trick": self.trick, "totals": self.totals},
            }
        )


tables: defaultdict[str, Table] = defaultdict(Table)


async def attend(socket: WebSocket) -> None:
    room, seat = socket.path_params["room"], socket.path_params["seat"]
    table = tables[room]
    await socket.accept("sobremesa.v1.msgpack")
    table.sockets[seat] = socket
    await socket.send_bytes(table.view(seat))
    async for frame in socket.iter_bytes():
        if (card := msgpack.decode(frame).get("move")) not in table.playable(seat):
            continue
        table.play(seat, card)
        state = msgpack.encode((table.hands, table.trick, table.totals, table.to_move))
        if await commit((room, f"{room}:log"), (table.version - 1, state, card)):
            for number, other in table.sockets.items():
                await other.send_bytes(table.view(number))


if __name__ == "__main__":
    uvicorn.run(
        Starlette(routes=[WebSocketRoute("/{room}/{seat:int}", attend)]),
        port=int(sys.argv[1]),
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="error",
    )
