"""What the server counts. docs/operations.md says what to watch."""

import os
from pathlib import Path

import structlog
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, multiprocess
from prometheus_client.exposition import generate_latest

from protocol.errors import Refusal

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5)

SOCKETS = Gauge("sobremesa_sockets", "Open sockets", multiprocess_mode="livesum")
ROOMS = Gauge("sobremesa_rooms", "Rooms in use on this node", multiprocess_mode="livesum")
BOT_WORKERS = Gauge("sobremesa_bot_workers", "Search workers ready", multiprocess_mode="livesum")
MOVE_SECONDS = Histogram("sobremesa_move_seconds", "From a move to its ack", buckets=SECONDS)
TIMER_LAG = Histogram("sobremesa_timer_lag_seconds", "How late timers fire", buckets=SECONDS)
CONFLICTS = Counter("sobremesa_conflicts", "Commits that lost a race and were decided again")
STORE_FAILURES = Counter("sobremesa_store_failures", "Store calls that failed or timed out")
UNREADABLE_RECORDS = Counter("sobremesa_unreadable_records", "Reads that failed", ["kind"])
BOT_SEARCHES = Counter("sobremesa_bot_searches", "Moves and hints found by search")
BOT_FALLBACKS = Counter("sobremesa_bot_fallbacks", "Searches replaced by the medium move")
MATCHES = Counter("sobremesa_matches", "Matches finished", ["game"])
PUSHES = Counter("sobremesa_push_messages", "Requests to push services", ["outcome"])
REFUSALS = Counter("sobremesa_refusals", "Requests refused", ["code"])
FAILURES = Counter("sobremesa_failures", "Background work that failed and was retried", ["work"])

log = structlog.get_logger()


def report_failure(work: str, failure: Exception) -> None:
    """For work that nobody is waiting on, and whose failure would otherwise go unseen."""
    FAILURES.labels(work).inc()
    if isinstance(failure, Refusal):  # Its message could name a hidden card.
        log.error("background work was refused", work=work, code=failure.code)
    else:
        log.error("background work failed", work=work, exc_info=failure)


def exposition() -> bytes:
    """This process's figures or, under `--workers`, the sum of all the workers'."""
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    for path in Path(os.environ[SHARED_FOLDER]).glob("gauge_live*.db"):
        try:
            os.kill(int(path.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            path.unlink(missing_ok=True)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
