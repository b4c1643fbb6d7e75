"""nginx and Caddy on loopback, with the configurations in deploy/."""

import os
import re
import shutil
import socket
import ssl
from collections.abc import Sequence
from pathlib import Path

from bench.rig import ROOT, Process, free_port


class Nginx(Process):
    """deploy/nginx.conf, with only its addresses changed."""

    def __init__(
        self, folder: Path, nodes: Sequence[Process], listen: str = "listen 8080;"
    ) -> None:
        super().__init__(folder)
        servers = "".join(rf"server 127.0.0.1:{node.port} \1;" for node in nodes)
        text = (ROOT / "deploy/nginx.conf").read_text()
        text = re.sub(r"(?:\s*server node-\w+:8000 ([^;]*);)+", servers, text)
        text = text.replace("listen 8080;", listen.replace("8080", f"127.0.0.1:{self.port}"))
        self.settings = folder / "nginx.conf"
        self.settings.write_text(text.replace("/tmp/", f"{folder}/"))

    def command(self) -> Sequence[str]:
        program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin") or "nginx"
        settings = "daemon off; master_process off;"
        return (program, "-e", "stderr", "-c", str(self.settings), "-g", settings)


class Caddy(Process):
    """deploy/Caddyfile for `localhost`, on loopback, with Caddy's own certificate authority."""

    def __init__(self, folder: Path, nodes: Sequence[Process]) -> None:
        super().__init__(folder)
        self.plain_port = free_port()
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        local = (
            f"admin 127.0.0.1:{free_port()}",
            "local_certs",
            "skip_install_trust",
            "default_bind 127.0.0.1",
            f"http_port {self.plain_port}",
            f"https_port {self.port}",
        )
        text = (ROOT / "deploy/Caddyfile").read_text()
        text = text.replace("\n{\n", "\n".join(("\n{", *local, "")), 1)
        upstreams = " ".join(f"127.0.0.1:{node.port}" for node in nodes)
        self.settings = folder / "Caddyfile"
        self.settings.write_text(text.replace("node-a:8000 node-b:8000", upstreams))
        self.environment = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        self.environment["SOBREMESA_DOMAIN"] = "localhost"

    @property
    def url(self) -> str:
        return f"https://localhost:{self.port}"

    def command(self) -> Sequence[str]:
        return ("caddy", "run", "--config", str(self.settings))

    def answers(self) -> bool:
        trust = ssl.create_default_context(cafile=self.authority)
        with (
            socket.create_connection(("127.0.0.1", self.port), 1) as probe,
            trust.wrap_socket(probe, server_hostname="localhost"),
        ):
            return True
