"""Built sites, and a server for them that a test can steer."""

import hashlib
import os
import threading
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from brython_app.rules.calendar import Calendar
from enigma_site import cache
from enigma_site.builder.build import build_site
from enigma_site.builder.site_settings import Site
from enigma_site.builder.sources import Sources
from enigma_site.hosting.rebuilding import clock_from
from enigma_site.hosting.server import Server, site_app

ROOT = Path(__file__).resolve().parents[2]
SOURCES = Sources(ROOT, ROOT)
SITE = Site("", "2026-01-01", "four pegs, six colors, eight tries", has_function=True)
PUBLIC = replace(SITE, url="https://example.org/enigma", report_url="https://example.org/bugs")
STOCK = replace(SITE, languages=("en", "de", "es"))
"""What `make serve` builds. SITE has English alone, which is quicker."""
CALENDAR = Calendar(SITE.launch, SITE.phrase)
NOON = "2026-12-25T12:00:00Z"
TODAY = 359

PARTS = ("brython_app", "content", "enigma_site", "functions", "theme", "pelicanconf.py")
"""All that a build reads."""

# Every build of the tests, in whichever process, shares the compiled Python.
os.environ.setdefault(cache.SETTING, str(ROOT / "build" / "test-cache"))
_builds = {}


def built(site=SITE):
    """Return a site's files. It is built once, and again only after its sources change."""
    if site not in _builds:
        key = cache.fingerprint(ROOT / part for part in PARTS) + repr(site)
        _builds[site] = cache.kept(key, lambda: build_site(SOURCES, site), shelf="sites")
    return _builds[site]


def digests(files):
    """Return a hash for each file, so that a failed comparison names the files and no more."""
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


def milliseconds(moment):
    return int(datetime.fromisoformat(moment).timestamp() * 1000)


NOW = milliseconds(NOON)


class Host:
    """`enigma serve` on a free port. `overrides` maps part of a path to an app that answers it."""

    def __init__(self, site=SITE, files=None, port=0):
        self.requests, self.overrides, self.compresses = [], {}, True
        self.site, self.files = site, files or built(site)
        self.set_time(NOON)
        self.port = port
        self.start()

    def start(self):
        self._server = Server("127.0.0.1", self.port)
        self._server.set_app(self._answer)
        self._server.handle_error = lambda *_: None  # A browser may hang up at any time.
        self.port, self.origin = self._server.server_port, self._server.origin
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def set_time(self, moment):
        self.clock = clock_from(datetime.fromisoformat(moment))

    def release(self, **changes):
        """Serve another build from now on."""
        self.site = replace(self.site, **changes)
        self.files = built(self.site)

    def url(self, path=""):
        return f"{self.origin}{self.site.base}/{path}"

    def _answer(self, environ, start_response):
        if not self._server:  # A connection that was opened ahead of time outlives its server.
            raise ConnectionAbortedError
        if not self.compresses:
            environ.pop("HTTP_ACCEPT_ENCODING", None)
        path = environ["PATH_INFO"]
        self.requests.append(path)
        matches = [app for part, app in self.overrides.items() if part in path]
        app = matches[0] if matches else self.app()
        return app(environ, start_response)

    def app(self):
        return site_app(self.files, self.site, self.clock)

    def hold(self, part):
        """Keep requests waiting until the returned event is set."""
        gate = threading.Event()

        def held(environ, start_response):
            gate.wait(300)
            return self.app()(environ, start_response)

        self.overrides[part] = held
        return gate

    def answer_with(self, part, status, body="", kind="text/html"):
        def fixed(environ, start_response):
            start_response(status, [("Content-Type", kind)])
            return [body.encode()]

        self.overrides[part] = fixed
