"""The local server: a built site and the function, on one origin."""

import errno
import gzip
import mimetypes
import socket
import sys
from functools import lru_cache
from pathlib import PurePosixPath
from socketserver import TCPServer, ThreadingMixIn
from typing import Any
from urllib.parse import quote
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

from enigma_site.builder import headers
from enigma_site.builder.assets import digest
from enigma_site.builder.build import Files
from enigma_site.builder.config import Site
from enigma_site.errors import BuildError
from functions.app import App, Clock, Environ, StartResponse, create_app

# `mimetypes.guess_type` would ask the Windows registry, which may call a style sheet plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_Headers = list[tuple[str, str]]


def site_app(files: Files, site: Site, clock: Clock) -> App:
    """Return a WSGI app for a build. It serves from memory, so no other file can be reached."""
    function = create_app(site.launch, site.phrase, clock, site.base)

    def app(environ: Environ, start_response: StartResponse) -> list[bytes]:
        if (environ["PATH_INFO"] + "/").startswith(f"{site.base}/api/"):
            status, own, body = _called(function, environ)
        else:
            status, own, body = _static(files, site.base, environ)
        sent = dict(own) | headers.SECURITY | {"Vary": "Accept-Encoding"}
        if "gzip" in environ.get("HTTP_ACCEPT_ENCODING", "") and len(body) > 500:
            body, sent["Content-Encoding"] = _gzipped(body), "gzip"
        if status[:3] != "304":
            sent["Content-Length"] = str(len(body))
        start_response(status, list(sent.items()))
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    return app


def _called(function: App, environ: Environ) -> tuple[str, _Headers, bytes]:
    started: list[tuple[str, _Headers]] = []
    method = environ["REQUEST_METHOD"].replace("HEAD", "GET")  # The length needs the body.
    body = function(environ | {"REQUEST_METHOD": method}, lambda *start: started.append(start))
    return *started[0], b"".join(body)


def _static(files: Files, base: str, environ: Environ) -> tuple[str, _Headers, bytes]:
    path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")  # As WSGI passes it.
    query = environ.get("QUERY_STRING", "")
    if environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
        return "405 Method Not Allowed", [("Allow", "GET, HEAD")], b""
    name = path.removeprefix(base + "/") if path.startswith(base + "/") else None
    if (base and path in (base, "/")) or f"{name}/index.html" in files:
        folder = base if name is None else path
        suffix = "?" + quote(query, safe="=&%+") if query else ""
        return "302 Found", [("Location", f"{quote(folder)}/{suffix}")], b""
    if name is not None and path.endswith("/"):
        name += "index.html"
    if name is None or name not in files:
        return "404 Not Found", _described("404.html"), files["404.html"]
    tag = f'W/"{digest(files[name])}"'
    if environ.get("HTTP_IF_NONE_MATCH") == tag:
        return "304 Not Modified", [("ETag", tag)], b""
    return "200 OK", [*_described(name), ("ETag", tag)], files[name]


def _described(name: str) -> _Headers:
    kind = _TYPES.get(PurePosixPath(name).suffix.lower(), "text/plain")
    kind += "; charset=utf-8" if kind.startswith("text/") else ""
    return [("Content-Type", kind), ("Cache-Control", headers.caching(name))]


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
