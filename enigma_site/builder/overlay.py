"""Lay a host's content/ and theme/ over the stock ones, as the files that Pelican is to read."""

import os
import re
from pathlib import Path, PurePosixPath

from enigma_site.errors import BuildError

OWN_STYLES = "styles/own"
"""Where a host's added style sheets go within the theme. They come after the stock ones."""

STOCK_CONTENT = "STOCK_CONTENT"
"""The Pelican setting that names the stock pages' folder, when a host's pages go over them."""

_CLUTTER = ("Thumbs.db", "desktop.ini", "__pycache__")
_CSS_COMMENT = re.compile(r"(?s)/\*.*?\*/")
_CSS_FROM_ELSEWHERE = re.compile(r"""(?i)@import\b|url\(\s*["']?(?:https?:)?//""")


def source_files(folder: Path) -> dict[str, Path]:
    """Return the files below a folder by relative path, less those of editors and systems."""
    found = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = filter(_is_source, folders)
        for name in filter(_is_source, names):
            path = Path(parent, name)
            found[path.relative_to(folder).as_posix()] = path
    return dict(sorted(found.items()))


def _is_source(name: str) -> bool:
    is_clutter = name.startswith((".", "#")) or name.endswith("~") or name in _CLUTTER
    return not is_clutter or name in (".well-known", ".nojekyll", ".htaccess")


def overlaid(stock: Path, own: Path) -> dict[str, bytes]:
    """Return the files of content/ and theme/, with a host's in place of or beside the stock."""
    files = {}
    for part in ("content", "theme"):
        for name, path in source_files(stock / part).items():
            files[f"{part}/{name}"] = path.read_bytes()
        for name, path in source_files(own / part).items():
            place = name if part == "content" else _place_in_theme(name, stock / "theme")
            files[f"{part}/{place}"] = _read(path, f"{part}/{name}")
    return files


def _place_in_theme(name: str, stock: Path) -> str:
    if (stock / name).is_file() or name.startswith("templates/"):
        return name
    if PurePosixPath(name).suffix == ".css":
        return f"{OWN_STYLES}/{name}"
    art = ", ".join(f"art/{one}" for one in source_files(stock / "art"))
    raise BuildError(
        f"theme/{name}: nothing would use it. theme/ takes style sheets, templates/, and {art}. "
        "Pictures and fonts go in content/."
    )


def _read(path: Path, name: str) -> bytes:
    try:
        content = path.read_bytes()
        if not name.startswith("theme/"):
            return content
        text = content.decode("utf-8-sig")
    except OSError as error:
        raise BuildError(f"{name}: it cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError:
        raise BuildError(f"{name}: it must be text, saved as UTF-8.") from None
    if name.endswith(".css") and _CSS_FROM_ELSEWHERE.search(_CSS_COMMENT.sub("", text)):
        raise BuildError(
            f"{name}: browsers would ignore its @import, or its address on another site. "
            "Every style sheet in theme/ is used already, and pictures and fonts go in content/."
        )
    return text.encode()
