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
    """Read a file as an editor may have saved it: UTF-8 or UTF-16, with or without a BOM."""

    def loaded(buffer: Any) -> None:
        view = window.DataView.new(buffer)
        first, second = (view.getUint8(0), view.getUint8(1)) if view.byteLength > 1 else (1, 1)
        # JSON begins with an ASCII character, so in UTF-16 one of its two bytes is zero.
        if first == 0xFE or first == 0:
            encoding = "utf-16be"
        else:
            encoding = "utf-16le" if first == 0xFF or second == 0 else "utf-8"
        on_text(window.TextDecoder.new(encoding).decode(buffer))

    file.arrayBuffer().then(loaded, lambda _: on_failure())
