"""The hours of each day in which a device is told nothing."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from server.stored import StoredStruct


class QuietHours(StoredStruct, frozen=True):
    start: time
    end: time

    def next_allowed(self, now: float, time_zone: str) -> float:
        """Now or, if they have begun, when they end."""
        local = datetime.fromtimestamp(now, ZoneInfo(time_zone))
        begun, ended = local.time() >= self.start, local.time() >= self.end
        if not (begun and not ended if self.start <= self.end else begun or not ended):
            return now
        day = local.date() + timedelta(days=ended)
        # When the clocks go back an hour comes twice, and the first may be over already.
        ends = (datetime.combine(day, self.end.replace(fold=n), local.tzinfo) for n in (0, 1))
        return next((at for end in ends if (at := end.timestamp()) > now), now)
