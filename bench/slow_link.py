"""A TCP proxy on loopback that behaves like a link to another continent."""

import asyncio
from contextlib import suppress
from typing import Self

from bench.rig import free_port

PACKET = 1460


class SlowLink:
    """Each round trip takes `round_trip` seconds, and a new connection costs one more.

    All connections share `rate` bytes a second in each direction.
    """

    def __init__(self, target: int, round_trip: float, rate: float) -> None:
        self.port = free_port()
        self._target = target
        self._round_trip = round_trip
        self._rate = rate
        self._free_at = {"up": 0.0, "down": 0.0}
        self._connections: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        await self.hang_up()

    async def hang_up(self) -> None:
        """End every connection, as the time between two visits would."""
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = asyncio.create_task(self._connect(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(self._round_trip)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
        try:
            await asyncio.gather(
                self._carry("up", reader, far_writer), self._carry("down", far_reader, writer)
            )
        finally:
            writer.close()
            far_writer.close()

    async def _carry(
        self, way: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while packet := await reader.read(PACKET):
                self._free_at[way] = max(self._free_at[way], loop.time()) + len(packet) / self._rate
                sent_at = self._free_at[way]
                loop.call_at(sent_at + self._round_trip / 2, _deliver, writer, packet)
                # Connections take turns, a packet at a time.
                await asyncio.sleep(sent_at - loop.time() - PACKET / self._rate)
        await asyncio.sleep(max(self._free_at[way] - loop.time(), 0) + self._round_trip / 2)
        writer.close()


def _deliver(writer: asyncio.StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)
