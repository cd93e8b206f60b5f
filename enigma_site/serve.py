"""`enigma serve`: build, serve, and in a checkout build again on every edit."""

import ipaddress
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

import watchfiles

from enigma_site.build import build_site
from enigma_site.config import Site, Sources, read_site
from enigma_site.errors import BuildError
from enigma_site.server import Server, site_app
from functions.app import Clock

_WATCHED = ("brython_app", "content", "enigma_site", "theme", "pelicanconf.py")


def clock_from(start: datetime | None) -> Clock:
    """Return a clock that runs on from `start`, or the real one."""
    if start is None:
        return time.time
    origin = start.timestamp() - time.monotonic()
    return lambda: origin + time.monotonic()


def serve(sources: Sources, host: str, port: int, url: str | None, now: datetime | None) -> None:
    """Serve until interrupted."""
    with Server(host, port) as server:

        def settings() -> Site:
            site = read_site(sources, url, has_function=True)
            is_one_address = not ipaddress.ip_address(server.server_name).is_unspecified
            return replace(site, url=server.origin) if is_one_address and not site.url else site

        site = settings()
        print("Building the site…", flush=True)
        files = build_site(sources, site)
        clock = clock_from(now)
        server.set_app(site_app(files, site, clock))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            edits = _edits(sources)
            next(edits)  # This starts the watcher, so no edit after the next line is missed.
            print(f"Enigma is at {server.origin}{site.base}/ (Ctrl+C stops it)", flush=True)
            for _ in filter(None, edits):
                try:
                    site = settings()
                    server.set_app(site_app(build_site(sources, site), site, clock))
                    print("Rebuilt.", flush=True)
                except BuildError as error:
                    print(f"{error}\nStill serving the last build.", file=sys.stderr, flush=True)
        finally:
            server.shutdown()


def _edits(sources: Sources) -> Iterator[bool]:
    """Yield, a few times a second, whether a source has changed. Installed ones never do."""
    while not sources.is_checkout:
        yield False
        time.sleep(0.2)
    watched = [sources.site / name for name in _WATCHED]
    for changes in watchfiles.watch(*watched, rust_timeout=200, yield_on_timeout=True):
        yield bool(changes)
