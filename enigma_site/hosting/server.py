"""`enigma serve`: a built site and the function on one origin, built again on every edit."""

import errno
import gzip
import ipaddress
import mimetypes
import socket
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path, PurePosixPath
from socketserver import TCPServer, ThreadingMixIn
from typing import Any, cast
from urllib.parse import quote
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import WSGIApplication

from werkzeug import Request, Response
from werkzeug.utils import redirect

from enigma_site import cache
from enigma_site.builder import headers
from enigma_site.builder.build import build_site, print_step, summary
from enigma_site.builder.calendar_record import about_the_seed, calendar_faults
from enigma_site.builder.files import Files, digest
from enigma_site.builder.site_settings import Site, read_site
from enigma_site.builder.sources import SITE_PARTS, SourceFolder, Sources
from enigma_site.errors import BuildError
from functions.app import App, Clock, create_app

_CODE = ("brython_app", "enigma_site")
_SECONDS_BETWEEN_LOOKS = 0.3

# `mimetypes.guess_type` would ask the Windows registry, which may call a style sheet plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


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


def site_app(files: Files, site: Site, clock: Clock) -> App:
    """Return a WSGI app for a build. It serves from memory, so no other file can be reached."""
    function = cast(WSGIApplication, create_app(site.launch, site.phrase, clock, site.base))

    @Request.application
    def app(request: Request) -> Response:
        if f"{request.path}/".startswith(f"{site.base}/api/"):
            response = Response.from_app(function, request.environ, buffered=True)
        else:
            response = _static(files, site, request)
        response.headers.update(headers.SECURITY | {"Vary": "Accept-Encoding"})
        is_worth_it = response.status_code == 200 and len(response.data) > 500
        if is_worth_it and request.accept_encodings["gzip"]:
            response.data, response.content_encoding = _gzipped(response.data), "gzip"
        return response

    return cast(App, app)


def _static(files: Files, site: Site, request: Request) -> Response:
    if request.method not in ("GET", "HEAD"):
        return Response(status=405, headers={"Allow": "GET, HEAD"})
    path, base = request.path, site.base
    name = path.removeprefix(base + "/") if path.startswith(base + "/") else None
    if (base and path in (base, "/")) or f"{name}/index.html" in files:
        query = "?" + quote(request.query_string, safe="=&%+") if request.query_string else ""
        return redirect(f"{quote(base if name is None else path)}/{query}")
    if name is not None and path.endswith("/"):
        name += "index.html"
    first = (name or "").split("/")[0]
    folder = site.folder_of(first) if first in site.languages else ""
    if name is None or name not in files:
        return _file(files[f"{folder}404.html"], "404.html", 404)
    response = _file(files[name], name.removeprefix(folder), 200)
    response.set_etag(digest(files[name]), weak=True)
    # Safari plays a video only from a server that gives parts of it.
    return response.make_conditional(request, True, len(files[name]))


def _file(content: bytes, name: str, status: int) -> Response:
    kind = _TYPES.get(PurePosixPath(name).suffix.lower(), "text/plain")
    return Response(content, status, {"Cache-Control": headers.caching(name)}, kind)


@lru_cache(maxsize=64)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)


class _QuietHandler(WSGIRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address and for build messages."""


class Server(ThreadingMixIn, WSGIServer):
    """Listens from the start. `set_app` gives it something to serve, and can be called again."""

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _QuietHandler)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise BuildError(f"Port {port} is in use. Choose another with --port.") from error
            raise BuildError(f"Cannot listen on {host}:{port}: {error.strerror}.") from error

    def server_bind(self) -> None:
        """Bind without the name look-up that the base class does, which stalls when offline."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = str(self.server_address[0]), self.server_address[1]
        self.setup_environ()

    @property
    def origin(self) -> str:
        host = f"[{self.server_name}]" if ":" in self.server_name else self.server_name
        return f"http://{host}:{self.server_port}"
