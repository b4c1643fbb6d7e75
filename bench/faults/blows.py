"""The things that are done to the servers. Each returns once what it broke is running again."""

import signal
import time
from collections.abc import Callable

from msgspec import Struct

from bench import rig
from bench.faults.failovers import Replicated


class Target(Struct, frozen=True):
    node: rig.Node
    store: rig.Redis | Replicated
    outage: float
    """How long what is killed stays so."""
    freeze: float
    """How long a node stays frozen."""

    @property
    def master(self) -> rig.Redis:
        return self.store if isinstance(self.store, rig.Redis) else self.store.pair()[0]

    @property
    def replicated(self) -> Replicated:
        assert isinstance(self.store, Replicated)
        return self.store

    def restart(self, server: rig.Process, number: signal.Signals = signal.SIGKILL) -> None:
        server.stop(number)
        time.sleep(self.outage)
        server.start()


def _freeze(target: Target) -> None:
    target.node.send(signal.SIGSTOP)
    time.sleep(target.freeze)
    target.node.send(signal.SIGCONT)


def _kill_master(target: Target) -> None:
    target.replicated.kill_master_ahead_of_replica(lag=target.outage)


def _freeze_master(target: Target) -> None:
    target.replicated.freeze_master_until_replaced(overlap=target.outage)


def _cut_subscribers(target: Target) -> None:
    master = target.master.client
    master.client_kill_filter(_type="pubsub")
    master.script_flush()


def _restore_old_snapshot(target: Target) -> None:
    target.master.client.save()
    time.sleep(target.outage)
    target.restart(target.master)


LOSE_WRITES = "An old snapshot is restored"
"""It is there to show that the checker notices, and needs a Redis with no log and no replica."""

STRIKES: dict[str, Callable[[Target], object]] = {
    "A node is killed": lambda target: target.restart(target.node),
    "Subscribers are cut and scripts flushed": _cut_subscribers,
    "Failover: the master is killed while its replica lags": _kill_master,
    "A node is frozen": _freeze,
    "The replica is killed": lambda target: target.restart(target.replicated.pair()[1]),
    "Failover: the master is frozen, and wakes once replaced": _freeze_master,
    "A node is drained": lambda target: target.restart(target.node, signal.SIGTERM),
    "The master is killed and restarted": lambda target: target.restart(target.master),
    LOSE_WRITES: _restore_old_snapshot,
}
BLOWS = tuple(blow for blow in STRIKES if blow != LOSE_WRITES)
FAILOVERS = tuple(blow for blow in BLOWS if blow.startswith("Failover"))
