"""Sets of files, on disk and in memory."""

import hashlib
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def paths_in(folder: Path, pattern: str = "*") -> dict[str, Path]:
    """Return the files below a folder by their relative paths, in order."""
    paths = sorted(filter(Path.is_file, folder.rglob(pattern)))
    return {path.relative_to(folder).as_posix(): path for path in paths}


def files_in(folder: Path, pattern: str = "*") -> Files:
    return {name: path.read_bytes() for name, path in paths_in(folder, pattern).items()}


def folders_of(name: str) -> list[str]:
    """Return the folders that a path lies in: "a" and "a/b" for "a/b/c"."""
    parts = name.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


def digest(content: bytes, length: int = 12) -> str:
    """Return a short hash, such as that in a file's name or a release's."""
    return hashlib.sha256(content).hexdigest()[:length]
