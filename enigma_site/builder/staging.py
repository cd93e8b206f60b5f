"""Copy a host's content/ and theme/ over the stock ones, as the files that Pelican is to read."""

import os
import shutil
import unicodedata
from collections.abc import Collection
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from enigma_site.builder.files import folders_of
from enigma_site.builder.notes import left_out
from enigma_site.builder.output import LISTING
from enigma_site.builder.sources import FOLDERS, Sources
from enigma_site.errors import BuildError

OWN_STYLES = "styles/own"
"""Where a host's added style sheets go within the theme. They come after the stock ones."""

OWN_CATALOGS = "languages/own"
"""Where a host's catalogs go within the theme. Their translations go over the stock ones."""

STOCK_PAGES = "ENIGMA_STOCK_PAGES"
"""The Pelican setting that maps each stock page to its file if a host has replaced it, or to ""."""

FAULTS = "ENIGMA_FAULTS"
"""The Pelican setting with the faults that `stage` found, to report with the pages' own."""

PRIVATE = "as they are named like backups, drafts or secrets"
_PRIVATE_NAMES = (
    *("*.bak", "*[._]old", "*.orig", "*[ ._-]backup", "*.tmp", "*.swp", "~$*", "backup", "backups"),
    *("* copy", "* copy [0-9]*", "* - [ck]op[iy]*", "copy of *", "* ([0-9])"),
    *("*conflicted copy*", "*.sync-conflict-*"),
    *("draft", "drafts", "_draft*", "draft[!a-z]*", "*[!a-z]draft", "*[!a-z]draft[!a-z]*"),
    *("entwurf", "entwürfe", "borrador", "borradores", "unpublished", "private", "_private"),
    *("credentials", "secrets", "passwords", "*.env", "*.key", "*.pem", "id_rsa", "id_ed25519"),
)
"""Each is matched in lowercase, and may have a suffix after it: "*.old" takes site.old.css too."""

_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__")


def looks_private(path: str) -> bool:
    """Return whether a file, or a folder on the way to it, is named like one not to publish."""
    return any(
        fnmatchcase(part, pattern) or fnmatchcase(part, f"{pattern}.*")
        for part in path.lower().split("/")
        for pattern in _PRIVATE_NAMES
    )


class SourceFolder:
    """The files below a folder, by relative path, and the names that were passed over.

    Links are followed only as far as they stay within the folder's parent. A hidden file or
    folder counts only if `named` has it, or something in it.
    """

    def __init__(self, folder: Path, named: Collection[str] = ()) -> None:
        self.files: dict[str, Path] = {}
        self.hidden: list[str] = []
        self.links: list[str] = []
        self._home = folder.parent.resolve()
        self._named = {".well-known", *named, *(one for name in named for one in folders_of(name))}
        if folder.is_dir():
            self._add(folder, "", [self._home])

    def _add(self, path: Path, name: str, above: list[Path]) -> None:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self._home) or real in above or not path.exists():
            self.links.append(name)
        elif path.is_file():
            self.files[name] = path
        elif path.is_dir() and not (path / LISTING).exists():  # That would be an earlier build.
            for child in sorted(path.iterdir()):
                # A Mac may spell é as e and an accent, where a page's text has one letter.
                below = unicodedata.normalize("NFC", f"{name}/{child.name}".removeprefix("/"))
                if child.name in _CLUTTER or child.name[0] == "#" or child.name[-1] == "~":
                    continue
                if child.name[0] == "." and below not in self._named:
                    self.hidden.append(below)
                else:
                    self._add(child, below, [*above, real])


def stage(sources: Sources, settings: dict[str, Any], copy: Path) -> dict[str, Any]:
    """Copy the host's files over the stock ones. Return the settings that build from the copy."""
    faults: list[str] = []
    places = {"PATH": "content", "THEME": "theme", "OUTPUT_PATH": "output"}
    settings = settings | {name: str(copy / place) for name, place in places.items()}
    for part in FOLDERS:
        named = settings["STATIC_PATHS"] if part == "content" else ()
        stock = _noted(SourceFolder(sources.site / part, named), part)
        own = _noted(SourceFolder(sources.own / part, named), part) if sources.own else {}
        if part == "theme":
            own = _placed_in_theme(own, stock, faults)
        elif sources.own:
            settings[STOCK_PAGES] = {
                name: str(stock[name]) if name in own else "" for name in stock
            }
        for name, path in (stock | own).items():
            (copy / part / name).parent.mkdir(parents=True, exist_ok=True)
            try:
                shutil.copy2(path, copy / part / name)
            except OSError as error:
                raise BuildError(f"{part}/{name}: it cannot be read: {error.strerror}.") from error
    return settings | {FAULTS: faults}


def _noted(folder: SourceFolder, part: str) -> dict[str, Path]:
    left_out(
        [f"{part}/{name}" for name in folder.links],
        "as links that lead out of your folder, in a circle or to nothing",
        "To publish one, put a copy in its place.",
    )
    if part == "content":
        left_out(folder.hidden, "as hidden", "To publish one, name it in STATIC_PATHS.")
        return folder.files
    private = set(filter(looks_private, folder.files))
    left_out([f"{part}/{name}" for name in private], PRIVATE, "To use one, rename it.")
    return {name: path for name, path in folder.files.items() if name not in private}


def _placed_in_theme(
    own: dict[str, Path], stock: Collection[str], faults: list[str]
) -> dict[str, Path]:
    """Return a host's files by their places in the copy. Add to `faults` for those with none."""
    placed = {}
    for name, path in own.items():
        if name.endswith(".mo"):  # A translator's editor saves it beside the catalog.
            continue
        if name.startswith("languages/") and name.endswith(".po"):
            place = f"{OWN_CATALOGS}/{path.name}"
        elif name in stock or name.startswith("templates/"):
            place = name
        elif name.endswith(".css"):
            place = f"{OWN_STYLES}/{name}"
        else:
            art = ", ".join(one for one in stock if one.startswith("art/"))
            faults.append(
                f"theme/{name}: nothing would use it. theme/ takes style sheets, templates/, "
                f"languages/*.po, and {art}. Pictures and fonts go in content/."
            )
            continue
        try:
            path.read_text("utf-8")
            placed[place] = path
        except UnicodeDecodeError:
            faults.append(f"theme/{name}: it must be text, saved as UTF-8.")
    return placed
