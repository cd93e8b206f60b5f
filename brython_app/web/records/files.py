"""Text files, in and out of the browser."""

from collections.abc import Callable
from typing import Any

from browser import document, window

from brython_app.web.shared import dom


def save(name: str, text: str) -> None:
    """Offer JSON text as a download."""
    url = window.URL.createObjectURL(window.Blob.new([text], {"type": "application/json"}))
    link = document.createElement("a")
    link.setAttribute("href", url)
    link.setAttribute("download", name)
    link.click()
    dom.later(60_000, lambda: window.URL.revokeObjectURL(url))


def read(file: Any, on_text: Callable[[str], None], on_failure: Callable[[], None]) -> None:
    """Read a file as UTF-8, or as whatever its byte order mark says."""
    reader = window.FileReader.new()
    dom.on(reader, "load", lambda _: on_text(reader.result))
    dom.on(reader, "error", lambda _: on_failure())
    reader.readAsText(file)
