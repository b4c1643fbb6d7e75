"""Stands in for a tunnel program: prints what it prints, and runs a local proxy like its own.

Usage: stand_in.py NAME FOLDER ARGUMENTS... The proxy is nginx, on the port in FOLDER/port. It takes
a visitor's address from the header Visitor, since every test connects from loopback.
The file FOLDER/stopped stops Tailscale, and FOLDER/blocked keeps cloudflared from connecting.
"""

import os
import sys
import time
from pathlib import Path

CLOUDFLARED = """\
2030-03-14T12:00:00Z ERR Configuration file /dev/null was empty
2030-03-14T12:00:00Z INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)
2030-03-14T12:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
2030-03-14T12:00:00Z ERR failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF
2030-03-14T12:00:01Z INF +----------------------------------------------+
2030-03-14T12:00:01Z INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
2030-03-14T12:00:01Z INF |  https://some-words-{run}.trycloudflare.com      |
2030-03-14T12:00:01Z INF +----------------------------------------------+
2030-03-14T12:00:01Z ERR Failed to dial a quic connection
"""  # noqa: E501
REGISTERED = """\
2030-03-14T12:00:02Z INF Registered tunnel connection connIndex=0 protocol=http2
2030-03-14T12:00:02Z ERR Request failed dest=https://some-words.trycloudflare.com/r/PRIVATE
"""
TAILSCALE = """\
Funnel is not enabled on your tailnet.
To enable, visit:

         https://login.tailscale.com/f/funnel?node=n1

Available on the internet:

https://laptop.tail1234.ts.net/
|-- proxy http://127.0.0.1:{port}

Press Ctrl+C to exit.
"""
OTHER = "Forwarding from \x1b[32mhttps://other.example\x1b[0m. See https://other.example/help\n"

NGINX = """
daemon off; master_process off; pid {folder}/pid; error_log stderr crit; events {{}}
http {{
    access_log off; client_body_temp_path {folder}/body; proxy_temp_path {folder}/proxy;
    fastcgi_temp_path {folder}/f; uwsgi_temp_path {folder}/u; scgi_temp_path {folder}/s;
    server {{
        listen 127.0.0.1:{listen};
        location / {{
            proxy_pass http://127.0.0.1:{port};
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header X-Forwarded-Proto https;
            proxy_set_header X-Forwarded-For {forwarded_for};
        }}
    }}
}}
"""
REPLACED, APPENDED = "$http_visitor", "$http_x_forwarded_for,$http_visitor"


def main(name, folder, *arguments):
    port = arguments[-1].rpartition(":")[2]
    expected, printed, stream, forwarded_for = {
        "tailscale": (f"funnel {port}", TAILSCALE, sys.stdout, REPLACED),
        "cloudflared": (
            f"tunnel --no-autoupdate --config /dev/null --protocol auto --url http://127.0.0.1:{port}",
            CLOUDFLARED,
            sys.stderr,
            APPENDED,
        ),
        "other": (port, OTHER, sys.stdout, APPENDED),
    }[name]
    assert " ".join(arguments) == expected
    if name == "tailscale":
        assert os.environ["TAILSCALE_BE_CLI"] == "1"
        if Path(folder, "stopped").exists():
            sys.exit("Tailscale is stopped.")
    with Path(folder, "runs").open("a+") as runs:
        print(os.getpid(), file=runs)
        runs.seek(0)
        print(printed.format(port=port, run=len(runs.readlines())), file=stream, flush=True)
    if name == "cloudflared":
        assert "TUNNEL_NAME" not in os.environ
        while Path(folder, "blocked").exists():
            time.sleep(0.01)
        print(REGISTERED, file=stream, flush=True)
    listen, config = Path(folder, "port").read_text(), Path(folder, "nginx.conf")
    config.write_text(
        NGINX.format(folder=folder, listen=listen, port=port, forwarded_for=forwarded_for)
    )
    nginx = os.environ["NGINX"]
    os.execv(nginx, [nginx, "-e", "stderr", "-c", str(config)])


if __name__ == "__main__":
    main(*sys.argv[1:])
