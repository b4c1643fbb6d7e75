"""Masters with a replica each, and the two failovers in which acknowledged writes are at risk."""

import signal
import time
from abc import ABC, abstractmethod
from itertools import cycle
from pathlib import Path

from bench import rig

HASTY_MS, PATIENT_MS = 1000, 600_000
"""How long a silent master is given. On a busy machine, haste brings unplanned failovers."""


class Replicated(ABC):
    url: str

    def kill_master_ahead_of_replica(self, lag: float) -> None:
        """What the master takes in during `lag` never reaches the replica that replaces it."""
        old, new = self.pair()
        new.send(signal.SIGSTOP)
        old.client.client_kill_filter(_type="replica")
        time.sleep(lag)
        old.stop()
        new.send(signal.SIGCONT)
        self._await_promotion(new)
        self._rejoin(old, new)

    def freeze_master_until_replaced(self, overlap: float) -> None:
        """It wakes as a second master, and what it takes in during `overlap` is thrown away."""
        old, new = self.pair()
        old.send(signal.SIGSTOP)
        self._await_promotion(new)
        old.send(signal.SIGCONT)
        time.sleep(overlap)
        old.stop()
        self._rejoin(old, new)

    @abstractmethod
    def pair(self) -> tuple[rig.Redis, rig.Redis]:
        """A master and its replica, once a failover between them is possible."""

    @abstractmethod
    def _await_promotion(self, new: rig.Redis) -> None: ...

    @abstractmethod
    def _rejoin(self, old: rig.Redis, new: rig.Redis) -> None: ...


class UnderSentinel(rig.Sentinels, Replicated):
    def __init__(self, folder: Path, *flags: str) -> None:
        super().__init__(folder, *flags, down_after_ms=PATIENT_MS)

    def pair(self) -> tuple[rig.Redis, rig.Redis]:
        rig.wait_until(lambda: all(each.is_ready() for each in self.sentinels), "the sentinels")
        rig.wait_until(self.replica().is_following, "the replica")
        return self.master(), self.replica()

    def _await_promotion(self, new: rig.Redis) -> None:
        self._give_the_master(HASTY_MS)
        rig.wait_until(
            lambda: all(each.master_port() == new.port for each in self.sentinels), "the promotion"
        )
        self._give_the_master(PATIENT_MS)

    def _rejoin(self, old: rig.Redis, new: rig.Redis) -> None:
        self._follow(old, new)

    def _give_the_master(self, milliseconds: int) -> None:
        for sentinel in self.sentinels:
            sentinel.ask("SENTINEL", "SET", "cards", "down-after-milliseconds", milliseconds)


class InCluster(rig.Cluster, Replicated):
    """The blows fall on each of its three masters in turn."""

    def __init__(self, folder: Path, *flags: str) -> None:
        super().__init__(folder, *flags, "--cluster-node-timeout", str(PATIENT_MS), replicated=True)
        self._shards = cycle(zip(self.masters, self.replicas, strict=True))

    def pair(self) -> tuple[rig.Redis, rig.Redis]:
        one, other = next(self._shards)
        rig.wait_until(self.is_formed, "the cluster")
        return (other, one) if one.is_following() else (one, other)

    def _await_promotion(self, new: rig.Redis) -> None:
        old = new.client.info("replication")["master_port"]
        others = [server for server in self.servers if server.port != old]
        for server in others:
            server.client.config_set("cluster-node-timeout", HASTY_MS)
        rig.wait_until(lambda: new.ask("ROLE")[0] == b"master", "the promotion")
        for server in others:
            server.client.config_set("cluster-node-timeout", PATIENT_MS)

    def _rejoin(self, old: rig.Redis, new: rig.Redis) -> None:
        rig.wait_until(old.start().is_following, "the replica")
