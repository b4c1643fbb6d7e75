"""Everyone who plays one day's challenge meets the same medium, even across an upgrade.

Any change to how medium plays a daily game is a new edition. The editions before it stay, because a
server may be upgraded from any release in the middle of a day.
"""

from server.bots import quick
from server.bots.heuristics import Bot
from server.bots.medium import first_edition

EDITIONS: dict[int, Bot] = {1: first_edition.medium, 2: quick.medium}
FIRST, LATEST = min(EDITIONS), max(EDITIONS)
