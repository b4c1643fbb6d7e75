from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from server.durations import HOUR, MINUTE
from server.push.quiet_hours import QuietHours

CLOCK_CHANGES = [datetime(2030, *day, 1, tzinfo=UTC).timestamp() for day in ((3, 31), (10, 27))]
HOURS = st.builds(time, st.sampled_from([0, 2, 3, 8, 22]), st.sampled_from([0, 30]))


@given(HOURS, HOURS, st.sampled_from(CLOCK_CHANGES), st.integers(-40, 40))
def test_a_message_is_held_in_quiet_hours_only_and_for_a_day_at_most(start, end, change, quarters):
    now = change + quarters * 15 * MINUTE
    local = datetime.fromtimestamp(now, ZoneInfo("Europe/Rome")).time()
    is_quiet = start <= local < end if start <= end else not end <= local < start
    allowed = QuietHours(start, end).next_allowed(now, "Europe/Rome")
    assert (allowed > now) == is_quiet
    assert now <= allowed <= now + 25 * HOUR
    if is_quiet:  # An end that the clocks skip comes an hour later.
        then = datetime.fromtimestamp(allowed, ZoneInfo("Europe/Rome")).time()
        assert then in (end, end.replace(hour=3) if end.hour == 2 else end)
