"""Build the site into memory, and write files without harming anything else in the folder."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from enigma_site.builder.config import Site, Sources
from enigma_site.builder.overlay import STOCK_CONTENT, overlaid
from enigma_site.builder.settings import FILE
from enigma_site.errors import BuildError

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

MANIFEST = ".enigma-files"
"""Lists what the last build wrote, which is all that the next one may replace or remove."""


def build_site(sources: Sources, site: Site) -> Files:
    """Return the site's files. Pelican runs in a new process, so it sees edited code afresh."""
    with tempfile.TemporaryDirectory(prefix="enigma-") as name:
        folder = Path(name).resolve()
        overrides = site.as_settings() | {"OUTPUT_PATH": str(folder / "output")}
        if sources.own and sources.own_parts:
            write_files(overlaid(sources.site, sources.own), folder)
            overrides |= {"PATH": str(folder / "content"), "THEME": str(folder / "theme")}
            overrides[STOCK_CONTENT] = str(sources.site / "content")
        _run_pelican(sources, overrides)
        return files_in(folder / "output")


def _run_pelican(sources: Sources, overrides: dict[str, object]) -> None:
    arguments = [str(sources.settings_file), json.dumps(overrides)]
    if sources.own:
        arguments.append(str(sources.own / FILE))
    path = os.pathsep.join(filter(None, [str(sources.code), os.environ.get("PYTHONPATH")]))
    result = subprocess.run(
        # -P keeps a host's own modules, such as a functions/ folder, from hiding ours.
        [sys.executable, "-P", "-m", "enigma_site.builder.run_pelican", *arguments],
        cwd=sources.own or sources.code,
        env=os.environ | {"PYTHONPATH": path, "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode:
        raise BuildError(result.stderr.strip() or result.stdout.strip())


def files_in(folder: Path, pattern: str = "*") -> Files:
    """Return the files below a folder, in order."""
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(files: Files, output: Path) -> None:
    """Write a build, and remove what is left of the last one."""
    try:
        manifest = output / MANIFEST
        ours = set(manifest.read_text("utf-8").splitlines()) if manifest.exists() else set()
        for name, content in files.items():
            path = output / name
            if name not in ours and path.exists() and path.read_bytes() != content:
                raise BuildError(
                    f"{path} is in the way, and no earlier build wrote it. "
                    "Move it, or choose another --output."
                )
        output.mkdir(parents=True, exist_ok=True)
        _write_manifest(manifest, ours | set(files))  # So that a build cut short can be redone.
        for name, content in files.items():
            (output / name).parent.mkdir(parents=True, exist_ok=True)
            (output / name).write_bytes(content)
        for name in ours - set(files):
            _remove(output, name)
        _write_manifest(manifest, set(files))
    except OSError as error:
        raise BuildError(f"Cannot write to {output}: {error.strerror}.") from error


def _write_manifest(manifest: Path, names: set[str]) -> None:
    manifest.write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def _remove(output: Path, name: str) -> None:
    root, path = output.resolve(), (output / name).resolve()
    if path.is_relative_to(root) and path.is_file():
        path.unlink()
        while (path := path.parent) != root and not any(path.iterdir()):
            path.rmdir()
