"""These only read addresses. Nothing is sent to any of them."""

import pytest

from protocol.errors import Refusal
from server.push.hosts import PushHosts

HOSTS = PushHosts("127.0.0.1:9000, Push.example.org,[::1]:9001,other.example:8443")


@pytest.mark.parametrize(
    "origin",
    [
        "https://fcm.googleapis.com",
        "https://updates.push.services.mozilla.com",
        "https://web.push.apple.com",
        "https://wns2-par02p.notify.windows.com",
        "https://push.example.org",
        "https://other.example:8443",
        "http://127.0.0.1:9000",
        "http://[::1]:9001",
    ],
)
def test_the_browsers_services_and_the_listed_hosts_are_allowed(origin):
    assert HOSTS.destination(f"{origin}/w/a:b-c_d?token=A%2b=").origin == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "http://push.example.org/x",
        "http://other.example:8443/x",
        "https://other.example/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org\\@fcm.googleapis.com/x",
        "https://example.org#.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://storage.googleapis.com/x",
        "https://fcm.googleapis.com/x\n",
        "https://fcm.googleapis.com/" + "x" * 3000,
        "http://127.0.0.1:9002/x",
        "http://localhost:9000/x",
        "",
    ],
    ids=lambda endpoint: endpoint[:50],
)
def test_no_other_address_is(endpoint):
    with pytest.raises(Refusal, match="`endpoint`"):
        HOSTS.destination(endpoint)


@pytest.mark.parametrize("listed", ["https://push.example.org", "a/b", "*", "host:70000"])
def test_a_list_of_anything_but_hosts_is_refused(listed):
    with pytest.raises(ValueError, match="not a host"):
        PushHosts(listed)
