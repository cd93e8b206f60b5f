"""`enigma serve`: build, serve, and build again on every edit."""

import ipaddress
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from enigma_site import cache
from enigma_site.builder.build import build_site, print_step, summary
from enigma_site.builder.calendar_record import about_the_seed, calendar_faults
from enigma_site.builder.site_settings import Site, read_site
from enigma_site.builder.sources import SITE_PARTS, Sources
from enigma_site.builder.staging import SourceFolder
from enigma_site.errors import BuildError
from enigma_site.hosting.server import Server, site_app
from functions.app import Clock

_CODE = ("brython_app", "enigma_site")
_SECONDS_BETWEEN_LOOKS = 0.3


def clock_from(start: datetime | None) -> Clock:
    """Return a clock that runs on from `start`, or the real one."""
    if start is None:
        return time.time
    origin = start.timestamp() - time.monotonic()
    return lambda: origin + time.monotonic()


def serve(sources: Sources, host: str, port: int, url: str | None, now: datetime | None) -> None:
    """Serve until interrupted."""
    with Server(host, port) as server, cache.at_least_for_now():  # It makes rebuilding quick.

        def settings() -> Site:
            site = read_site(sources, url, has_function=True)
            is_one_address = not ipaddress.ip_address(server.server_name).is_unspecified
            return replace(site, url=server.origin) if is_one_address and not site.url else site

        seen, site = _edit_times(sources), settings()
        print(f"{summary(sources, site)}\nBuilding the site...", flush=True)
        for note in about_the_seed(sources, site) + calendar_faults(sources, site):
            _tell(note)
        files = build_site(sources, site, _tell, print_step)
        clock = clock_from(now)
        server.set_app(site_app(files, site, clock))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            public = f", built for {site.url}" if site.url not in ("", server.origin) else ""
            here = f"{server.origin}{site.base}/"
            print(f"{site.name} is at {here} (Ctrl+C stops it){public}", flush=True)
            while True:
                while (latest := _edit_times(sources)) == seen:
                    time.sleep(_SECONDS_BETWEEN_LOOKS)
                seen = latest
                try:
                    site = settings()
                    server.set_app(site_app(build_site(sources, site, _tell), site, clock))
                    print("Rebuilt. It shows on the second reload.", flush=True)
                except BuildError as error:
                    _tell(f"{error}\nStill serving the last build.")
        finally:
            server.shutdown()


def _tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _edit_times(sources: Sources) -> dict[Path, int]:
    """Return when each source was last written.

    A watcher would have to watch the whole folder to see content/ appear, and that may be a home.
    """
    watched = [sources.own / name for name in SITE_PARTS] if sources.own else []
    if sources.is_checkout:
        watched += [sources.site / name for name in (*SITE_PARTS, *_CODE)]
    times = {}
    for part in watched:
        with suppress(OSError):  # An editor may be replacing a file just now.
            for path in [part] if part.is_file() else SourceFolder(part).files.values():
                times[path] = path.stat().st_mtime_ns
    return times
