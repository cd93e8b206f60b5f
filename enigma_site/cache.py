"""Keep the results of slow steps between builds, in the folder that ENIGMA_CACHE names."""

import functools
import hashlib
import os
import pickle
import shutil
import sqlite3
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import distributions
from pathlib import Path
from typing import TypeVar

from diskcache import Cache

from enigma_site.errors import BuildError

SETTING = "ENIGMA_CACHE"
_MOST_BYTES = 100_000_000

_Result = TypeVar("_Result")


@contextmanager
def at_least_for_now() -> Iterator[None]:
    """Keep results in a temporary folder, unless the environment names one."""
    if os.environ.get(SETTING):
        yield
        return
    with tempfile.TemporaryDirectory(prefix="enigma-") as folder:
        os.environ[SETTING] = folder
        try:
            yield
        finally:
            del os.environ[SETTING]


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


def kept(key: str, make: Callable[[], _Result], shelf: str = "enigma") -> _Result:
    """Return what `make` made under this key, calling it only if that is not kept whole."""
    [result] = kept_all([key], lambda missing: [make() for _ in missing], shelf)
    return result


def kept_all(
    keys: Sequence[str], make: Callable[[list[str]], Iterable[_Result]], shelf: str = "enigma"
) -> list[_Result]:
    """Return the result for each key. `make` is given the keys that have none, all at once.

    Each shelf is a folder with a size limit of its own. What was used longest ago goes first.
    """
    if not os.environ.get(SETTING):
        return list(make(list(keys)))
    folder, results = Path(os.environ[SETTING], shelf), {}
    names = {key: hashlib.sha256(key.encode()).hexdigest() for key in keys}
    try:
        with Cache(folder, size_limit=_MOST_BYTES, eviction_policy="least-recently-used") as cache:
            for key in keys:
                with suppress(KeyError, zlib.error):  # Compression brings a checksum with it.
                    results[key] = pickle.loads(zlib.decompress(cache[names[key]]))
            missing = [key for key in keys if key not in results]
            for key, result in zip(missing, make(missing), strict=True):
                results[key] = result
                cache[names[key]] = zlib.compress(pickle.dumps(result), 1)
            return [results[key] for key in keys]
    except sqlite3.DatabaseError:  # Its index is damaged, so the next build starts it anew.
        shutil.rmtree(folder, ignore_errors=True)
        return list(make(list(keys)))
    except OSError as error:
        raise BuildError(f"Cannot write to {SETTING}, {folder}: {error.strerror}.") from error
