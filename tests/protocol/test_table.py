"""The client's socket, against a stand-in for a busy node."""

import msgspec
from websockets.asyncio.server import serve
from websockets.frames import CloseCode

from protocol.table import Table
from tests.rooms.machine.driver import table


async def test_a_socket_that_is_closed_with_try_again_later_is_opened_again():
    state, hellos = msgspec.msgpack.encode(table("Ana").state("Ana")), []

    async def answer(socket):
        hellos.append(await socket.recv())
        if len(hellos) == 1:
            await socket.close(CloseCode.TRY_AGAIN_LATER)
        else:
            await socket.send(state)
            await socket.wait_closed()

    async with serve(answer, "127.0.0.1", 0) as server:
        url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with Table(url, "token", heartbeat=60) as client:
            assert (client.state.seat, len(hellos)) == (0, 2)
