"""Write a build into a folder, which stays a working site throughout and may hold other files.

Everything is checked first. Each file then takes its place in one step, and only after the files
that it refers to. What is left of the last build goes last.

Two hidden files say which files are the build's, and what it put in them. They are published with
the site, so they know each file only by a hash of its name, and give no hidden page away.
"""

import json
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from enigma_site.builder.files import Files, digest, folders_of
from enigma_site.builder.notes import listed
from enigma_site.errors import BuildError, stop_at

LISTING = ".enigma-files"
"""Has a line for each file that the last whole build wrote."""

_HASHES = ".enigma-hashes"  # For each file, what builds have put there or were about to.
_DRAFT = ".enigma-draft"  # The file that is being written.
_BUILT = b' data-release="'  # Every built page has it.


def write_site(files: Files, folder: Path) -> None:
    """Write a build, and remove what is left of the last one."""
    try:
        OutputFolder(folder).write(files)
    except OSError as error:
        raise BuildError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error


class OutputFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            lines = self._text(LISTING).splitlines()
            hashes: dict[str, list[str]] = json.loads(self._text(_HASHES) or "{}")
        except ValueError:
            raise BuildError(f"{folder}: {LISTING} or {_HASHES} is damaged. Delete it.") from None
        self._listed = set(map(_key, lines))
        self._hashes = {_key(name): known for name, known in hashes.items()}
        self._present = set(self._walk())
        self._ours = set(filter(self._is_ours, self._present))

    def changes(self) -> list[str]:
        """Return a fault for each built file that was changed since, and so must not be touched."""
        return [
            f"{self._folder / name} was changed after the build wrote it. {_how_to_keep(name)} "
            "To drop the change, delete the file."
            for name in sorted(self._ours)
            if os.path.lexists(self._folder / name) and not self._is_as_written(name)
        ]

    def write(self, files: Files) -> None:
        stale = self._ours - files.keys()
        # Where case is ignored, a file may lie in the folder under another spelling.
        self._ours |= set(filter(self._is_ours, files))
        stop_at(self.changes() + self._forgotten_pages(files))
        blocking = _blocking(stale, files)
        needed = {name: files[name] for name in files if self._needs(name, files[name], blocking)}
        hashes = {_key(name): [_hash(_with_lf(content))] for name, content in needed.items()}
        self._folder.mkdir(parents=True, exist_ok=True)
        both = {key: self._hashes.get(key, []) + hashes[key] for key in hashes}
        self._put(_HASHES, json.dumps(self._hashes | both).encode())
        for name in blocking:
            self._remove(name)
        for name in sorted(needed, key=self._turn):
            self._put(name, needed[name])
        for name in sorted(stale - blocking, key=self._turn, reverse=True):
            self._remove(name)
        self._put(LISTING, "".join(f"{key}\n" for key in sorted(hashes)).encode())
        self._put(_HASHES, json.dumps(hashes, sort_keys=True).encode())

    def _forgotten_pages(self, files: Files) -> list[str]:
        """Return a fault if built pages would stay live because the listing has lost them."""
        wanted = {name.casefold() for name in files}
        others = [name for name in self._present - self._ours if name.casefold() not in wanted]
        paths = {name: self._folder / name for name in others if name.endswith(".html")}
        pages = [
            name for name in paths if paths[name].is_file() and _BUILT in paths[name].read_bytes()
        ]
        fault = (
            f"{self._folder} has pages of an earlier build that are no part of the site, and would "
            f"stay live: {listed(pages)}. Delete them."
        )
        return [fault] if pages else []

    def _needs(self, name: str, content: bytes, going: Collection[str]) -> bool:
        """Return whether a file is ours to write. Raise BuildError if another's is in its way."""
        path = self._folder / name
        for above in folders_of(name):
            parent = self._folder / above
            if above in going:
                return True
            if parent.is_symlink() or (parent.exists() and not parent.is_dir()):
                raise _in_the_way(parent, name)
        if path.is_dir() and not path.is_symlink():
            inside = [one for one in path.rglob("*") if one.is_symlink() or not one.is_dir()]
            if not inside or any(f"{name}/{_below(one, path)}" not in going for one in inside):
                raise _in_the_way(path, name)
        elif name not in self._ours and (path.exists() or path.is_symlink()):
            # Where case is ignored, it may be our own old file under another spelling.
            twins = [self._folder / one for one in going if one.casefold() == name.casefold()]
            if any(map(path.samefile, twins)):
                return True
            if (
                not path.is_file()
                or _with_lf(path.read_bytes()).strip() != _with_lf(content).strip()
            ):
                raise _in_the_way(path, name)
            return False  # It serves as it is, and stays its owner's.
        return True

    def _turn(self, name: str) -> tuple[int, bool, int]:
        """Return a sort key by which a file comes after those that it may refer to."""
        kinds = ((".css",), (".js",), (".html",), (".webmanifest", ".xml", "sw.js"))
        kind = max([turn for turn, ends in enumerate(kinds, 1) if name.endswith(ends)], default=0)
        # A new page comes before the old ones that will link to it, and the front page last.
        return kind, name in self._ours, -name.count("/")

    def _put(self, name: str, content: bytes) -> None:
        path, draft = self._folder / name, self._folder / _DRAFT
        draft.unlink(missing_ok=True)
        if path.is_symlink() or not path.is_file() or path.read_bytes() != content:
            draft.write_bytes(content)
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.replace(path)  # A link is replaced itself, and its target is left alone.

    def _remove(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # A folder that still holds something stays.
            for above in reversed(folders_of(name)):
                (self._folder / above).rmdir()

    def _walk(self) -> Iterator[str]:
        """Yield the files in the folder, but none behind a link or in another site within it."""
        for top, folders, names in os.walk(self._folder):
            folders[:] = [one for one in folders if not Path(top, one, LISTING).exists()]
            yield from (_below(Path(top, name), self._folder) for name in names)

    def _is_ours(self, name: str) -> bool:
        # A build that was cut short has not listed its new files. Their hashes show them.
        key = _key(name)
        return key in self._listed or (key in self._hashes and self._is_as_written(name))

    def _is_as_written(self, name: str) -> bool:
        """Return whether a file is still what a build made it. Without a hash, its name must do."""
        path, known = self._folder / name, self._hashes.get(_key(name))
        if path.is_symlink() or not path.is_file():
            return False
        content = path.read_bytes()
        return known is None or _hash(_with_lf(content)) in known or _hash(content) in known

    def _text(self, name: str) -> str:
        path = self._folder / name
        return path.read_text("utf-8") if path.exists() else ""


def _blocking(stale: set[str], files: Files) -> set[str]:
    """Return the old files that must go first: those where a new file or its folder will be."""
    names = {name.casefold() for name in files}
    places = names | {above for name in names for above in folders_of(name)}
    return {
        name
        for name in stale
        if name.casefold() in places or not names.isdisjoint(folders_of(name.casefold()))
    }


def _below(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()


def _hash(content: bytes) -> str:
    return digest(content, 16)


def _key(name: str) -> str:
    """Return what stands for a file in the two lists. Until 2.0, that was its name."""
    return name if name.startswith("/") else f"/{_hash(os.fsencode(name))}"


def _with_lf(content: bytes) -> bytes:
    """Return a file with plain line ends, since git may change them on the way to another clone."""
    return content.replace(b"\r\n", b"\n")


def _how_to_keep(name: str) -> str:
    if name in ("firebase.json", "vercel.json"):
        return (
            "To keep what you added, put it in pelicanconf.py, as in "
            'ENIGMA_DEPLOY_CONFIG = {"section": {...}}, and delete the file.'
        )
    if name.endswith(("robots.txt", "_headers")):
        return "To keep yours, move it to content/ and name it in STATIC_PATHS."
    return "To keep the change, make it in content/ or theme/, and delete the file."


def _in_the_way(path: Path, name: str) -> BuildError:
    return BuildError(
        f"{path} is in the way of the site's {name}, and no earlier build wrote it. "
        "Move it, or choose another --output."
    )
