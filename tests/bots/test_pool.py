"""Search never stands in a table's way."""

import asyncio
import signal
import sys
from pathlib import Path

import psutil
import pytest
from structlog.testing import capture_logs

from bench import rig
from server import metrics
from server.bots import pool as pool_module
from server.bots import quick, worker_process
from server.bots.coach.questions import Judge
from server.bots.pool import Pool
from server.bots.search.hard import hard, unsearched
from tests.engine.tables import random_match
from tests.house import eventually, play_out

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.fixture
def sight():
    match, seat, _ = next(random_match("escoba", 0))
    return match.sight(seat)


@pytest.fixture
async def pool(monkeypatch):
    monkeypatch.setattr(pool_module, "THINKING_TIME", 120)
    monkeypatch.setattr(pool_module, "RESTART_PAUSE", 0.01)
    pool = Pool(1)
    pool.start()
    await eventually(lambda: pool.search_state("escoba") is None)
    yield pool
    await pool.stop()


def workers(parent=None):
    running = [p for p in psutil.Process(parent).children() if p.status() != psutil.STATUS_ZOMBIE]
    return [child for child in running if "server.bots.worker" in child.cmdline()]


def fallbacks():
    return metrics.BOT_FALLBACKS._value.get()


async def test_a_killed_worker_means_a_medium_move_and_is_replaced(pool, sight):
    (worker,), before = workers(), fallbacks()
    worker.suspend()
    thinking = asyncio.create_task(pool.advise(sight, 3))
    await asyncio.sleep(0)
    worker.kill()
    assert ((await thinking).move, fallbacks()) == (quick.medium(sight, 3), before + 1)
    await eventually(lambda: pool.search_state("escoba") is None)
    assert ((await pool.advise(sight, 3)).move, fallbacks()) == (hard(sight, 3), before + 1)


async def test_a_full_pool_means_medium_moves_on_time(pool, sight, monkeypatch):
    monkeypatch.setattr(pool_module, "THINKING_TIME", 0.01)
    workers()[0].suspend()
    before = fallbacks()
    advice = await asyncio.gather(*(pool.advise(sight, seed) for seed in range(20)))
    assert [each.move for each in advice] == [quick.medium(sight, seed) for seed in range(20)]
    assert fallbacks() == before + 20


async def test_a_long_queue_gets_shorter_searches_and_no_medium_moves(pool, sight):
    before = fallbacks()
    advice = await asyncio.gather(*(pool.advise(sight, seed) for seed in range(40)))
    shares = [min(1, pool_module.FULL_EFFORT_QUEUE / (40 - seed)) for seed in range(40)]
    assert [each.move for each in advice] == [hard(sight, *each) for each in enumerate(shares)]
    assert (fallbacks(), all(each.searched for each in advice)) == (before, True)


async def test_while_the_search_compiles_hard_plays_by_its_network(sight, monkeypatch, tmp_path):
    monkeypatch.setattr(pool_module, "THINKING_TIME", 120)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    pool, before = Pool(1), fallbacks()
    pool.start()
    try:
        advice = await pool.advise(sight, 0)
        assert (advice.move, advice.searched) == (unsearched(sight, 0), False)
        assert (pool.search_state("escoba"), fallbacks()) == ("starting", before)
    finally:
        await pool.stop()


async def test_a_search_that_cannot_start_is_logged_and_reported(sight, monkeypatch):
    monkeypatch.setattr(worker_process, "COMMAND", (sys.executable, "-c", "raise SystemExit(1)"))
    pool = Pool(1)
    with capture_logs() as logged:
        pool.start()
        await eventually(lambda: pool.search_state("escoba") == "unavailable")
        assert (await pool.advise(sight, 0)).move == quick.medium(sight, 0)
        await pool.stop()
    assert "the search cannot start" in logged[0]["event"]


async def test_a_game_whose_search_does_not_compile_still_has_its_network(sight, monkeypatch):
    broken = "from server.bots.search import hard; hard.compile_game = None"
    program = f"{broken}; from server.bots.worker import main; main()"
    monkeypatch.setattr(worker_process, "COMMAND", (sys.executable, "-c", program))
    monkeypatch.setattr(pool_module, "THINKING_TIME", 120)
    pool = Pool(1)
    with capture_logs() as logged:
        pool.start()
        await eventually(lambda: pool.search_state("escoba") == "unavailable")
        assert (await pool.advise(sight, 0)).move == unsearched(sight, 0)
        await pool.stop()
    assert (logged[0]["game"], "TypeError" in logged[0]["cause"]) == ("escoba", True)


async def test_reviews_wait_for_live_games(pool, sight):
    done = []

    async def note(kind, asking):
        await asking
        done.append(kind)

    await asyncio.gather(
        *(note("review", pool.consult(Judge(sight, sight.legal[0]))) for _ in range(2)),
        *(note("live", pool.advise(sight, seed)) for seed in range(2)),
    )
    assert done == ["live", "live", "review", "review"]


async def test_with_no_worker_the_coach_is_told_at_once_that_there_is_no_answer(sight):
    assert await Pool(0).consult(Judge(sight, sight.legal[0])) is None


async def test_hard_bots_play_a_match_by_search_and_its_review_is_rate_limited(
    small_house, monkeypatch
):
    monkeypatch.setattr(pool_module, "THINKING_TIME", 120)
    house = small_house
    node = await house.node(bot_workers=1, no_rate_limits=False)
    await eventually(lambda: node.services.pool.search_state("peppa") is None)
    _, (guest,), (table,) = await house.table("peppa", 4, 1, start=False, options={"max_deals": 1})
    await table.add_bot(1, "hard")
    await table.start()
    before = fallbacks(), metrics.BOT_SEARCHES._value.get()
    (end,) = await play_out(table)
    assert (fallbacks(), metrics.BOT_SEARCHES._value.get() > before[1]) == (before[0], True)
    deal = f"/matches/{end.room.match}/deals/0"
    frames = (await house.get(deal))["frames"]
    for note in (await house.get(f"{deal}/review", guest))["notes"]:
        made = frames[note["frame"] + 1]
        assert (made["seat"], made["move"] != note["better"]) == (0, True)
    node.services.limits.reviews_by_player.spend(guest.token.partition(".")[0], 29)
    assert (await house.http("GET", f"/api/v1{deal}/review", guest)).status_code == 429


def test_the_server_answers_before_anything_is_compiled_and_its_workers_die_with_it(tmp_path):
    node = rig.Node(tmp_path, "--bot-workers", "1")
    node.environment["XDG_CACHE_HOME"] = str(tmp_path / "empty cache")
    with node:
        rig.wait_until(lambda: workers(node.pid), "a worker")
        (worker,) = workers(node.pid)
        loaded = {Path(each.path).name for each in psutil.Process(node.pid).memory_maps()}
        assert not [name for name in loaded if "llvm" in name.lower() or "numpy" in name]
        node.stop(signal.SIGKILL)
    rig.wait_until(lambda: rig.has_ended(worker), "the worker to end")
