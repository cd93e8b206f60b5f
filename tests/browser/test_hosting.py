"""The site as others will run it: from a plain file server, and from an installed package."""

import shutil
import sys
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from enigma_site.build import write_files
from tests.support.sites import CALENDAR, NOON, PUBLIC, ROOT, TODAY, built
from tests.support.tools import run, running


def win(page):
    page.open().try_rows("1356", CALENDAR.code(TODAY))
    page.visible("#results")
    return page.text("[data-share-text]").split("\n")[-1]


def test_the_static_build_plays_under_a_sub_path_and_calls_no_function(page, tmp_path):
    write_files(built(replace(PUBLIC, has_function=False)), tmp_path / "enigma")
    asked = []

    class Files(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.host.url = f"http://127.0.0.1:{server.server_port}/enigma/{{}}".format
        assert win(page) == "example.org/enigma"
        page.press("review")
        page.visible("#review-summary")
        page.until(lambda: page.js("return !!navigator.serviceWorker.controller"))
        assert len(page.open("archive/").all("#months a")) == TODAY
        assert page.open("solver/").solver_answer() == (1296, "1122")
        page.cdp("Storage.clearDataForOrigin", origin=page.js("return origin"), storageTypes="all")
        server.shutdown()
    assert [path for path in asked if "api" in path or not path.startswith("/enigma/")] == []


def test_the_function_and_the_pages_agree_under_a_sub_path(page):
    page.host.site, page.host.files = PUBLIC, built(PUBLIC)
    assert win(page) == "example.org/enigma"
    assert page.js("return JSON.parse(enigma.answer.text).number") == TODAY
    page.expected_errors.append("404")
    page.open("no/such/page", ready=False).click("main .button")
    assert page.puzzle() == TODAY


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_installed_package_serves_a_playable_site(page, tmp_path, kind):
    if kind == "git":
        if not (ROOT / ".git").exists():
            pytest.skip("This is not a git checkout")
        source = f"git+{ROOT.as_uri()}"
    else:
        run(sys.executable, "-m", "build", f"--{kind}", "--outdir", tmp_path / "dist", ROOT)
        source = next((tmp_path / "dist").iterdir())
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--quiet", "--no-compile", source)
    with running(
        tmp_path / "venv/bin/enigma", "serve", "--port", "0", "--now", NOON, cwd=tmp_path
    ) as expect:
        origin = expect(r"(http://\S+)/")[1]
        page.host.url = f"{origin}/{{}}".format
        assert win(page) == origin.removeprefix("http://")
        page.until(lambda: page.js("return !!navigator.serviceWorker.controller"))
        page.cdp("Storage.clearDataForOrigin", origin=origin, storageTypes="all")
    shutil.rmtree(tmp_path / "venv")
