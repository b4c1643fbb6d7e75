"""Everything under /api/v1."""

from server.web.routes import (
    admin,
    calendar,
    catching_up,
    coaching,
    daily,
    devices,
    guests,
    matches,
    progress,
    push,
    reports,
    rooms,
    scores,
    tournaments,
)

ENDPOINTS = (
    *devices.ENDPOINTS,
    *guests.ENDPOINTS,
    *rooms.ENDPOINTS,
    *daily.ENDPOINTS,
    *matches.ENDPOINTS,
    *coaching.ENDPOINTS,
    *scores.ENDPOINTS,
    *progress.ENDPOINTS,
    *catching_up.ENDPOINTS,
    *calendar.ENDPOINTS,
    *push.ENDPOINTS,
    *tournaments.ENDPOINTS,
    *reports.ENDPOINTS,
    *admin.ENDPOINTS,
)
