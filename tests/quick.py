"""The plugin of `scripts/test --quick`: no test that needs a browser, a proxy or the search."""

import inspect
import re

SLOW_FIXTURES = {"chromium", "compiled"}
SLOW_FILES = (
    "tests/browser/test_other_browsers.py",
    "tests/sharing/test_tunnel.py",
    "tests/test_faults.py",
    "tests/test_packaging.py",
    "tests/web/test_affinity.py",
)
NEEDS_A_PROXY = re.compile(r'need\("(nginx|caddy)"\)')


def is_slow(test):
    return bool(
        SLOW_FIXTURES.intersection(test.fixturenames)
        or test.nodeid.startswith(SLOW_FILES)
        or NEEDS_A_PROXY.search(inspect.getsource(test.function))
    )


def pytest_collection_modifyitems(config, items):
    slow = set(filter(is_slow, items))
    config.hook.pytest_deselected(items=list(slow))
    items[:] = [test for test in items if test not in slow]
