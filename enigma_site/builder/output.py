"""Write a build into a folder, which stays a working site throughout and may hold other files.

Everything is checked first. Each file then takes its place in one step, and only after the files
that it refers to. What is left of the last build goes last.
"""

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from enigma_site.builder.files import Files, folders_of
from enigma_site.errors import BuildError

LISTING = ".enigma-files"
"""Names the files that the last whole build wrote, one on each line."""

_HASHES = ".enigma-hashes"  # For each name, what builds have put there or were about to.
_DRAFT = ".enigma-draft"  # The file that is being written.


def write_site(files: Files, folder: Path) -> None:
    """Write a build, and remove what is left of the last one."""
    try:
        OutputFolder(folder).write(files)
    except OSError as error:
        raise BuildError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error


class OutputFolder:
    """`ours` has the names of the files in it that builds wrote."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            listed = self._text(LISTING).splitlines()
            self._hashes: dict[str, list[str]] = json.loads(self._text(_HASHES) or "{}")
        except ValueError:
            raise BuildError(f"{folder}: {LISTING} or {_HASHES} is damaged. Delete it.") from None
        # A build that was cut short has not listed its new files. Their hashes show them.
        unlisted = filter(self._is_within, self._hashes.keys() - listed)
        self.ours = {*filter(self._is_within, listed), *filter(self._is_as_written, unlisted)}

    def write(self, files: Files) -> None:
        stale = {name for name in self.ours - files.keys() if self._is_as_written(name)}
        blocking = _blocking(stale, files)
        needed = {name: files[name] for name in files if self._needs(name, files[name], blocking)}
        hashes = {name: [_hash(content)] for name, content in needed.items()}
        self._folder.mkdir(parents=True, exist_ok=True)
        both = {name: self._hashes.get(name, []) + hashes[name] for name in hashes}
        self._put(_HASHES, json.dumps(self._hashes | both).encode())
        for name in blocking:
            self._remove(name)
        for name in sorted(needed, key=self._turn):
            self._put(name, needed[name])
        for name in sorted(stale - blocking, key=self._turn, reverse=True):
            self._remove(name)
        self._put(LISTING, "".join(f"{name}\n" for name in sorted(needed)).encode())
        self._put(_HASHES, json.dumps(hashes, sort_keys=True).encode())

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
        elif name not in self.ours and (path.exists() or path.is_symlink()):
            # Where case is ignored, it may be our own old file under another spelling.
            twins = [self._folder / one for one in going if one.casefold() == name.casefold()]
            if any(map(path.samefile, twins)):
                return True
            if not path.is_file() or path.read_bytes().strip() != content.strip():
                raise _in_the_way(path, name)
            return False  # It serves as it is, and stays its owner's.
        return True

    def _turn(self, name: str) -> tuple[int, bool, int]:
        """Return a sort key by which a file comes after those that it may refer to."""
        kinds = ((".css",), (".js",), (".html",), (".webmanifest", ".xml", "sw.js"))
        kind = max([turn for turn, ends in enumerate(kinds, 1) if name.endswith(ends)], default=0)
        # A new page comes before the old ones that will link to it, and the front page last.
        return kind, name in self.ours, -name.count("/")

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

    def _is_within(self, name: str) -> bool:
        """Return whether a name leads to a place in the folder, with no link on the way."""
        parent = (self._folder / name).parent
        direct = (self._folder.resolve() / name).parent
        return ".." not in name.split("/") and not Path(name).anchor and parent.resolve() == direct

    def _is_as_written(self, name: str) -> bool:
        """Return whether a file is still what a build made it. Without a hash, its name must do."""
        path, known = self._folder / name, self._hashes.get(name)
        if path.is_symlink() or not path.is_file():
            return False
        return known is None or _hash(path.read_bytes()) in known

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
    return hashlib.sha256(content).hexdigest()[:16]


def _in_the_way(path: Path, name: str) -> BuildError:
    return BuildError(
        f"{path} is in the way of the site's {name}, and no earlier build wrote it. "
        "Move it, or choose another --output."
    )
