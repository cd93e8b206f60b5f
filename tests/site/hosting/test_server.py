import gzip
import json
import shutil
import sys

import pytest

from enigma_site.builder import headers
from tests.support.sites import PUBLIC, ROOT, Host
from tests.support.tools import fetch, run, running, with_this_code


@pytest.fixture(scope="module")
def host():
    host = Host(PUBLIC)
    yield host
    host.stop()


def test_files_are_gzipped_with_their_caching_and_the_security_headers(host):
    script = next(name for name in host.files if "/daily." in name)
    for path, caching in [
        ("faq/index.html", "no-cache"),
        (script, "immutable"),
        ("sw.js", "no-store"),
    ]:
        status, sent, body = fetch(host.url(path), Accept_Encoding="gzip")
        assert (status, gzip.decompress(body)) == (200, host.files[path])
        assert caching in sent["Cache-Control"]
        assert headers.SECURITY.items() <= dict(sent).items()
        assert fetch(host.url(path), If_None_Match=sent["ETag"])[0] == 304


def test_pages_have_no_opener_policy_since_it_can_hang_webkit(host):
    assert "Cross-Origin-Opener-Policy" not in fetch(host.url())[1]


def test_the_policy_allows_this_origin_only_and_no_eval(host):
    policy = fetch(host.url())[1]["Content-Security-Policy"]
    assert {word for word in policy.replace(";", "").split() if "-" not in word} == {
        "'self'",
        "'none'",
        "data:",
    }
    assert "unsafe" not in policy
    assert "object-src" not in policy  # It would apply to a host's PDF too.


def test_the_function_is_under_the_sub_path(host):
    status, sent, body = fetch(host.url("api/today"))
    assert (status, json.loads(body)["number"]) == (200, 359)
    assert fetch(host.url("api/today"), "HEAD")[1]["Content-Length"] == sent["Content-Length"]


@pytest.mark.parametrize(
    ("path", "target"),
    [("/", "/enigma/"), ("/enigma?n=3", "/enigma/?n=3"), ("/enigma/faq", "/enigma/faq/")],
)
def test_a_folder_gets_its_slash(host, path, target):
    assert fetch(host.origin + path)[1]["Location"] == target


@pytest.mark.parametrize(
    "path",
    [
        "/faq/",
        "/enigma/../pyproject.toml",
        "/enigma/%2e%2e/README.md",
        "/enigma/assets/",
        "/enigma/%00",
    ],
)
def test_nothing_outside_the_build_is_served(host, path):
    assert fetch(host.origin + path)[::2] == (404, host.files["404.html"])


@pytest.mark.slow
def test_serve_rebuilds_a_checkout_on_an_edit_and_survives_a_bad_one(tmp_path):
    for name in ("brython_app", "content", "enigma_site", "functions", "theme"):
        shutil.copytree(ROOT / name, tmp_path / name)
    settings = (ROOT / "pelicanconf.py").read_text()
    (tmp_path / "pelicanconf.py").write_text(settings + "ENIGMA_LANGUAGES = []")
    module = tmp_path / "brython_app/game/moves.py"
    source = module.read_text()
    command = (
        sys.executable,
        "-m",
        "enigma_site",
        "serve",
        "--port",
        "0",
        "--now",
        "2026-03-29T00:30:00Z",
    )
    with running(*command, cwd=tmp_path) as expect:
        url = expect(r"http://\S+")[0]
        assert json.loads(fetch(url + "api/today")[2])["number"] == 88
        before = fetch(url)[2]
        module.write_text("import random\n" + source)
        expect(r"brython_app/game/moves.py:1: cannot import random")
        assert fetch(url)[2] == before
        module.write_text(source + "\nEDITED = 'Full up'\n")
        expect("Rebuilt")
        script = fetch(url)[2].decode().split('data-scripts="')[1].split('"')[0].split()[1]
        assert b"Full up" in fetch(url + script)[2]


@pytest.mark.slow
def test_serve_follows_a_hosts_folder_from_empty(tmp_path):
    command = (sys.executable, "-m", "enigma_site", "serve", "--port", "0")
    with running(*command, cwd=tmp_path, env=with_this_code()) as expect:
        expect("stock site")
        url = expect(r"http://\S+")[0]
        (tmp_path / "pelicanconf.py").write_text("ENIGMA_LAUNCH = '2025-13-01'")
        expect("pelicanconf.py: ENIGMA_LAUNCH")
        (tmp_path / "new").mkdir()
        (tmp_path / "new/café.md").write_text("Title: Us\n\n![A cat](café.webp)", "utf-8")
        (tmp_path / "new/café.webp").write_bytes(b"picture")
        (tmp_path / "new").rename(tmp_path / "content")
        (tmp_path / "pelicanconf.py").write_text("ENIGMA_LAUNCH = '2025-05-01'")
        expect("Rebuilt")
        assert json.loads(fetch(url + "api/puzzles/1")[2])["date"] == "2025-05-01"
        assert b'src="../caf%C3%A9.webp"' in fetch(url + "cafe/")[2]
        _, sent, body = fetch(url + "caf%C3%A9.webp")
        assert (sent["Content-Type"], body) == ("image/webp", b"picture")


def test_types_do_not_come_from_the_system():
    script = (
        "import mimetypes; mimetypes.add_type('text/plain', '.css')\n"  # As Windows' registry may.
        "from enigma_site.hosting.server import _file\n"
        "print(_file(b'', 'a.css', 200).headers)"
    )
    assert "text/css" in run(sys.executable, "-c", script, cwd=ROOT)
