"""A host's folder, laid out for a test, and what the command builds from it."""

import io
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import tests.support.sites  # noqa: F401  (it points builds at the tests' cache)
from enigma_site.builder.files import files_in
from enigma_site.cli import main


class Built(NamedTuple):
    folder: Path
    status: int
    files: dict[str, str]
    out: str
    err: str


def lay(folder, files):
    """Write files from their text or bytes. A Path in place of those makes a link to it."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            path.symlink_to(content)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def build_in(folder, *arguments):
    with (
        chdir(folder),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        status = main(["build", *arguments])
    return Built(folder, status, texts_in(folder / "build/static"), out.getvalue(), err.getvalue())


def texts_in(folder):
    return {name: content.decode(errors="replace") for name, content in files_in(folder).items()}
