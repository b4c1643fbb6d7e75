"""The browser client's page and files, as the server sends them."""

import json
import re
import subprocess

from bench.rig import ROOT
from server.web import assets, pages
from server.web.assets import FOLDER
from tests.conftest import need

CHANGED_BY_SERVING = """
const { transformSync } = require("esbuild");
const files = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const meaning = (text, loader) => transformSync(text, { loader, minifyWhitespace: true }).code;
for (const [name, written, served] of files) {
  const loader = name.split(".").at(-1);
  if (meaning(written, loader) !== meaning(served, loader)) console.log(name);
}
"""


def test_the_server_and_the_client_have_the_same_routes():
    source = (FOLDER / "routes.js").read_text()
    served = {re.sub(r"{\w+}", "*", path): module for path, module in pages.PAGES.items()}
    drawn = dict(re.findall(r'"(/[^"]*)": .*import\("\./(.+?)"\)', source))
    assert drawn == served | {"/r/*": pages.ROOM_MODULE}


def test_leaving_out_comments_changes_no_script_or_style_and_moves_no_line():
    paths = [*FOLDER.rglob("*.js"), *FOLDER.rglob("*.css")]
    written = {path.relative_to(FOLDER).as_posix(): path.read_text() for path in paths}
    files = [(name, text, assets.find(name).plain.decode()) for name, text in written.items()]
    assert [name for name, text, sent in files if text.count("\n") != sent.count("\n")] == []
    assert "@param" in written["router.js"]
    assert b"@param" not in assets.find("router.js").plain
    command = [need("node"), "--input-type=commonjs", "-e", CHANGED_BY_SERVING]
    done = subprocess.run(
        command, input=json.dumps(files), capture_output=True, text=True, cwd=ROOT
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


async def test_a_page_names_its_own_modules_in_advance_and_no_other_pages(small_house):
    async def preloads(path):
        page = (await small_house.http("GET", path)).text
        return set(re.findall(r'modulepreload" href="/static/([^"]+)', page))

    home, admin = await preloads("/"), await preloads("/admin")
    assert {"main.js", "vendor/preact.js", "pages/home.js", "site/page.js"} <= home
    assert [name for name in home if "admin" in name or "cards/decks/" in name] == []
    assert "pages/admin.js" in admin


async def test_every_stylesheet_is_in_the_one_that_the_page_links(small_house):
    joined = (await small_house.http("GET", "/static/styles/all.css")).content
    assert joined.startswith(assets.find("styles/base.css").plain)
    for path in (FOLDER / "styles").iterdir():
        assert assets.find(f"styles/{path.name}").plain in joined


async def test_a_file_is_not_sent_again_and_only_the_clients_files_are_sent(small_house):
    tag = (await small_house.http("GET", "/static/main.js")).headers["etag"]
    again = await small_house.http("GET", "/static/main.js", headers={"If-None-Match": tag})
    assert again.status_code == 304
    for name in ("index.html", "types.d.ts", "%2e%2e/__init__.py", "locales/de.json"):
        assert (await small_house.http("GET", f"/static/{name}")).status_code == 404
