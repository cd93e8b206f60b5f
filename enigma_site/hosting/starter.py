"""`enigma init`: the first files of a host's own site, and what GitHub or Netlify needs for it.

Those two need the running release as a wheel in the host's repository. The project is not on PyPI,
where anyone could take its name, and need not have a public address.
"""

import base64
import hashlib
import io
import json
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import chdir
from datetime import date
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from string import Template
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from enigma_site.builder.calendar_record import RECORD, record_calendar, recorded_calendar
from enigma_site.builder.files import Files
from enigma_site.builder.output import LISTING
from enigma_site.builder.site_settings import read_site
from enigma_site.builder.sources import (
    FOLDERS,
    PACKAGES,
    SETTINGS_FILE,
    SourceFolder,
    find_sources,
    stock_folder,
)
from enigma_site.errors import BuildError
from enigma_site.hosting import GITHUB, NETLIFY

RELEASE_FOLDER = "enigma-release"

# Each file's place in the new folder, and its model in starter_files/.
_FILES = {SETTINGS_FILE: "settings.txt", ".gitignore": "gitignore.txt"}
_SAMPLES = {"content/about.md": "about.md", "theme/styles/site.css": "site.css"}
_FOR_HOST = {
    None: {},
    GITHUB: {".github/workflows/publish.yml": "publish.yml"},
    NETLIFY: {"netlify.toml": "netlify.toml"},
}

NEXT_STEPS = {
    GITHUB: "To publish it, push the folder to a GitHub repository of its own. Under Settings, "
    "Pages, choose GitHub Actions as the source, and run the workflow again if it ran before that.",
    NETLIFY: "To publish it, push the folder to a repository of its own. Import that at Netlify.",
}

_PROJECT = "enigma-site"
_PACKAGES = ("brython_app", "enigma_site", "functions")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: enigma\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def start_site(folder: Path, host: str | None) -> list[str]:
    """Write the files that are missing, and this release for a host. Return a line about each."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with chdir(folder):
            return [line.format(folder / name) for line, name in _start_here(host)]
    except OSError as error:
        raise BuildError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error


def _start_here(host: str | None) -> Iterator[tuple[str, str]]:
    sources = find_sources()
    recorded = recorded_calendar(sources)
    if not recorded and any(Path().glob(f"build/*/{LISTING}")):  # It may be live already.
        recorded = read_site(sources, None, has_function=False).calendar
    launch, phrase = recorded or (date.today().isoformat(), secrets.token_hex(12))
    python = "{}.{}".format(*sys.version_info)
    values = {"python": python, "launch": _quoted(launch), "phrase": _quoted(phrase)}
    # A site that only takes on a host, or a new release, must not gain a sample page.
    samples = {} if host and Path(SETTINGS_FILE).exists() else _SAMPLES
    for name, model in (_FILES | samples | _FOR_HOST[host]).items():
        if Path(name).exists():
            yield "Kept {}, which was there already", name
        else:
            text = (Path(__file__).with_name("starter_files") / model).read_text("utf-8")
            yield _write(name, Template(text).safe_substitute(values).encode())
    if not recorded_calendar(sources):
        record_calendar(sources, read_site(sources, None, has_function=False))
        yield "Wrote {}", RECORD
    if host:
        files = release_files()
        for old in Path(RELEASE_FOLDER).glob("enigma_site-*.whl"):
            old.unlink()
        yield from (_write(f"{RELEASE_FOLDER}/{name}", files[name]) for name in files)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _write(name: str, content: bytes) -> tuple[str, str]:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content)
    return "Wrote {}", name


def release_files() -> Files:
    """Return the wheel, and a constraints file with the installed versions of all that it needs."""
    versions = _versions()
    if _PROJECT not in versions:
        raise BuildError("--host needs Enigma to be installed. Run `pip install .` in its folder.")
    name = f"enigma_site-{versions.pop(_PROJECT)}"
    pins = sorted(f"{package}=={version}\n" for package, version in versions.items())
    return {f"{name}-py3-none-any.whl": _wheel(name), "versions.txt": "".join(pins).encode()}


def _wheel(name: str) -> bytes:
    folders = {package: PACKAGES / package for package in _PACKAGES}
    folders |= {f"enigma_site/data/{part}": stock_folder() / part for part in FOLDERS}
    files = {
        f"{place}/{below}": path.read_bytes()
        for place, folder in folders.items()
        for below, path in SourceFolder(folder).files.items()
    }
    files[f"enigma_site/data/{SETTINGS_FILE}"] = (stock_folder() / SETTINGS_FILE).read_bytes()
    info = f"{name}.dist-info"
    for part in ("METADATA", "entry_points.txt"):
        files[f"{info}/{part}"] = (distribution(_PROJECT).read_text(part) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL
    rows = [f'"{path}",sha256={_hash(data)},{len(data)}\n' for path, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    wheel = io.BytesIO()
    with ZipFile(wheel, "w") as archive:
        for path in sorted(files):  # With no dates, one release always gives the same bytes.
            archive.writestr(ZipInfo(path), files[path], ZIP_DEFLATED)
    return wheel.getvalue()


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")


def _versions() -> dict[str, str]:
    """Return the version of the project, and of each installed package that it leads to."""
    versions, wanted = {}, [(_PROJECT, "")]
    for name, extras in wanted:  # It grows.
        try:
            package = distribution(name)
        except PackageNotFoundError:  # It is for another system, or another Python.
            continue
        versions[package.name.lower()] = package.version
        for line in package.requires or []:
            extra = re.search(r"extra *== *.([\w.-]+)", line)
            needed = re.findall(r"([\w.-]+) *(?:\[(.*?)\])?", line)[0]
            if needed not in wanted and (not extra or extra[1] in extras.split(",")):
                wanted.append(needed)
    return versions
