"""Putting a server under the load of bench/peers/load.js, and measuring what it costs."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self

import msgspec
import psutil
from msgspec import Struct

from bench import rig
from bench.release import Release

PEERS = rig.ROOT / "bench/peers"
WARM_UP_SECONDS = 5
NODE_FLAGS = ("--no-rate-limits", "--bot-delay", "0")
GENERATOR = ("node", "--initial-old-space-size=1024", "--no-memory-reducer", str(PEERS / "load.js"))
"""Its full collections take both cores for 20 ms, which would count as the server's latency."""


class Figures(Struct):
    moves: int
    rate: float
    p50: float
    p99: float
    server_us: float = 0
    redis_us: float = 0
    busiest_redis_us: float = 0
    generator_us: float = 0
    kib_a_socket: float = 0

    @property
    def cpu_us(self) -> float:
        return self.server_us + self.redis_us


class Peer(rig.Process):
    def __init__(self, folder: Path, kind: str, redis: rig.Redis | None) -> None:
        super().__init__(folder)
        self.kind = kind
        self.store = (str(redis.port),) if redis else ()
        self.environment = {"NODE_ENV": "production"}

    def command(self) -> Sequence[str]:
        return ("node", str(PEERS / "serve.js"), self.kind, str(self.port), *self.store)


class Floor(rig.Process):
    def __init__(self, folder: Path, redis_port: int) -> None:
        super().__init__(folder)
        self.redis_port = redis_port
        self.environment = {"PYTHONPATH": str(rig.ROOT)}

    def command(self) -> Sequence[str]:
        return (sys.executable, "-m", "bench.floor", str(self.port), str(self.redis_port))


class Loaded:
    """Servers with their tables seated. A table's seats are dealt round the servers."""

    def __init__(
        self,
        generator: Sequence[str],
        servers: Sequence[rig.Process],
        stores: Sequence[rig.Redis],
        tables: int,
    ) -> None:
        self.server, self.servers, self.stores = servers[0], servers, stores
        self._sockets, self._empty = 4 * tables, self._memory()
        ports = ",".join(str(server.port) for server in servers)
        command = (*GENERATOR, ports, str(tables), *generator)
        self._generator = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> Self:
        try:
            self._answer()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._generator.kill()
        self._generator.wait()

    def _answer(self) -> bytes:
        assert self._generator.stdout is not None
        return bytes(self._generator.stdout.readline())

    def _memory(self) -> int:
        return sum(server.memory() for server in self.servers)

    def _cpu_seconds(self) -> list[float]:
        generator = sum(psutil.Process(self._generator.pid).cpu_times()[:2])
        servers = sum(server.cpu_seconds() for server in self.servers)
        return [generator, servers, *(store.cpu_seconds() for store in self.stores)]

    def run(self, rate: float, seconds: float) -> Figures:
        assert self._generator.stdin is not None
        before = self._cpu_seconds()
        self._generator.stdin.write(f"{rate} {seconds}\n".encode())
        self._generator.stdin.flush()
        figures = msgspec.json.decode(self._answer(), type=Figures)
        figures.generator_us, figures.server_us, *stores = (
            1e6 * (now - then) / figures.moves
            for now, then in zip(self._cpu_seconds(), before, strict=True)
        )
        figures.redis_us, figures.busiest_redis_us = sum(stores), max(stores, default=0)
        figures.kib_a_socket = (self._memory() - self._empty) / self._sockets / 1024
        return figures


def install_peers() -> None:
    if not (PEERS / "node_modules").exists():
        subprocess.run(("npm", "ci", "--ignore-scripts"), cwd=PEERS, check=True)


@contextmanager
def loaded(
    kind: str,
    tables: int,
    *flags: str,
    sqlite: bool = False,
    whole_states: bool = False,
    release: Release | None = None,
) -> Iterator[Loaded]:
    """`kind` is sobremesa, floor, colyseus, colyseus-storing or boardgame.

    `release` is an earlier Sobremesa.
    """
    install_peers()
    with ExitStack() as stack:
        folder, redis = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        if kind in ("sobremesa", "floor", "colyseus-storing") and not sqlite:
            redis = stack.enter_context(rig.Redis(folder))
        kind = kind.removesuffix("-storing")
        server: rig.Process
        if kind == "sobremesa":
            store = ("--redis", redis.url) if redis else ()
            node = release.node if release else rig.Node
            server = node(folder, *store, *NODE_FLAGS, *flags)
        elif kind == "floor" and redis:
            server = Floor(folder, redis.port)
        else:
            server = Peer(folder, kind, redis)
        generator = (kind, "--whole-states") if whole_states else (kind,)
        servers, stores = [stack.enter_context(server)], [redis] if redis else []
        load = stack.enter_context(Loaded(generator, servers, stores, tables))
        load.run(1000, WARM_UP_SECONDS)
        yield load


def median_of(runs: list[Figures]) -> Figures:
    columns = zip(*map(msgspec.structs.astuple, runs), strict=True)
    return Figures(*(sorted(column)[len(runs) // 2] for column in columns))
