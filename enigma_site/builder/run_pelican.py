"""Run Pelican with a settings file and JSON overrides, and fail on the first warning.

Left to itself, Pelican skips a page or a plugin that it cannot load, and still succeeds.
"""

import json
import logging
import os
import sys
import traceback
from pathlib import Path

from pelican import Pelican
from pelican import settings as pelican_settings
from pelican.contents import Page

from enigma_site.builder.settings import FILE, read_settings
from enigma_site.errors import BuildError

_HARMLESS = ("Empty alt attribute",)


class _Fatal(logging.Handler):
    def __init__(self, sources: Path) -> None:
        super().__init__(logging.WARNING)
        self._sources = sources

    def emit(self, record: logging.LogRecord) -> None:
        message, error = record.getMessage(), sys.exception()
        if message.startswith("Could not process "):  # A page, whose error is being handled.
            message = f"content/{Path(message.removeprefix('Could not process ')).as_posix()}"
        if not message.startswith(_HARMLESS):
            self.stop(f"{message}: {error}" if error else message)

    def stop(self, message: str) -> None:
        """End the build. Files are named as the host knows them, and not by their copies."""
        sys.exit(message.replace(f"{self._sources}{os.sep}", ""))


def _described(error: Exception, theme: Path) -> str:
    """Return an error's cause, after the template line that raised it if one did."""
    frames = traceback.extract_tb(error.__traceback__)
    in_theme = [frame for frame in frames if Path(frame.filename).is_relative_to(theme)]
    if in_theme:
        cause = getattr(error, "message", None) or error
        line = f"{in_theme[-1].filename}:{in_theme[-1].lineno}: {type(error).__name__}: {cause}"
        # The mistake may lie in the page that Pelican was writing, which its frames hold.
        pages = [frame.f_locals.get("page") for frame, _ in traceback.walk_tb(error.__traceback__)]
        source = next((one.source_path for one in pages if isinstance(one, Page)), None)
        return f"{line}, while writing {source}" if source else line
    place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}"
    return f"Pelican stopped at {place}: {type(error).__name__}: {error}. Is {FILE} right?"


def main(settings_file: str, overrides: str, own_file: str = "") -> None:
    """Build with `own_file`, a host's settings, over `settings_file`, and `overrides` on top."""
    folder, given = Path(settings_file).resolve().parent, json.loads(overrides)
    theme = folder / given.get("THEME", "theme")
    fatal = _Fatal(theme.parent)
    try:
        settings = read_settings(Path(settings_file), Path(own_file) if own_file else None) | given
        settings |= {name: str(folder / settings[name]) for name in ("PATH", "THEME")}
        complete = pelican_settings.read_settings(override=settings)
        logging.getLogger().addHandler(fatal)
        Pelican(complete).run()
    except BuildError as error:
        fatal.stop(str(error))
    except Exception as error:
        fatal.stop(_described(error, theme))


if __name__ == "__main__":
    main(*sys.argv[1:])
