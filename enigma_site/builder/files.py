"""A set of files, held in memory."""

from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def files_in(folder: Path, pattern: str = "*") -> Files:
    """Return the files below a folder, in order."""
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def folders_of(name: str) -> list[str]:
    """Return the folders that a path lies in: "a" and "a/b" for "a/b/c"."""
    parts = name.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]
