"""`enigma init`: the first files of a host's own site, and what GitHub or Netlify needs for it."""

import json
import secrets
import sys
from collections.abc import Iterator
from contextlib import chdir
from datetime import date
from pathlib import Path
from string import Template

from enigma_site.builder.calendar_record import RECORD, record_calendar, recorded_calendar
from enigma_site.builder.output import LISTING
from enigma_site.builder.site_settings import read_site
from enigma_site.builder.sources import SETTINGS_FILE, find_sources
from enigma_site.errors import BuildError
from enigma_site.hosting import GITHUB, NETLIFY
from enigma_site.hosting.wheel import release_files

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
