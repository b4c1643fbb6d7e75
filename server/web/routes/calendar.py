"""A kept table's plan, for people's calendars."""

import hashlib
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from protocol.errors import Code, Refusal
from server.rooms.machine.gathering import EVENING_LASTS
from server.web.downloads import Download
from server.web.endpoints import Call, Endpoint
from server.web.routes.scores import members_room

YEARS_OF_CLOCK_CHANGES = 10
COST = 20
"""In requests, since a zone's clock changes are worked out afresh."""


async def calendar(call: Call) -> Download:
    """The table's next evening as iCalendar, in the zone whose hour it keeps."""
    room = await members_room(call)
    if (plan := room.plan) is None:
        raise Refusal(Code.NOT_FOUND, "this table has no evening planned")
    call.services.limits.requests.spend(call.address, COST)
    start, link = (
        datetime.fromtimestamp(round(plan.first_at), ZoneInfo(plan.time_zone)),
        call.link(f"/r/{room.code}"),
    )
    event = Event()
    # One id for the table, so that a new plan replaces the old one in a calendar.
    event.add("uid", hashlib.sha256(f"calendar {room.code}".encode()).hexdigest()[:32])
    event.add("sequence", plan.revision)
    event.add("dtstamp", datetime.fromtimestamp(call.services.clock.now(), UTC))
    event.add("dtstart", start)
    event.add("duration", timedelta(seconds=EVENING_LASTS))
    event.add("summary", room.settings.name)
    event.add("description", link)
    event.add("url", link)
    if plan.weekly:
        event.add("rrule", {"freq": "weekly"})
    document = Calendar()
    document.add("prodid", "-//Sobremesa//Evenings//EN")
    document.add("version", "2.0")
    document.add_component(event)
    years = YEARS_OF_CLOCK_CHANGES if plan.weekly else 1
    document.add_missing_timezones(
        start.date() - timedelta(days=2), start.date() + timedelta(days=366 * years)
    )
    return Download("sobremesa.ics", "text/calendar", document.to_ical())


ENDPOINTS = (Endpoint("GET", "/rooms/{code}/calendar.ics", calendar, token="needed"),)
