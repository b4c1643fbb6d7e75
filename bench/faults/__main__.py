"""The long run: python -m bench.faults [SEED]"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from bench.faults.harness import Plan, run

plan = Plan(
    int(sys.argv[1]) if sys.argv[1:] else 0, tables=200, thinking=1.2, outage=6, patience=900
)
with tempfile.TemporaryDirectory() as folder:
    report = asyncio.run(run(plan, Path(folder)))
moves = sum(len(seat.acknowledged) for table in report.tables for seat in table.seats)
print(f"{plan.tables} tables, {moves} acknowledged moves, {report.tracebacks} tracebacks")
for blow, times in Counter(blow for blow, _ in report.blows).items():
    print(f"{blow}, {times} times: every table moved within {report.longest_wait(blow):.1f} s")
print(f"Faults: {dict(report.faults()) or 'none'}")
sys.exit(bool(report.faults() or report.tracebacks))
