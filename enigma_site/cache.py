"""Keep the results of slow steps between builds, in the folder that ENIGMA_CACHE names."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path
from zipfile import ZipFile

from enigma_site.errors import BuildError

SETTING = "ENIGMA_CACHE"
_MOST_ENTRIES = 40


def fingerprint(sources: Iterable[Path]) -> str:
    """Return a hash of some files and folders, and of the versions of all installed tools."""
    tools = sorted({f"{one.name} {one.version}" for one in distributions()})
    parts: list[object] = [sys.version, tools]
    for source in sources:
        for path in [source, *sorted(source.rglob("*"))]:
            if path.is_file() and path.suffix != ".pyc":
                content = hashlib.sha256(path.read_bytes()).hexdigest()
                parts.append((path.relative_to(source.parent).as_posix(), content))
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def kept(
    key: str, make: Callable[[], dict[str, bytes]], group: str = "", most: int = _MOST_ENTRIES
) -> dict[str, bytes]:
    """Return the files that `make` made under this key, calling it only if none are kept.

    Each `group` is a folder of its own, in which the newest `most` entries are kept.
    """
    if not os.environ.get(SETTING):
        return make()
    name = f"enigma-{hashlib.sha256(key.encode()).hexdigest()}.zip"
    entry = Path(os.environ[SETTING], group, name)
    with suppress(OSError), ZipFile(entry) as archive:
        return {one: archive.read(one) for one in archive.namelist()}
    files = make()
    try:
        _store(entry, files, most)
    except OSError as error:
        raise BuildError(f"Cannot write to {SETTING}, {entry.parent}: {error.strerror}.") from error
    return files


def _store(entry: Path, files: dict[str, bytes], most: int) -> None:
    """Write an entry whole or not at all, since other builds may be reading the folder."""
    entry.parent.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.NamedTemporaryFile(dir=entry.parent, delete=False) as draft,
        ZipFile(draft, "w") as archive,
    ):
        for name, content in files.items():
            archive.writestr(name, content)
    Path(draft.name).replace(entry)
    with suppress(FileNotFoundError):  # Another build may be removing the same old entries.
        entries = sorted(entry.parent.glob("enigma-*.zip"), key=os.path.getmtime)
        for old in entries[:-most]:
            old.unlink()
