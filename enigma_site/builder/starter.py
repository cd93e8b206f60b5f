"""`enigma init`: the first files of a host's own site."""

import secrets
from datetime import date
from importlib.resources import files
from pathlib import Path
from string import Template

from enigma_site.errors import BuildError

_FILES = {
    "pelicanconf.py": "settings.txt",
    "content/about.md": "about.md",
    "theme/styles/site.css": "site.css",
}
"""Each file's place in the new folder, and its model in starter_files/."""


def start_site(folder: Path) -> dict[Path, bool]:
    """Write those of the files that are missing. Return, for each, whether it was written."""
    values = {"launch": date.today().isoformat(), "phrase": secrets.token_hex(12)}
    written = {}
    for name, model in _FILES.items():
        text = (files("enigma_site.builder") / "starter_files" / model).read_text("utf-8")
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            written[path] = not path.exists()
            if written[path]:
                with path.open("x", encoding="utf-8") as file:
                    file.write(Template(text).substitute(values))
        except OSError as error:
            raise BuildError(f"Cannot write {path}: {error.strerror}.") from error
    return written
