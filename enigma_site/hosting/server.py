"""The local server: a built site and the function, on one origin."""

import errno
import gzip
import mimetypes
import socket
import sys
from functools import lru_cache
from pathlib import PurePosixPath
from socketserver import TCPServer, ThreadingMixIn
from typing import Any, cast
from urllib.parse import quote
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import WSGIApplication

from werkzeug import Request, Response
from werkzeug.utils import redirect

from enigma_site.builder import headers
from enigma_site.builder.files import Files, digest
from enigma_site.builder.site_settings import Site
from enigma_site.errors import BuildError
from functions.app import App, Clock, create_app

# `mimetypes.guess_type` would ask the Windows registry, which may call a style sheet plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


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
