"""Keeps a tunnel program running, and tells the terminal and the workers its link."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from typing import IO, Self
from urllib.parse import urlsplit

from protocol.text import tidy
from server.sharing import watchdog
from server.sharing.link import LONGEST_LINK, SharedLink, qr_code
from server.sharing.programs import TunnelProgram

FIRST_PAUSE, LONGEST_PAUSE = 1.0, 60.0
LONGEST_LINE = 4096
LINES_KEPT = 8
SETTLE_SECONDS = 2.0
"""A command whose link we were told is taken to work once it has run for this long."""

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_PRIVATE_PATH = re.compile(r"/(r|m|ws/v1|api/v1)/\S+")


class Tunnel:
    """Use it with `with`. It works in threads, beside the server or the workers' supervisor."""

    def __init__(self, programs: list[TunnelProgram], link: SharedLink, path_prefix: str) -> None:
        self._programs = programs
        self._explained: set[str] = set()
        self._link = link
        self._path_prefix = path_prefix
        self._last_link: str | None = None
        self._unshown: deque[str] = deque(maxlen=LINES_KEPT)
        self._closing = threading.Event()
        self._lifeline, self._our_end = os.pipe()
        self._keeper = threading.Thread(target=self._keep_open, name="tunnel", daemon=True)

    def __enter__(self) -> Self:
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        os.close(self._our_end)
        self._keeper.join()
        os.close(self._lifeline)

    def _keep_open(self) -> None:
        pause = FIRST_PAUSE
        while not self._closing.is_set():
            started = time.monotonic()
            self._run_first_that_works()
            if self._closing.is_set():
                return
            if time.monotonic() - started > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            _say(f"The tunnel has stopped. Starting it again in {pause:.0f} s.")
            self._closing.wait(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    def _run_first_that_works(self) -> None:
        for program in self._programs:
            if program is not self._programs[0]:
                _say("That gave no link. Trying another program.")
            if program.explanation not in self._explained:
                self._explained.add(program.explanation)
                _say(program.explanation)
            try:
                self._run(program)
            except OSError as error:
                self._unshown.append(f"cannot start it: {error.strerror}")
            self._link.set("")
            if self._closing.is_set():
                return
            while self._unshown:
                _say(f"  | {self._unshown.popleft()}")
            if self._last_link:
                # Friends have its link, and are known as guests only at that address.
                self._programs = [program]
                return

    def _run(self, program: TunnelProgram) -> None:
        process = subprocess.Popen(
            (sys.executable, "-I", "-S", watchdog.__file__, *program.command),
            stdin=self._lifeline,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=program.environment,
            start_new_session=True,
        )
        reader = threading.Thread(target=self._read, args=(program, process.stdout), daemon=True)
        reader.start()
        if program.known_link:
            try:
                process.wait(SETTLE_SECONDS)
            except subprocess.TimeoutExpired:
                self._announce(program.known_link.rstrip("/"))
        process.wait()
        with suppress(OSError):  # Something is left only if the watchdog itself was killed.
            os.killpg(process.pid, signal.SIGKILL)
        reader.join(watchdog.GRACE_SECONDS)

    def _read(self, program: TunnelProgram, output: IO[bytes]) -> None:
        link = None
        with output:
            while raw := output.readline(LONGEST_LINE):
                line = tidy(_COLOUR.sub("", raw.decode(errors="replace"))).strip()
                if not line:
                    continue
                # A tunnel may log the paths of requests, which hold room codes.
                harmless = _PRIVATE_PATH.sub(r"/\1/...", line)
                if self._link.get():
                    self._unshown.append(harmless)
                    continue
                found = self._link_in(program, line)
                link = link or found
                if link and program.ready_words in line:
                    self._announce(link)
                elif found:
                    continue  # It does not work yet.
                elif program.worth_showing.search(line):
                    _say(f"  | {harmless}")
                else:
                    self._unshown.append(harmless)

    def _link_in(self, program: TunnelProgram, line: str) -> str | None:
        if not program.known_link and (found := program.link_pattern.search(line)):
            link = found[0].rstrip("/") + self._path_prefix
            with suppress(ValueError):
                if urlsplit(link).hostname and len(link.encode()) <= LONGEST_LINK:
                    return link
        return None

    def _announce(self, link: str) -> None:
        self._link.set(link)
        self._unshown.clear()
        if link == self._last_link:
            _say(f"The tunnel is back at {link}")
            return
        news = "The address has changed. " if self._last_link else ""
        code = qr_code(link, coloured=sys.stdout.isatty())
        _say(f"\n{code}\n\n{news}Friends anywhere can open {link}")
        self._last_link = link


def _say(text: str) -> None:
    with suppress(OSError):  # A terminal that has gone must not take the tunnel with it.
        print(f"{text}\n", end="", flush=True)  # One write, so that no log line lands inside it.
