"""The folders for Vercel and Firebase, run outside the checkout under the makers' runtimes."""

import json
import os
import re
import socket
import sys
from dataclasses import replace

import pytest

from enigma_site.builder import headers
from enigma_site.builder.output import write_site
from enigma_site.builder.site_settings import read_site
from enigma_site.hosting import layouts
from tests.support.folders import lay
from tests.support.sites import CALENDAR, PUBLIC, SITE, SOURCES, built
from tests.support.tools import environment, fetch, free_port, required, running, wait_for_port

VERCEL_RUNTIME = "vercel-runtime==0.24.1"  # Its interface is private, so any other may differ.
CLEAN = {"PATH": os.environ["PATH"]}


def folder(target):
    return layouts.package(target, built(PUBLIC), PUBLIC, SOURCES)


def check_routes(port):
    api = f"http://127.0.0.1:{port}/enigma/api/"
    status, sent, body = fetch(api + "puzzles/123")
    assert (status, sent["Content-Type"]) == (200, "application/json")
    assert json.loads(body) == {"number": 123, "date": "2026-05-03", "seed": CALENDAR.seed(123)}
    assert json.loads(fetch(api + "today?utc_offset=345")[2])["next_at"].endswith("T18:15:00Z")
    assert json.loads(fetch(api + "archive?before=200&limit=100")[2])["next_before"] == 100
    assert fetch(api + "today", "HEAD")[::2] == (200, b"")
    for method, route, status in [
        ("GET", "today?utc_offset=x", 400),
        ("GET", "puzzles/99999", 404),
        ("POST", "today", 405),
    ]:
        answered, sent, body = fetch(api + route, method)
        assert (answered, sent["Cache-Control"], list(json.loads(body))) == (
            status,
            "no-store",
            ["error"],
        )


@pytest.mark.parametrize("target", ["vercel", "firebase"])
def test_the_folder_has_the_site_its_headers_and_only_the_modules_needed(target):
    files = folder(target)
    config = json.loads(files[f"{target}.json"])
    config = config.get("hosting", config)
    rules = {
        re.sub(r"\*\*|\(\.\*\)", "*", rule.get("source", "")).lstrip("/"): {
            one["key"]: one["value"] for one in rule["headers"]
        }
        for rule in config["headers"]
    }
    assert rules["*"] == headers.SECURITY
    assert "immutable" in rules["enigma/assets/*"]["Cache-Control"]
    assert "no-store" in rules["enigma/sw.js"]["Cache-Control"]
    assert config["rewrites"][0]["source"].startswith("/enigma/api/")
    assert files["public/enigma/index.html"] == built(PUBLIC)["index.html"]
    assert not [name for name in files if re.search("game/|solver/.*py|web/|feedback.py", name)]


def test_firebase_gets_a_codebase_of_its_own_and_the_host_is_told_what_a_deploy_replaces():
    [function] = json.loads(folder("firebase")["firebase.json"])["functions"]
    codebase, whole_site = layouts.notes("firebase", PUBLIC)
    assert f"codebase {function['codebase']}" in codebase
    assert "whole site at https://example.org, not only /enigma/" in whole_site
    assert layouts.notes("static", PUBLIC) == layouts.notes("vercel", SITE) == []


def test_the_firebase_function_has_a_name_that_no_other_will():
    files = folder("firebase")
    [rewrite] = json.loads(files["firebase.json"])["hosting"]["rewrites"]
    names = re.findall(r"def (\w+)", files["function/main.py"].decode())
    assert names == [rewrite["function"]["functionId"]] == ["enigma_api"]


def test_no_route_is_too_long_for_vercel_however_many_pages_there_are():
    names = [f"{code}news/the-meeting-of-week-{n}" for code in ("", "de/") for n in range(900)]
    pages = dict.fromkeys(["404.html", *(f"{name}/index.html" for name in names)], b"")
    config = json.loads(layouts.package("vercel", pages, PUBLIC, SOURCES)["vercel.json"])
    sources = [one["source"] for one in config["redirects"]]
    assert max(map(len, sources)) < 2048
    assert "|".join(re.findall(r":page\((.*?)\)", "".join(sources))) == "|".join(names)


def test_a_hosts_own_settings_are_added_to_the_config(tmp_path):
    own = {"firestore": {"rules": "a"}, "hosting": {"site": "b", "rewrites": [{"source": "/c"}]}}
    lay(tmp_path, {"pelicanconf.py": f"ENIGMA_DEPLOY_CONFIG = {own}"})
    site = read_site(replace(SOURCES, own=tmp_path), PUBLIC.url, has_function=True)
    config = json.loads(
        layouts.package("firebase", {"404.html": b""}, site, SOURCES)["firebase.json"]
    )
    assert (config["firestore"], config["hosting"]["site"]) == ({"rules": "a"}, "b")
    assert [one["source"] for one in config["hosting"]["rewrites"]] == ["/enigma/api/**", "/c"]


def test_netlify_gets_the_headers_of_each_language_and_then_the_hosts_own():
    pages = {"404.html": b"", "_headers": b"/a\n  X-Own: 1\n"}
    files = layouts.package("netlify", pages, replace(PUBLIC, languages=("en", "de")), SOURCES)
    rules = {
        path: dict(re.findall("  (.*?): (.*)", lines))
        for path, lines in re.findall(r"(?m)^(/.*)\n((?:  .*\n)+)", files["_headers"].decode())
    }
    assert {"404.html", "enigma/404.html"} < files.keys()
    assert (rules.pop("/*"), rules.pop("/a")) == (headers.SECURITY, {"X-Own": "1"})
    assert rules == {
        f"/enigma/{folder}{path}": {"Cache-Control": headers.caching(path)}
        for folder in ("", "de/")
        for path in ("assets/*", "sw.js")
    }


@pytest.mark.installs
def test_the_firebase_function_runs_under_functions_framework(tmp_path):
    write_site(folder("firebase"), tmp_path / "site")
    function, port = tmp_path / "site" / "function", free_port()
    tools = environment(tmp_path / "venv", sys.executable, "-r", function / "requirements.txt")
    command = (
        tools / "functions-framework",
        "--target",
        "enigma_api",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    )
    with running(*command, cwd=function, env=CLEAN):
        wait_for_port(port)
        check_routes(port)


@pytest.mark.installs
def test_the_vercel_function_runs_under_vercels_runtime(tmp_path_factory):
    python = os.environ.get("ENIGMA_PYTHON312") or required("python3.12")
    root = tmp_path_factory.mktemp("v")  # Short, as a socket's path must be.
    write_site(folder("vercel"), root / "site")
    tools = environment(root / "venv", python, VERCEL_RUNTIME)
    settings = CLEAN | {
        "VERCEL_IPC_PATH": str(root / "ipc"),
        "__VC_HANDLER_ENTRYPOINT": "api/index.py",
        "__VC_HANDLER_ENTRYPOINT_ABS": str(root / "site/api/index.py"),
        "__VC_HANDLER_MODULE_NAME": "api.index",
        "__VC_HANDLER_VARIABLE_NAME": "app",
    }
    with socket.create_server(str(root / "ipc"), family=socket.AF_UNIX) as platform:
        platform.settimeout(60)
        with (
            running(
                tools / "python",
                "-c",
                "import vercel_runtime.vc_init",
                cwd=root / "site",
                env=settings,
            ),
            platform.accept()[0] as link,
        ):
            link.settimeout(60)
            heard = b""
            while not (started := re.search(rb'"httpPort": ?(\d+)\D', heard)):
                chunk = link.recv(4096)
                assert chunk, heard
                heard += chunk
            check_routes(int(started[1]))
