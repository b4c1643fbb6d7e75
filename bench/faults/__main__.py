"""The long run: python -m bench.faults [SEED [BLOWS]] [--cluster]"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from bench.faults import endings
from bench.faults.blows import BLOWS
from bench.faults.harness import Plan, run

parser = argparse.ArgumentParser(description="Breaks servers while tables play on them.")
parser.add_argument("seed", type=int, nargs="?", default=0)
parser.add_argument("blows", type=int, nargs="?", default=200)
parser.add_argument("--tables", type=int, default=30)
parser.add_argument("--cluster", action="store_true", help="a Redis Cluster instead of Sentinel")
parser.add_argument("--url-options", default="", help="min_replicas=0 shows what waiting prevents")
parser.add_argument("--endings", type=int, default=16, help="matches whose node dies as they end")
options = parser.parse_args()

plan = Plan(
    options.seed,
    tables=options.tables,
    thinking=0.25,
    outage=0.3,
    blows=list(islice(cycle(BLOWS), options.blows)),
    club=True,
    cluster=options.cluster,
    url_options=options.url_options,
)
folder, began = Path(tempfile.mkdtemp(prefix="sobremesa-faults-")), time.monotonic()
print(f"The servers' logs are in {folder}, which is kept if the run fails.", flush=True)
report = asyncio.run(run(plan, folder))

matches = [match for table in report.tables for match in table.matches()]
kinds = Counter(type(sent.command).__name__ for t in report.tables for sent in t.commands())
kinds["Ban"] = sum(len(table.bans) for table in report.tables)
print(f"{len(report.blows)} blows in {time.monotonic() - began:.0f} s, at {plan.tables} tables")
print(f"{len(matches)} matches, of which {sum(match.rated for match in matches)} were rated")
print("Acknowledged:", ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common()))
print("\n| Blow | Times | Longest wait for an ack: median | Worst |\n|---|---|---|---|")
for blow in BLOWS:
    if waits := report.longest_waits(blow):
        print(f"| {blow} | {len(waits)} | {median(waits):.1f} s | {max(waits):.1f} s |")
ended = asyncio.run(endings.run(folder / "endings", range(options.endings)))
print(f"\n{len(ended)} more matches lost their node as they ended")
faults = report.faults() + endings.faults_in(ended)
print(f"Tracebacks: {report.tracebacks}. Faults: {dict(faults) or 'none'}")
if faults or report.tracebacks:
    sys.exit(1)
shutil.rmtree(folder)
