"""`serve --share`, with stand-ins. No other program can be found, so no real tunnel opens."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest
import segno

from bench import rig
from protocol.api import NewRoom
from protocol.client import Api
from server.sharing.link import qr_code
from tests.conftest import need
from tests.house import play_out

STAND_IN = Path(__file__).with_name("stand_in.py")
WITH_OUR_OWN_BUNDLE = """
from server import cli
from server.sharing import programs
programs.TAILSCALE_IN_BUNDLE = "./Tailscale"
cli.main()
"""
PROGRAM = (sys.executable, "-c", WITH_OUR_OWN_BUNDLE)


class SharedNode(rig.Node):
    def __init__(self, folder, installed, *flags):
        super().__init__(folder, "--bot-delay", "0", *flags, program=PROGRAM)
        self.tunnel = rig.Process(folder)
        (folder / "port").write_text(str(self.tunnel.port))
        (folder / "bin").mkdir()
        self.environment |= {"PATH": str(folder / "bin"), "NGINX": need("nginx")}
        self.environment["TUNNEL_NAME"] = "another-service"
        for name in installed:
            command = shlex.join(map(str, (sys.executable, STAND_IN, name, folder)))
            (folder / "bin" / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            (folder / "bin" / name).chmod(0o755)

    def announces(self, words):
        rig.wait_until(lambda: words in self.log.read_text() and self.tunnel.answers(), words)

    @property
    def tunnel_process(self):
        return psutil.Process(int((self.folder / "runs").read_text().split()[-1]))


async def invite_from(url):
    async with Api(url) as api:
        await api.become_guest("Ana")
        return (await api.host(NewRoom("scopa", 2))).url


@pytest.mark.parametrize(
    ("installed", "flags", "link", "said"),
    [
        (["tailscale", "cloudflared"], ["--share"], "laptop.tail1234.ts.net", "f/funnel?node=n1"),
        (["cloudflared"], ["--share"], "some-words-1.trycloudflare.com", "address changes"),
        (["other", "tailscale"], ["--share-command", "other {port}"], "other.example", "command"),
    ],
    ids=["Tailscale", "cloudflared", "another"],
)
async def test_friends_play_through_the_tunnel(tmp_path, installed, flags, link, said):
    link = f"https://{link}"
    with SharedNode(tmp_path, installed, *flags) as node, httpx.Client() as browser:
        node.announces(f"Friends anywhere can open {link}\n")
        assert said in node.log.read_text()
        assert qr_code(link, coloured=False) in node.log.read_text()
        assert (await invite_from(node.url)).startswith(f"{link}/r/")
        async with Api(node.tunnel.url) as api:
            await api.become_guest("Ana")
            invite = await api.host(NewRoom("scopa", 2, options={"max_deals": 1}))
            async with api.join(invite.code) as table:
                await table.start()
                assert (await play_out(table))[0].view["winners"]

        def guess(visitor, claimed):
            headers = {"Visitor": visitor, "X-Forwarded-For": claimed, "CF-Connecting-IP": claimed}
            return browser.get(f"{node.tunnel.url}/r/AAAAAAAAA", headers=headers).status_code

        assert 429 in [guess("203.0.113.1", f"198.51.100.{n}") for n in range(40)]
        assert guess("203.0.113.2", "203.0.113.1") == 404

        guests = f"{node.tunnel.url}/api/v1/guests"
        assert browser.post(guests, json={"name": "B"}, headers={"Origin": link}).status_code == 201
        hidden = browser.get(f"{node.tunnel.url}/metrics", headers={"Host": "localhost"})
        local = browser.get(f"{node.url}/metrics", follow_redirects=True)
        assert (hidden.status_code, local.status_code) == (404, 200)
        program = node.tunnel_process
        assert node.stop(signal.SIGINT) == 0
        assert rig.has_ended(program)


async def test_a_stopped_tailscale_gives_way_to_cloudflared_whose_link_waits_until_it_works(
    tmp_path,
):
    (tmp_path / "stopped").touch()
    (tmp_path / "blocked").touch()
    with SharedNode(tmp_path, ["tailscale", "cloudflared"], "--share") as node:
        rig.wait_until(lambda: "Failed to dial" in node.log.read_text(), "cloudflared")
        said = node.log.read_text()
        assert "| Tailscale is stopped." in said
        assert "Cloudflare can read the traffic" in said
        assert "some-words" not in said
        assert "was empty" not in said
        assert (await invite_from(node.url)).startswith(node.url)
        (tmp_path / "blocked").unlink()
        node.announces("can open https://some-words-1.trycloudflare.com\n")


def test_tailscale_is_found_in_its_app_and_is_waited_for_once_friends_have_its_link(tmp_path):
    node = SharedNode(tmp_path, ["tailscale", "cloudflared"], "--share")
    (tmp_path / "bin/tailscale").rename(tmp_path / "Tailscale")
    with node:
        node.announces("can open https://laptop.tail1234.ts.net\n")
        (tmp_path / "stopped").touch()
        node.tunnel_process.kill()
        rig.wait_until(lambda: "Tailscale is stopped" in node.log.read_text(), "another attempt")
        (tmp_path / "stopped").unlink()
        node.announces("The tunnel is back at https://laptop.tail1234.ts.net\n")
    assert "Cloudflare" not in node.log.read_text()


async def test_invites_from_every_worker_follow_a_restarted_tunnel(tmp_path, redis_url):
    flags = ("--share", "--redis", redis_url, "--workers", "2")
    with SharedNode(tmp_path, ["cloudflared"], *flags) as node:
        rig.wait_until(lambda: node.log.read_text().count("node started") == 2, "both workers")
        node.announces("some-words-1")
        node.tunnel_process.kill()
        node.announces("The address has changed. Friends anywhere can open https://some-words-2.")
        workers = [p for p in psutil.Process(node.pid).children() if "-fork" in p.cmdline()[-1]]
        assert len(workers) == 2
        for resting in workers:
            resting.suspend()
            invite = await invite_from(node.url)
            resting.resume()
            assert invite.startswith("https://some-words-2.trycloudflare.com/r/")
    assert "Request failed" in node.log.read_text()
    assert "PRIVATE" not in node.log.read_text()


async def test_a_command_and_its_children_end_even_if_the_server_is_killed(tmp_path):
    flags = ("--share-command", "other {port} & wait", "--public-url", "https://example.org/cards")
    with SharedNode(tmp_path, ["other"], *flags) as node:
        node.announces("can open https://example.org/cards\n")
        assert (await invite_from(node.tunnel.url)).startswith("https://example.org/cards/r/")
        started = psutil.Process(node.pid).children(recursive=True)
        assert node.tunnel_process in started
        node.stop(signal.SIGKILL)
    rig.wait_until(lambda: all(map(rig.has_ended, started)), "the tunnel to end")


async def test_a_tunnel_that_fails_says_why_and_the_server_goes_on(tmp_path):
    flags = ("--share-command", "echo Logged out.; exit 1", "--public-url", "https://example.org")
    with SharedNode(tmp_path, [], *flags) as node:
        rig.wait_until(lambda: "Starting it again in 2 s" in node.log.read_text(), "two attempts")
        assert "| Logged out." in node.log.read_text()
        assert "can open" not in node.log.read_text()
        assert (await invite_from(node.url)).startswith("https://example.org/r/")


def test_nothing_is_shared_without_the_flag(tmp_path):
    with SharedNode(tmp_path, ["tailscale", "cloudflared"]) as node:
        assert psutil.Process(node.pid).children() == []
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize(
    ("flags", "advice"),
    [(["--share"], "Install Tailscale"), (["--share-command", "bore {port}"], "called bore")],
)
def test_without_a_program_it_says_so_in_one_line(tmp_path, flags, advice):
    command = (*PROGRAM, "serve", "--port", "0", "--data", tmp_path, *flags)
    bare = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=bare)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert advice in done.stderr


def test_the_qr_code_draws_the_light_squares_of_the_link():
    link = "https://laptop.tail1234.ts.net"
    rows = qr_code(link, coloured=False).splitlines()
    dark = [[block not in light for block in row] for row in rows for light in ("█▀", "█▄")]
    expected = [[bool(bit) for bit in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    assert dark[: len(expected)] == expected
