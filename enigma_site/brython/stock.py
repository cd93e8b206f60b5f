"""brython.js as it was released, and finding one's way in it."""

from importlib.metadata import version
from importlib.resources import files

from enigma_site.errors import BuildError

VERSION = "3.15.0"


def stock_runtime() -> str:
    """Return brython.js as it was released."""
    if (found := version("brython")) != VERSION:
        raise BuildError(f"The build needs Brython {VERSION} exactly, and found {found}.")
    return (files("brython") / "data" / "brython.js").read_text(encoding="utf-8")


def position(script: str, marker: str, what: str) -> int:
    """Return where a marker is, or fail the build: a change of version must not go unnoticed."""
    if marker not in script:
        raise BuildError(f"brython.js has changed: the marker for {what} is missing: {marker}")
    return script.index(marker)


def replaced(script: str, old: str, new: str) -> str:
    """Return the script with some of its code changed, or fail the build if that is not there."""
    position(script, old, "a change")
    return script.replace(old, new)
