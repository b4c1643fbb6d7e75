"""How much one address, player or socket may ask of one process. docs/limits.md has the table."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Network, ip_address

from protocol.errors import Code, Refusal
from server.clock import Clock
from server.web.token_bucket import TokenBucket

KEYS_REMEMBERED = 50_000


class Rate:
    """A token bucket for each key."""

    def __init__(self, limits: "Limits", what: str, burst: int, per_minute: float) -> None:
        self._limits, self._what, self._burst, self._rate = limits, what, burst, per_minute / 60
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def _of(self, key: str) -> TokenBucket:
        if key not in self._buckets:
            self._buckets[key] = TokenBucket(self._burst, self._rate, self._limits.clock.now())
            if len(self._buckets) > KEYS_REMEMBERED:
                self._buckets.popitem(last=False)
        self._buckets.move_to_end(key)
        return self._buckets[key]

    def spend(self, key: str, cost: float = 1) -> None:
        """With a cost of 0, only checks that something is left."""
        if not self._limits.enabled:
            return
        bucket, now = self._of(key), self._limits.clock.now()
        if bucket.left(now) < 1 or not bucket.spend(now, cost):
            raise Refusal(Code.RATE_LIMITED, f"too many {self._what}; wait a little")

    def charge(self, key: str, cost: float) -> None:
        """For a cost that is known only afterwards. A debt holds up the next `spend`."""
        if self._limits.enabled:
            self._of(key).charge(self._limits.clock.now(), cost)


class Quota:
    """A number held at one time, for each key."""

    def __init__(self, limits: "Limits", what: str, most: int) -> None:
        self._limits, self._what, self._most = limits, what, most
        self._held: Counter[str] = Counter()

    @contextmanager
    def hold(self, key: str) -> Iterator[None]:
        if self._limits.enabled and self._held[key] >= self._most:
            raise Refusal(Code.RATE_LIMITED, f"too many {self._what}: the most is {self._most}")
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


class Limits:
    def __init__(self, clock: Clock, enabled: bool) -> None:
        self.clock = clock
        self.enabled = enabled
        self.requests = Rate(self, "requests from this address", 1000, 3000)
        self.guests = Rate(self, "new guests from this address", 200, 6)
        self.rooms_by_address = Rate(self, "new rooms from this address", 100, 6)
        self.rooms_by_player = Rate(self, "new rooms", 30, 2)
        self.wrong_codes = Rate(self, "wrong room codes", 30, 6)
        self.recoveries = Rate(self, "wrong recovery codes", 10, 1)
        self.wrong_admin_tokens = Rate(self, "wrong admin tokens", 10, 1)
        self.profile_changes = Rate(self, "changes to your profile", 30, 6)
        self.push_changes = Rate(self, "changes to your push settings", 60, 20)
        self.tournament_changes = Rate(self, "changes to tournaments", 200, 30)
        self.reports_by_address = Rate(self, "reports from this address", 30, 1)
        self.reports_by_player = Rate(self, "reports", 10, 0.2)
        self.pictures = Rate(self, "QR codes", 60, 30)
        self.reviews_by_address = Rate(self, "reviews from this address", 120, 30)
        self.reviews_by_player = Rate(self, "reviews", 30, 10)
        self.messages_by_player = Rate(self, "messages", 200, 30 * 60)
        self.messages_by_address = Rate(self, "messages from this address", 3000, 300 * 60)
        self.states_by_player = Rate(self, "changes to a crowded room", 5000, 300 * 60)
        self.states_by_address = Rate(self, "changes from this address", 30_000, 2000 * 60)
        self.sockets_by_address = Quota(self, "sockets from this address", 500)
        self.sockets_by_player = Quota(self, "sockets for one player", 20)


def household(address: str) -> str:
    """The key for an address. One home has a whole /64 of IPv6 addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:  # A header may hold anything, and keys are kept.
        return "unknown"
    if isinstance(parsed, IPv4Address):
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
