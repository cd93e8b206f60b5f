"""The site as others will run it: from a plain file server, and from an installed package."""

import json
import os
import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distributions
from pathlib import Path

import pytest
import yaml

from brython_app.rules.calendar import Calendar
from enigma_site.builder.files import files_in
from enigma_site.builder.site_settings import Site
from enigma_site.cli import main
from tests.support.folders import build_in, lay
from tests.support.releases import go_offline, wait_until_installed
from tests.support.sites import CALENDAR, NOON, PUBLIC, ROOT, SITE, STOCK, TODAY, built, digests
from tests.support.tools import environment, fetch, run, running, wheel_of

pytestmark = pytest.mark.offline


def win(page):
    page.open().try_rows("1356", CALENDAR.code(TODAY))
    page.visible("#results")
    return page.text("[data-share-text]").split("\n")[-1]


CLUB = {
    "content/CNAME": "example.org",
    "content/us.svg": (ROOT / "theme/art/icon.svg").read_text(),
    "content/club/scores.md": "Title: Scores\nMenu: Our club's scores\n\n![Us](../us.svg)\n\n"
    + "".join(f"|{cell}" * 8 + "|\n" for cell in ("Wednesdays", ":-:", "1")),
    "theme/styles/white.css": ":root { --page: white; --accent: navy }",
    **{f"content/{n}.md": f"Title: Another page {n}\nMenu: yes" for n in range(5)},
}
BOX = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
STYLE = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"


def check_what_the_club_added(page):
    page.resize(900, 700).open("?n=1")
    assert page.js(BOX, "[data-action=try]")["bottom"] <= 700
    page.phone().click(".menu-button")
    page.click("#menu a[href*=scores]")
    page.until(lambda: page.js("return document.querySelector('main img').naturalWidth"))
    assert page.js("return document.documentElement.scrollWidth") == 360
    assert page.js(BOX, "table")["width"] > 360
    assert page.js(STYLE, "td", "textAlign") == "center"
    for scheme in ("dark", "light"):
        page.media(**{"prefers-color-scheme": scheme})
        is_white = page.js(STYLE, "body", "backgroundColor") == "rgb(255, 255, 255)"
        assert is_white == (scheme == "light")


def test_a_new_site_plays_on_a_file_server_under_a_sub_path(page, tmp_path):
    assert main(["init", str(tmp_path / "club")]) == 0
    with (tmp_path / "club/pelicanconf.py").open("a") as settings:
        print(f"ENIGMA_LAUNCH, ENIGMA_SEED = {SITE.launch!r}, {SITE.phrase!r}", file=settings)
        print("STATIC_PATHS = ['CNAME']", file=settings)
    build_in(
        lay(tmp_path / "club", CLUB),
        "--output",
        "../enigma",
        "--site-url",
        PUBLIC.url,
        "--new-calendar",
    )
    assert (tmp_path / "enigma/CNAME").read_text() == "example.org"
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
        check_what_the_club_added(page)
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


@pytest.mark.parametrize(
    ("path", "language"), [("es/no/hay", "es"), ("de/nichts/", "de"), ("essay/", "en")]
)
def test_a_wrong_address_keeps_its_language_where_only_the_roots_404_is_served(
    page, path, language
):
    page.host.site, page.host.files = STOCK, built(STOCK)
    page.host.answer_with(path, "404 Not Found", page.host.files["404.html"].decode())
    page.expected_errors.append("404")
    page.phone().open(path, ready=False).visible(f"html[lang={language}] h1")
    assert page.driver.current_url == page.host.url(path)
    page.click(".menu-button")
    page.click("#menu a[href*=archive]")
    page.wait_for(f"html[lang={language}][data-ready]")


NAME = "Tom & <b>Jo</b>"
OWN = Site("https://example.org/club", "2026-12-01", "our own", name=NAME)
ON_GITHUB = "https://jo.github.io/club"
ASK_THE_FUNCTION = """import runpy, sys
app = runpy.run_path(sys.argv[1])["app"]
asked = {"REQUEST_METHOD": "GET", "PATH_INFO": "/club/api/puzzles/1"}
print(app(asked, lambda *_: None)[0].decode())"""


def start_own_site(enigma, folder):
    run(enigma, "init", folder, "--host", "github")
    with (folder / "pelicanconf.py").open("a") as settings:
        for name in ("SITENAME", "SITEURL", "ENIGMA_LAUNCH", "ENIGMA_SEED"):
            print(f"{name} = {OWN.as_settings()[name]!r}", file=settings)
    (folder / "content/imprint.md").write_text("Title: Imprint\n\n![Us](us.svg)")
    shutil.copy(ROOT / "theme/art/icon.svg", folder / "content/us.svg")
    lay(folder, {"content/.well-known/security.txt": "Contact: us"})


def built_by_the_workflow(folder, tools, env):
    """Run the workflow's commands in a new clone, and return the files that it would upload.

    The Python is the one that has Enigma's dependencies already, and the cache is the tests' own.
    """
    git, clone = ("git", "-c", "user.name=A", "-c", "user.email=a@example.org"), tools / "clone"
    for command in (("init",), ("add", "."), ("commit", "-m", "Start"), ("clone", ".", clone)):
        run(*git, *command, cwd=folder)
    assert not (clone / "build").exists()
    pip = f'#!/bin/sh\nexec {sys.executable} -m pip --python {tools / "python"} "$@"'
    (lay(tools, {"pip": pip}) / "pip").chmod(0o755)
    run(tools / "pip", "uninstall", "--yes", "enigma-site")
    env = env | {"PATH": f"{tools}{os.pathsep}{env['PATH']}", "GITHUB_ACTIONS": "true"}
    env |= {"PIP_NO_INDEX": "1"}
    workflow = (clone / ".github/workflows/publish.yml").read_text()
    workflow = workflow.replace("${{ steps.pages.outputs.base_url }}", ON_GITHUB)
    *steps, upload = yaml.safe_load(workflow)["jobs"]["build"]["steps"]
    for step in steps:
        if step.get("uses", "").startswith("actions/cache"):
            lay(clone, {step["with"]["path"]: Path(env["ENIGMA_CACHE"]).resolve()})
        elif "run" in step:
            run("bash", "-e", "-c", step["run"], cwd=clone, env=env | step.get("env", {}))
    assert upload["with"]["include-hidden-files"]
    return files_in(clone / upload["with"]["path"])


def check_own_site(page, number, url):
    page.open(f"?n={number}").try_rows(Calendar(OWN.launch, OWN.phrase).code(number))
    page.visible("#results")
    shared = page.text("[data-share-text]").split("\n")
    assert shared[0].startswith(f"{NAME} #{number} / ")
    assert shared[-1] == f"{url.removeprefix('https://')}?n={number}"
    assert (page.text(".brand"), page.driver.title.count(NAME)) == (NAME, 1)
    assert "Enigma" not in page.js("return document.documentElement.outerHTML")
    assert all(key.startswith("enigma:") for key in page.storage())


@pytest.mark.installs
def test_a_host_installs_the_wheel_and_publishes_a_site_of_their_own(page, tmp_path):
    wheel, versions = wheel_of(ROOT, tmp_path / "dist"), tmp_path / "versions.txt"
    versions.write_text("\n".join(f"{one.name}=={one.version}" for one in distributions()))
    tools = environment(tmp_path / "venv", sys.executable, wheel, "--constraint", versions)
    enigma, folder, host = tools / "enigma", tmp_path / "club", page.host
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    with running(enigma, "serve", "--port", "0", "--now", NOON, cwd=tmp_path, env=clean) as expect:
        origin = expect(r"(http://\S+)/")[1]
        host.url = f"{origin}/{{}}".format
        # This build shares no cache with ours. Its pages differ, since they hold its address.
        ours = {name: content for name, content in built(STOCK).items() if "assets/" in name}
        assert digests({name: fetch(host.url(name))[2] for name in ours}) == digests(ours)
        assert win(page) == origin.removeprefix("http://")
        wait_until_installed(page)
        page.cdp("Storage.clearDataForOrigin", origin=origin, storageTypes="all")
        del host.url

    start_own_site(enigma, folder)
    host.site = OWN
    for number, target in enumerate(["vercel", "firebase", "github"], 1):
        if target == "github":
            host.files = built_by_the_workflow(folder, tools, clean)
        else:
            build = (enigma, "build", "--target", target, *["--new-calendar"] * (number == 1))
            assert OWN.launch in run(*build, cwd=folder, env=clean)
            host.files = files_in(folder / "build" / target / "public/club")
        page.cdp("Storage.clearDataForOrigin", origin=host.origin, storageTypes="all")
        check_own_site(page, number, ON_GITHUB if target == "github" else OWN.url)
        wait_until_installed(page)
        assert page.values("data-api") == ["off" if target == "github" else "on"]
        assert ".well-known/security.txt" in host.files

    first = json.loads(
        run(
            sys.executable,
            "-S",
            "-c",
            ASK_THE_FUNCTION,
            "api/index.py",
            cwd=folder / "build/vercel",
        )
    )
    assert (first["date"], first["seed"]) == (OWN.launch, Calendar(OWN.launch, OWN.phrase).seed(1))
    made = f"create_app({OWN.launch!r}, {OWN.phrase!r}, base='/club')"
    assert made in (folder / "build/firebase/function/main.py").read_text()

    go_offline(page).open("imprint/", ready=False)
    page.until(lambda: page.js("return document.querySelector('main img').naturalWidth"))
    page.click("#menu a[href*=about]")
    page.wait_for_text("h1", "About")
    shutil.rmtree(tmp_path / "venv")
