import os
import random
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from bench import rig
from server.rooms.runtime import surroundings
from tests.house import House
from tests.push.stand_in import PushService

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def need(program):
    """The path of a program that the test cannot do without. In CI its absence is a failure."""
    path = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


def sobremesa(*arguments, given=b"", **environment):
    """The command's status, output and errors."""
    done = subprocess.run(
        [sys.executable, "-m", "server", *map(str, arguments)],
        input=given,
        capture_output=True,
        env=os.environ | environment,
        timeout=200,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    need("redis-server")
    with rig.Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    need("redis-server")
    with rig.Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def redis_url(redis_server):
    redis_server.client.flushall()
    return redis_server.url


@pytest.fixture
def cluster_url(cluster):
    for master in cluster.masters:
        master.client.flushall()
    return cluster.url


@pytest.fixture
def own_redis(tmp_path):
    """One that the test may break."""
    need("redis-server")
    with rig.Redis(tmp_path / "redis") as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request):
    """None for the embedded store."""
    return None if request.param == "sqlite" else request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def open_house(tmp_path, monkeypatch, caplog):
    """Makes a `House` on a store. Whatever the test does, no node may log a traceback."""
    houses = []

    def make(url):
        houses.append(House(url, tmp_path / f"data-{len(houses)}", monkeypatch))
        return houses[-1]

    yield make
    for house in houses:
        await house.close()
    logged = caplog.get_records("call") + caplog.get_records("teardown")
    assert not [r.getMessage() for r in logged if r.exc_info or "Traceback" in r.getMessage()]


@pytest.fixture
def house(open_house, store_url):
    return open_house(store_url)


@pytest.fixture
def shared_house(open_house, redis_url):
    return open_house(redis_url)


@pytest.fixture
async def spread_house(house, store_url):
    """One node on SQLite, or two on Redis."""
    for _ in range(2 if store_url else 1):
        await house.node()
    return house


@pytest.fixture
def small_house(open_house):
    """For what does not depend on the store."""
    return open_house(None)


@pytest.fixture
async def push_service(small_house):
    async with PushService(small_house.clock.now) as service:
        yield service


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    """Nodes inside the test draw their seeds from a fixed source, so that a failure repeats."""
    monkeypatch.setattr(
        surroundings, "secrets", SimpleNamespace(token_bytes=random.Random(0).randbytes)
    )


@pytest.fixture(scope="session")
def compiled():
    """Compile the search once, so that workers start quickly."""
    from server.bots.search.hard import warm_up

    warm_up()
