"""Real processes on loopback: Redis, a Redis Cluster and Sobremesa nodes."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, Self

import psutil
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from protocol.messages import State
from protocol.moves import Move

ROOT = Path(__file__).parents[1]
PATIENCE = 60.0
HASH_SLOTS = 16384
PORTS, PORTS_IN_A_BLOCK = range(10_000, 30_000), 100
"""They are below the kernel's own range, so that a restart finds its port still free."""


def _own_ports() -> Iterator[int]:
    """A block of ports is claimed by holding its first for UDP, so that no other run takes it."""
    blocks = PORTS[::PORTS_IN_A_BLOCK]
    with ExitStack() as claims:
        for number in range(os.getpid(), os.getpid() + len(blocks)):
            first, claim = blocks[number % len(blocks)], socket.socket(type=socket.SOCK_DGRAM)
            with suppress(OSError):
                claims.enter_context(claim).bind(("127.0.0.1", first))
                yield from range(first, first + PORTS_IN_A_BLOCK)


_ports = _own_ports()


def free_port() -> int:
    for port in _ports:
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise RuntimeError("no port is free")


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, redis.RedisError):
            if condition():
                return
        time.sleep(0.02)
    raise TimeoutError(f"gave up waiting for {what}")


async def first_move(state: State) -> Move:
    return state.legal[0]


def has_ended(process: psutil.Process) -> bool:
    try:
        return bool(process.status() == psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return True


class Process:
    """A server that can be killed, frozen and started again on the same port."""

    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self.folder = folder
        self.log = folder / f"{type(self).__name__}-{self.port}.log"
        self.environment: dict[str, str] = {}
        self.popen: subprocess.Popen[bytes] | None = None
        folder.mkdir(parents=True, exist_ok=True)

    def command(self) -> Sequence[str]:
        raise NotImplementedError

    def answers(self) -> bool:
        with socket.create_connection(("127.0.0.1", self.port), 1) as probe:
            probe.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            return probe.recv(4) == b"HTTP"

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self) -> int:
        assert self.popen is not None
        return self.popen.pid

    def start(self) -> Self:
        with self.log.open("ab") as log:
            environment = os.environ | self.environment
            popen = self.popen = subprocess.Popen(
                self.command(), stdout=log, stderr=log, cwd=self.folder, env=environment
            )
        try:
            wait_until(lambda: popen.poll() is not None or self.answers(), self.log.name)
        except BaseException:
            self.stop()
            raise
        if popen.poll() is not None:
            raise RuntimeError(self.log.read_text())
        return self

    def send(self, number: signal.Signals) -> None:
        if self.popen:
            self.popen.send_signal(number)

    def stop(self, number: signal.Signals = signal.SIGKILL) -> int | None:
        self.send(number)
        return self.popen.wait(PATIENCE) if self.popen else None

    def cpu_seconds(self) -> float:
        times = psutil.Process(self.pid).cpu_times()
        return times.user + times.system

    def memory(self) -> int:
        return int(psutil.Process(self.pid).memory_info().rss)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


class Redis(Process):
    """It keeps an append-only file, as nodes demand, unless a flag says otherwise."""

    def __init__(self, folder: Path, *flags: str) -> None:
        super().__init__(folder)
        self.flags = flags
        self.client = redis.Redis("127.0.0.1", self.port, protocol=2, retry=Retry(NoBackoff(), 0))

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}"

    def command(self) -> Sequence[str]:
        place = ("--bind", "127.0.0.1", "--port", str(self.port))
        files = ("--save", "", "--appendonly", "yes", "--repl-diskless-sync-delay", "0")
        return ("redis-server", *place, *files, *self.flags)

    def answers(self) -> bool:
        return bool(self.client.ping())

    def ask(self, *command: str | bytes | int) -> Any:
        """The reply as Redis gives it."""
        pool: Any = self.client.connection_pool
        connection = pool.get_connection()
        try:
            connection.send_command(*command)
            return connection.read_response()
        finally:
            pool.release(connection)

    def is_following(self) -> bool:
        return b"master_link_status:up" in self.ask("INFO", "replication")

    def follow(self, master: "Redis") -> None:
        self.ask("REPLICAOF", "127.0.0.1", master.port)
        wait_until(self.is_following, "the replica")
        # A new replica is sent nothing until it has reported, which it does once a second.
        master.ask("PUBLISH", "rig", "")
        wait_until(lambda: master.ask("WAIT", 1, 100), "the replica to keep up")


class Cluster:
    """Masters with equal shares of the hash slots, and if asked a replica for each."""

    def __init__(
        self, folder: Path, *flags: str, masters: int = 3, replicated: bool = False
    ) -> None:
        enabled = (*flags, "--cluster-enabled", "yes", "--cluster-port")
        self.servers = [
            Redis(folder / str(n), *enabled, str(free_port()))
            for n in range(masters * (1 + replicated))
        ]
        self.masters, self.replicas = self.servers[:masters], self.servers[masters:]
        self.url = self.masters[0].url

    def __enter__(self) -> Self:
        for number, server in enumerate(self.servers):
            server.start().ask("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for number, master in enumerate(self.masters):
            first, end = (HASH_SLOTS * n // len(self.masters) for n in (number, number + 1))
            master.ask("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
        for one, other in combinations(self.servers, 2):
            one.ask("CLUSTER", "MEET", "127.0.0.1", other.port, other.flags[-1])
        for replica, master in zip(self.replicas, self.masters, strict=False):
            follow = partial(replica.ask, "CLUSTER", "REPLICATE", master.ask("CLUSTER", "MYID"))
            wait_until(follow, "the replica to know its master")
        # A replica is listed once it is known to have been sent something.
        for master in self.masters[: len(self.replicas)]:
            master.client.config_set("repl-ping-replica-period", 1)
        wait_until(self.is_formed, "the cluster")
        return self

    def is_formed(self) -> bool:
        return sum(server.is_following() for server in self.servers) == len(self.replicas) and all(
            b"cluster_state:ok" in server.ask("CLUSTER", "INFO")
            and server.ask("CLUSTER", "NODES").count(b"slave") == len(self.replicas)
            and sum(len(each[3:]) for each in server.ask("CLUSTER", "SLOTS")) == len(self.replicas)
            for server in self.servers
        )

    def __exit__(self, *_: object) -> None:
        for server in self.servers:
            server.stop()


class Sentinel(Redis):
    def __init__(self, folder: Path, master: Redis, down_after_ms: int = 600_000) -> None:
        super().__init__(folder, "--sentinel")
        (folder / "sentinel.conf").write_text(
            f"sentinel monitor cards 127.0.0.1 {master.port} 2\n"
            f"sentinel down-after-milliseconds cards {down_after_ms}\n"
            "sentinel failover-timeout cards 2000\n"
        )

    def command(self) -> Sequence[str]:
        place = ("--bind", "127.0.0.1", "--port", str(self.port))
        return ("redis-server", "sentinel.conf", *place, *self.flags)

    def master_port(self) -> int:
        return int(self.ask("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "cards")[1])

    def is_ready(self) -> bool:
        return bool(self.ask("SENTINEL", "CKQUORUM", "cards")) and any(
            b"slave" in replica and replica[replica.index(b"master-link-status") + 1] == b"ok"
            for replica in self.ask("SENTINEL", "REPLICAS", "cards")
        )


class Sentinels:
    """A master and a replica, watched by three sentinels."""

    def __init__(self, folder: Path, *flags: str, down_after_ms: int = 1000) -> None:
        self._flags = flags
        self.servers = [Redis(folder / name, *self._flags) for name in ("first", "second")]
        self.sentinels = [
            Sentinel(folder / f"sentinel-{n}", self.servers[0], down_after_ms) for n in range(3)
        ]
        places = ",".join(f"127.0.0.1:{each.port}" for each in self.sentinels)
        self.url = f"redis+sentinel://{places}/cards"

    def __enter__(self) -> Self:
        self._follow(self.servers[1], self.servers[0].start())
        for sentinel in self.sentinels:
            # Left alone, it would take ten seconds to learn that a replica has come back.
            sentinel.start().ask("SENTINEL", "DEBUG", "INFO-PERIOD", 250, "PUBLISH-PERIOD", 250)
        wait_until(lambda: all(each.is_ready() for each in self.sentinels), "the sentinels")
        return self

    def _follow(self, replica: Redis, master: Redis) -> None:
        replica.flags = (*self._flags, "--replicaof", "127.0.0.1", str(master.port))
        master.flags = self._flags
        wait_until(replica.start().is_following, "the replica")

    def master(self) -> Redis:
        port = self.sentinels[-1].master_port()
        return next(server for server in self.servers if server.port == port)

    def replica(self) -> Redis:
        master = self.master()
        return next(server for server in self.servers if server is not master)

    def __exit__(self, *_: object) -> None:
        for server in (*self.sentinels, *self.servers):
            server.stop()


class Node(Process):
    """`sobremesa serve`, on SQLite in its folder unless a flag says otherwise."""

    def __init__(self, folder: Path, *flags: str, program: Sequence[str] = ()) -> None:
        super().__init__(folder)
        self.flags = flags
        self.program = program or (sys.executable, "-m", "server")
        self.environment = {"SOBREMESA_BOT_WORKERS": "0", "SOBREMESA_DATA": str(folder / "data")}

    def command(self) -> Sequence[str]:
        return (*self.program, "serve", "--port", str(self.port), *self.flags)
