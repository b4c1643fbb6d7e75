"""`sobremesa serve`."""

import asyncio
import errno
import gc
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import structlog
from starlette.applications import Starlette

from server import logs, metrics
from server.commands import Failed
from server.networks import EVERY_INTERFACE, LOOPBACK, is_local, network_address, url_of
from server.settings import Settings
from server.sharing.link import SharedLink
from server.sharing.programs import CannotShare, choose_programs
from server.sharing.tunnel import Tunnel
from server.store.base import CannotOpen
from server.store.opening import open_store
from server.web.app import create_app, top_level_paths
from server.web.uvicorn_adapter import run_here, run_workers, server_config

BACKLOG = 4096
YOUNG_OBJECTS = 20_000
SWITCH_SECONDS = 0.001
"""How long SQLite's thread may wait for a busy event loop. Python's default is five times that."""
STORE_RETRY_SECONDS = 1.0

log = structlog.get_logger()


def serve(settings: Settings) -> None:
    _check(settings)
    listeners = [listen(settings.host, settings.port)]
    address, port = listeners[0].getsockname()[:2]
    tunnel = shared_link = None
    if settings.is_shared:
        link = SharedLink()
        tunnel, shared_link = _tunnel(settings, port, link), link.get
        if address not in (LOOPBACK, *EVERY_INTERFACE):  # The tunnel connects by loopback.
            listeners.append(listen(LOOPBACK, port))
    listeners.append(_listen_for_scrapers(settings, port))
    metrics_url = url_of(*listeners[-1].getsockname()[:2])
    logs.configure(settings.log_level)
    asyncio.run(check_store(settings))
    config = server_config(settings, partial(_node, settings, shared_link, metrics_url))
    print(_welcome(settings, port), flush=True)
    with ExitStack() as stack:
        if tunnel:
            stack.enter_context(tunnel)
        if settings.workers == 1:
            run_here(config, listeners)
            return
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="sobremesa-metrics-"))
        os.environ[metrics.SHARED_FOLDER] = folder
        if not run_workers(config, listeners):
            raise Failed("a worker could not start; the log above says why")


def _check(settings: Settings) -> None:
    if settings.workers > 1 and not settings.redis:
        raise Failed("--workers needs --redis: SQLite serves one process")
    # We could not tell whether a proxy had stripped such a prefix.
    if clash := next(
        (p for p in top_level_paths() if f"{settings.path_prefix}/".startswith(f"{p}/")), None
    ):
        raise Failed(f"the path of --public-url cannot start with {clash}, which Sobremesa uses")


def _tunnel(settings: Settings, port: int, link: SharedLink) -> Tunnel:
    try:
        return Tunnel(choose_programs(settings, port), link, settings.path_prefix)
    except CannotShare as error:
        raise Failed(str(error)) from None


def _listen_for_scrapers(settings: Settings, players_port: int) -> socket.socket:
    if settings.metrics_port == players_port:
        raise Failed("--metrics-port must differ from --port, which visitors can reach")
    return listen(settings.metrics_host, settings.metrics_port, "--metrics-port")


def listen(host: str, port: int, flag: str = "--port") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise Failed(f"port {port} is already in use; choose another with {flag}") from None
        cause = os.strerror(number) if number and number > 0 else "no such address"
        raise Failed(f"cannot listen on {host!r}, port {port}: {cause}") from None
    # Connections inherit it. uvloop would set it for them; plain asyncio would not.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def check_store(settings: Settings) -> None:
    try:
        await (await open_store(settings.redis, settings.folder)).close()
    except CannotOpen as error:
        raise Failed(str(error)) from None


def _node(settings: Settings, shared_link: Callable[[], str] | None, metrics_url: str) -> Starlette:
    """Make the application, in each server process."""
    if parent := multiprocessing.parent_process():
        logs.configure(settings.log_level)
        threading.Thread(target=_follow, args=(parent,), daemon=True).start()
        _wait_for_store(settings)
    app = create_app(settings, shared_link=shared_link, metrics_url=metrics_url)
    # Moves make little cyclic garbage, and each collection is a pause for every table.
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    sys.setswitchinterval(SWITCH_SECONDS)
    return app


def _wait_for_store(settings: Settings) -> None:
    """A worker that failed to start, because the store was down, would stop all the others."""
    # There is nothing to drain yet, so a signal may simply end the process.
    handlers = {
        stop: signal.signal(stop, signal.SIG_DFL) for stop in (signal.SIGINT, signal.SIGTERM)
    }
    reported = None
    with ThreadPoolExecutor(1) as thread:  # This thread's event loop is busy calling us.
        while failure := thread.submit(asyncio.run, check_store(settings)).exception():
            if str(failure) != reported:
                reported = str(failure)
                log.error("this worker is waiting for the store", cause=reported)
            time.sleep(STORE_RETRY_SECONDS)
    for stop, handler in handlers.items():
        signal.signal(stop, handler)


def _follow(parent: multiprocessing.process.BaseProcess) -> None:
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def _welcome(settings: Settings, port: int) -> str:
    lines = [f"Sobremesa is at {url_of(settings.host, port)}"]
    if settings.is_shared:
        lines.append("It is being shared: anyone with the public link can reach it until Ctrl-C")
    elif settings.public_url:
        lines.append(f"Invites use {settings.public_url}")
    elif settings.host in EVERY_INTERFACE and (address := network_address()):
        lines.append(f"Friends on your network can open http://{address}:{port}")
    elif settings.host not in EVERY_INTERFACE and is_local(settings.host):
        lines.append("To let in friends on your network, start it with --host 0.0.0.0")
        lines.append("To let in friends anywhere, start it with --share")
    lines.append("Games are kept in " + ("Redis" if settings.redis else str(settings.folder)))
    return "\n".join(lines)
