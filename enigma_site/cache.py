"""Keep the results of slow steps between builds, in the folder that ENIGMA_CACHE names."""

import functools
import hashlib
import os
import pickle
import shutil
import sqlite3
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path

from diskcache import Cache

from enigma_site.errors import BuildError

SETTING = "ENIGMA_CACHE"
_MOST_BYTES = 100_000_000


def fingerprint(sources: Iterable[Path]) -> str:
    """Return a hash of some files and folders, and of the versions of all installed tools."""
    parts: list[object] = [sys.version, _tools()]
    for source in sources:
        for path in [source, *sorted(source.rglob("*"))]:
            if path.is_file() and path.suffix != ".pyc":
                content = hashlib.sha256(path.read_bytes()).hexdigest()
                parts.append((path.relative_to(source.parent).as_posix(), content))
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@functools.cache
def _tools() -> list[str]:
    return sorted({f"{one.name} {one.version}" for one in distributions()})


def kept(key: str, make: Callable[[], dict[str, bytes]]) -> dict[str, bytes]:
    """Return the files that `make` made under this key, calling it only if none are kept whole."""
    if not os.environ.get(SETTING):
        return make()
    folder, name = Path(os.environ[SETTING], "enigma"), hashlib.sha256(key.encode()).hexdigest()
    try:
        with Cache(folder, size_limit=_MOST_BYTES) as cache:
            with suppress(KeyError, zlib.error):  # Compression brings a checksum with it.
                return dict(pickle.loads(zlib.decompress(cache[name])))
            files = make()
            cache[name] = zlib.compress(pickle.dumps(files), 1)
            return files
    except sqlite3.DatabaseError:  # Its index is damaged, so the next build starts it anew.
        shutil.rmtree(folder, ignore_errors=True)
        return make()
    except OSError as error:
        raise BuildError(f"Cannot write to {SETTING}, {folder}: {error.strerror}.") from error
