"""A kept table's next evening, as it is stored."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from server.stored import StoredStruct


class Plan(StoredStruct, frozen=True, array_like=True):
    at: float
    time_zone: str
    weekly: bool
    first_at: float
    """Each week is counted from this, so that an hour which the clocks skip once is not lost."""
    revision: int
    """The room's version when it was made. A calendar takes the highest for the newest."""
    coming: tuple[str, ...] = ()
    not_coming: tuple[str, ...] = ()
    announced: bool = False

    def first_after(self, time: float) -> float:
        """The first of its weekly evenings that begins after that time."""
        first = datetime.fromtimestamp(self.first_at, ZoneInfo(self.time_zone))
        weeks = max(0, int((time - self.first_at) // timedelta(weeks=1).total_seconds()) - 1)
        while (at := (first + timedelta(weeks=weeks)).timestamp()) <= time:
            weeks += 1
        return at
