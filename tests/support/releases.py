"""Releases of a built site, faults in deploying one, and what a tab's service worker holds."""

import json
import re

from enigma_site.builder import headers, offline
from enigma_site.builder.files import digest
from tests.support.sites import ROOT

NO_NETWORK = ["ERR_CONNECTION_", "ERR_EMPTY_RESPONSE", "ERR_FAILED", "status of 500"]


def release_of(files):
    return re.search(r'data-release="(\w+)"', files["index.html"].decode())[1]


def path_of(files, name):
    """Return the path of a page, or of an asset given by its plain name, such as "daily.js"."""
    stem, _, suffix = name.rpartition(".")
    hashed = [path for path in files if re.fullmatch(rf"assets/{stem}\.\w+\.{suffix}", path)]
    return hashed[0] if hashed else name


def unreleased(files):
    """Return a site's files as they were before `offline.released` named them."""
    placeholder, name = offline.PLACEHOLDER.encode(), release_of(files).encode()
    return {path: files[path].replace(name, placeholder) for path in files if path != "sw.js"}


def revised(files, **scripts):
    """Return a later release, in which every script and style sheet has a new name.

    `scripts` gives some of them, by stem, another content altogether.
    """
    files = unreleased(files)
    code = [name for name in files if name.endswith((".js", ".css"))]
    for name in sorted(code, key=lambda name: "/worker." in name):  # That one names others.
        stem, old, suffix = name.removeprefix("assets/").split(".")
        content = scripts.get(stem, files.pop(name) + b"\n/* revised */")
        new = digest(content)
        files = {path: data.replace(old.encode(), new.encode()) for path, data in files.items()}
        files[f"assets/{stem}.{new}.{suffix}"] = content
    return offline.released(files, ROOT / "theme")


def as_version_1_0(files):
    """Return a release with the loader and the service worker that version 1.0 shipped."""
    scripts = ROOT / "tests/fixtures/scripts-1.0"
    # Today's Python expects more of a loader than that one has.
    files = {name: data.replace(b'api="on"', b'api="off"') for name, data in files.items()}
    additions = b"Object.assign(window.enigma ?? {}, {unescaped: String, deletes: 0})"
    loader = (scripts / "loader.js").read_bytes() + additions
    files = revised(files, loader=loader, retry=b"")
    urls = [name.removesuffix("index.html") for name in files if name != "sw.js"]
    header = f"const RELEASE={json.dumps(release_of(files))},FILES={json.dumps(urls)};\n"
    return files | {"sw.js": header.encode() + (scripts / "service-worker.js").read_bytes()}


def spoil(host, name, fault, older=None):
    """Have the host answer for one file as a deploy under way might, with its usual caching."""
    path = path_of(host.files, name)
    whole = host.files[path]
    body = {
        "missing": b"Not found",
        "cut short": whole[: len(whole) // 2],
        "empty": b"",
        "stale": older and older[path_of(older, name)],
    }[fault]

    def spoiled(environ, start_response):
        if environ["PATH_INFO"] != f"{host.site.base}/{path.removesuffix('index.html')}":
            return host.app()(environ, start_response)
        sent = {}
        host.app()(environ | {"HTTP_IF_NONE_MATCH": ""}, lambda _, given: sent.update(given))
        status = "404 Not Found" if fault == "missing" else "200 OK"
        caching = headers.caching(path)
        start_response(status, [("Content-Type", sent["Content-Type"]), ("Cache-Control", caching)])
        return [body]

    host.overrides["/"] = spoiled


def wait_until_installed(page):
    script = "return navigator.serviceWorker.controller?.scriptURL"
    page.until(lambda: page.js(script) == page.host.url("sw.js"))
    return page


def installed(page, path=""):
    return wait_until_installed(page.open(path))


def cached_releases(page):
    return [name.split()[-1] for name in page.js("return caches.keys()")]


def take_update(page):
    """Do the check that a browser makes soon after each navigation, and wait for its end."""
    page.js(
        """return navigator.serviceWorker.getRegistration().then(async found => {
            await found.update().catch(() => {});
            const worker = found.installing ?? found.waiting ?? found.active;
            while (!["activated", "redundant"].includes(worker.state))
                await new Promise(changed => worker.onstatechange = changed);
        })"""
    )


def go_offline(page):
    page.expected_errors += NO_NETWORK
    page.host.stop()
    page.cdp("Network.clearBrowserCache")
    return page
