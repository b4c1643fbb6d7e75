"""Looking into a data folder, and filling its disk."""

import resource
import subprocess
from contextlib import contextmanager
from pathlib import Path


def files_with(folder, text):
    """Another process reads them, since closing a file here would drop SQLite's locks on it."""
    found = subprocess.run(["grep", "-rlsF", text, folder], capture_output=True, text=True)
    return [Path(line).name for line in found.stdout.splitlines()]


@contextmanager
def files_limited_to(size):
    """Writes past that size fail, as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
