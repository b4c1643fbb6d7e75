"""The ways to install and deploy it."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from contextlib import ExitStack

import httpx
import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bench import rig
from bench.proxies import Caddy, Nginx
from protocol.api import NewRoom
from protocol.client import Api
from server.web import assets
from tests.conftest import need
from tests.house import play_out


def run(*command, **arguments):
    done = subprocess.run(command, capture_output=True, text=True, **arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


async def play_a_match(url):
    """Returns the invite link."""
    async with Api(url) as api:
        await api.become_guest("Guest")
        invite = await api.host(NewRoom("scopa", 2))
        async with api.join(invite.code) as table:
            await table.start()
            (end,) = await play_out(table)
    assert end.view["winners"]
    return invite.url


@pytest.fixture
def repository(tmp_path):
    """A repository of the files as they are now, committed or not."""
    git, copy = need("git"), tmp_path / "repository"
    shutil.copytree(
        rig.ROOT, copy, ignore=shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache")
    )
    author = (
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Everything")):
        run(git, *command, cwd=copy)
    return copy


@pytest.mark.parametrize("way", ["wheel", "git"])
async def test_an_installed_copy_serves_a_game_from_outside_the_checkout(tmp_path, repository, way):
    source, venv = f"git+file://{repository}", tmp_path / "venv"
    if way == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository)
        (source,) = tmp_path.glob("dist/*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(
        sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--no-deps", source
    )
    shutil.rmtree(repository)
    # The libraries are borrowed. A folder named in a .pth file brings no .pth files of its own.
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    for pattern in ("server/bots/search/weights/*.npz", "client_demo/bundle/*.html"):
        installed = {path.name for path in packages.glob(pattern)}
        assert installed == {path.name for path in rig.ROOT.glob(pattern)} != set()
    with rig.Node(tmp_path / "away", "--bot-delay", "0", program=[venv / "bin/sobremesa"]) as node:
        await play_a_match(node.url)
        with httpx.Client(base_url=node.url) as browser:
            assert f"/static/{assets.manifest().main[0]}" in browser.get("/").text
            for path in (assets.BUNDLE / "static").rglob("*.*"):
                if path.suffix not in (".gz", ".br"):
                    name = path.relative_to(assets.BUNDLE).as_posix()
                    assert browser.get(f"/{name}").content == path.read_bytes(), name


async def test_the_compose_file_is_valid_and_its_commands_serve_a_game(tmp_path):
    plugin = (
        shutil.which("docker")
        and not subprocess.run(["docker", "compose", "version"], capture_output=True).returncode
    )
    compose = ["docker", "compose"] if plugin else [need("docker-compose")]
    described = run(*compose, "--profile", "http", "--profile", "https", "config", cwd=rig.ROOT)
    services = yaml.safe_load(described)["services"]
    assert services["caddy"]["depends_on"] == services["proxy"]["depends_on"]
    # A profile that is named on the command line replaces the one in .env.
    profiles = {name: each["profiles"] for name, each in services.items() if "ports" in each}
    assert profiles == {"proxy": ["http"], "caddy": ["https"]}
    assert "COMPOSE_PROFILES=http" in (rig.ROOT / ".env").read_text().splitlines()
    need("redis-server")
    need("nginx")
    with ExitStack() as stack:
        redis = stack.enter_context(
            rig.Redis(tmp_path / "redis", *services["redis"]["command"][1:])
        )
        nodes = []
        for name in ("node-a", "node-b"):
            flags = [
                word.replace("redis://redis:6379", redis.url) for word in services[name]["command"]
            ]
            nodes.append(rig.Node(tmp_path / name, *flags[1:], "--bot-delay", "0"))
            nodes[-1].environment |= {k: v for k, v in services[name]["environment"].items() if v}
            # Each container has ports of its own, and these two processes do not.
            nodes[-1].environment["SOBREMESA_METRICS_HOST"] = "127.0.0.1"
            nodes[-1].environment["SOBREMESA_METRICS_PORT"] = str(rig.free_port())
            stack.enter_context(nodes[-1])
        proxy = stack.enter_context(Nginx(tmp_path, nodes))
        await play_a_match(proxy.url)
        check = (rig.ROOT / "Dockerfile").read_text().partition("HEALTHCHECK")[2]
        _, *healthcheck = yaml.safe_load(check.partition("CMD ")[2].splitlines()[0])
        run(sys.executable, *healthcheck, env={"SOBREMESA_PORT": str(nodes[0].port)})


async def test_caddy_serves_a_game_over_https_and_outlives_a_node(tmp_path, monkeypatch, redis_url):
    need("caddy")
    flags = ("--redis", redis_url, "--bot-delay", "0")
    with ExitStack() as stack:
        nodes = [stack.enter_context(rig.Node(tmp_path / name, *flags)) for name in "ab"]
        caddy = stack.enter_context(Caddy(tmp_path, nodes))
        monkeypatch.setenv("SSL_CERT_FILE", str(caddy.authority))
        assert (await play_a_match(caddy.url)).startswith(f"{caddy.url}/r/")
        assert httpx.get(f"{caddy.url}/metrics").status_code == 404
        assert "admin" not in (rig.ROOT / "deploy/Caddyfile").read_text()
        run(
            "caddy",
            "reload",
            "--force",
            "--config",
            caddy.settings,
            env=os.environ | caddy.environment,
        )
        plain = httpx.get(f"http://localhost:{caddy.plain_port}")
        assert plain.headers["location"].startswith("https://localhost")
        nodes[0].stop()
        guest = {"url": f"{caddy.url}/api/v1/guests", "json": {"name": "Guest"}}
        rig.wait_until(lambda: all(httpx.post(**guest).is_success for _ in range(4)), "its check")
        await play_a_match(caddy.url)
        nodes[1].stop()
        assert httpx.get(f"{caddy.url}/r/PRIVATE", timeout=30).status_code in (502, 503)
    assert "PRIVATE" not in caddy.log.read_text()


async def test_the_documented_nginx_settings_serve_a_game_over_https(tmp_path, monkeypatch):
    need("nginx")
    certificate, key = tmp_path / "fullchain.pem", tmp_path / "privkey.pem"
    identity = ("-subj", "/CN=loopback", "-addext", "subjectAltName=IP:127.0.0.1")
    files = ("-out", certificate, "-keyout", key)
    run(need("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *identity, *files)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    manual = (rig.ROOT / "docs/deployment.md").read_text()
    listen = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    listen = listen.replace("/certificates/", "")
    with (
        rig.Node(tmp_path, "--bot-delay", "0") as node,
        Nginx(tmp_path, [node], listen) as proxy,
    ):
        url = proxy.url.replace("http:", "https:")
        assert (await play_a_match(url)).startswith(f"{url}/r/")


def test_the_systemd_unit_puts_the_compiled_bots_where_it_may_write(tmp_path, monkeypatch):
    text = (rig.ROOT / "deploy/sobremesa.service").read_text().replace("%C", str(tmp_path))
    for name, value in re.findall(r"^Environment=(\w+)=(.*)", text, re.M):
        monkeypatch.setenv(name, value)
    asked = "from server.bots.search.jit import CACHE; print(CACHE.parent)"
    writable = tmp_path / re.search(r"^CacheDirectory=(.*)", text, re.M)[1]
    assert run(sys.executable, "-c", asked, cwd=rig.ROOT).strip() == str(writable)


def test_the_systemd_unit_is_valid(tmp_path):
    text = (rig.ROOT / "deploy/sobremesa.service").read_text()
    unit = tmp_path / "sobremesa.service"
    unit.write_text(text.replace("/opt/sobremesa/bin/sobremesa", sys.executable))
    checked = subprocess.run(
        [need("systemd-analyze"), "verify", unit], capture_output=True, text=True
    )
    # An unknown key is only a warning, and other units on the machine may have their own.
    assert (checked.returncode, "sobremesa.service" in checked.stderr) == (0, False), checked.stderr


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("platform", ["linux x86_64", "darwin arm64", "darwin x86_64"])
def test_the_lock_file_has_one_allowed_version_of_each_dependency(python, platform):
    system, machine = platform.split()
    environment = {"sys_platform": system, "platform_machine": machine}
    environment |= {"python_version": python, "python_full_version": f"{python}.9"}

    def applying(lines):
        listed = (Requirement(line) for line in lines if not line.startswith("#"))
        return [each for each in listed if not each.marker or each.marker.evaluate(environment)]

    text = (rig.ROOT / "constraints.txt").read_text()
    assert "://" not in text
    pins = applying(text.splitlines())
    project = tomllib.loads((rig.ROOT / "pyproject.toml").read_text())["project"]
    for wanted in applying(project["dependencies"] + project["optional-dependencies"]["dev"]):
        locked = [str(pin.specifier) for pin in pins if pin.name == canonicalize_name(wanted.name)]
        allowed = [pin.removeprefix("==") in wanted.specifier for pin in locked]
        assert allowed == [True], f"{wanted}: run scripts/lock"
