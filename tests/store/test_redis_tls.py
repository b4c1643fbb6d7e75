"""Certificates hold names, while Sentinel and a cluster give their masters by address."""

import subprocess
from types import SimpleNamespace

import pytest

from bench import rig
from server.store.base import CannotOpen
from server.store.opening import open_store
from tests.conftest import need
from tests.store.test_cluster import listening_store
from tests.store.test_redis_client import user, works


@pytest.fixture
def certified(tmp_path):
    """Gives a port, and the flags that serve TLS on it for that name. All are in `trusted.pem`."""

    def flags(name):
        port = rig.free_port()
        key, certificate = tmp_path / f"{port}.key", tmp_path / f"{port}.pem"
        request = ("req", "-x509", "-nodes", "-newkey", "ed25519")
        subject = ("-subj", f"/CN={port}", "-addext", f"subjectAltName={name}")
        files = ("-keyout", key, "-out", certificate)
        subprocess.run((need("openssl"), *request, *subject, *files), check=True)
        with (tmp_path / "trusted.pem").open("a") as trusted:
            trusted.write(certificate.read_text())
        return port, (
            *("--tls-port", str(port), "--tls-auth-clients", "no"),
            *("--tls-key-file", str(key), "--tls-cert-file", str(certificate)),
            *("--tls-ca-cert-file", str(tmp_path / "trusted.pem")),
        )

    return flags


@pytest.mark.parametrize("name", ["DNS:localhost", "IP:127.0.0.1", "DNS:other.invalid"])
async def test_a_master_must_be_certified_for_its_address_or_a_name_in_the_url(
    certified, tmp_path, name
):
    (master_port, master_flags), (port, flags) = certified(name), certified("DNS:localhost")
    sentinel = rig.Sentinel(tmp_path / "sentinel", SimpleNamespace(port=master_port))
    sentinel.flags += (*flags, "--tls-replication", "yes")
    with rig.Redis(tmp_path / "master", *master_flags) as master, sentinel:
        user(master, "&* +@all")
        sentinel.ask("ACL", "SETUSER", "asker", "on", ">other", "+sentinel")
        url = (
            f"rediss+sentinel://cards:secret@localhost:{port}/cards"
            f"?ssl_ca_certs={tmp_path}/trusted.pem&sentinel_username=asker&sentinel_password=other"
        )
        if "invalid" in name:
            with pytest.raises(CannotOpen, match="certificate is not valid for 'localhost'"):
                await open_store(url, None)
            return
        async with listening_store(url, None):
            assert await works(url, None)
        with pytest.raises(CannotOpen, match="invalid username-password") as refusal:
            await open_store(f"{url}-wrong", None)
        assert "other-wrong" not in str(refusal.value)


async def test_so_must_the_masters_of_a_cluster(certified, tmp_path):
    port, flags = certified("DNS:localhost")
    announced = ("--tls-cluster", "yes", "--cluster-announce-ip", "127.0.0.1")
    with rig.Cluster(tmp_path, *flags, *announced, masters=1):
        assert await works(f"rediss://localhost:{port}?ssl_ca_certs={tmp_path}/trusted.pem", None)
