"""The process that runs Pelican on a copy of the sources, and reports as the host knows them.

Left to itself, Pelican skips a page, a plugin or a setting that it cannot use, and still succeeds.
Here that ends the build. Its other warnings are printed at the end, on standard error.
"""

import gc
import json
import logging
import os
import sys
import traceback
from pathlib import Path

from pelican import Pelican
from pelican import settings as pelican_settings
from pelican.contents import Page

from enigma_site.builder.settings_file import read_settings
from enigma_site.builder.sources import PACKAGES, SETTINGS_FILE, Sources
from enigma_site.builder.staging import stage
from enigma_site.errors import BuildError


class _Log(logging.Handler):
    def __init__(self, copy: Path) -> None:
        super().__init__(logging.WARNING)
        self._copy = copy
        self._warnings: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message, error = record.getMessage(), sys.exception()
        if message.startswith("Could not process "):  # A page, whose error is being handled.
            message = f"content/{Path(message.removeprefix('Could not process ')).as_posix()}"
        if record.levelno >= logging.ERROR:
            self.stop(f"{message}: {error}" if error else message)
        self._warnings.append(message)

    def text(self, *first: str) -> str:
        """Return the warnings. Files are named as the host knows them, and not by their copies."""
        return "\n".join([*first, *dict.fromkeys(self._warnings)]).replace(
            f"{self._copy}{os.sep}", ""
        )

    def stop(self, cause: str) -> None:
        sys.exit(self.text(cause))


def _described(error: Exception, copy: Path) -> str:
    """Return an error's cause, after the template line that raised it if one did."""
    frames = traceback.extract_tb(error.__traceback__)
    in_templates = [frame for frame in frames if Path(frame.filename).is_relative_to(copy)]
    if in_templates:
        cause, last = getattr(error, "message", None) or error, in_templates[-1]
        line = f"{last.filename}:{last.lineno}: {type(error).__name__}: {cause}"
        # The mistake may lie in the page that Pelican was writing, which its frames hold.
        pages = [frame.f_locals.get("page") for frame, _ in traceback.walk_tb(error.__traceback__)]
        source = next((one.source_path for one in pages if isinstance(one, Page)), None)
        return f"{line}, while writing {source}" if source else line
    place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}"
    cause = f"{type(error).__name__}: {error}"
    return f"Pelican stopped at {place}: {cause}. Is {SETTINGS_FILE} right?"


def _run_pelican(folder: str, overrides: str, stock: str, own: str) -> None:
    """Build into `folder`/output. `overrides` is JSON, and goes over all other settings."""
    copy, sources = Path(folder), Sources(Path(stock), PACKAGES, Path(own) if own else None)
    log = _Log(copy)
    logging.getLogger().addHandler(log)
    try:
        settings = stage(sources, read_settings(sources) | json.loads(overrides), copy)
        Pelican(pelican_settings.read_settings(override=settings)).run()
    except BuildError as error:
        log.stop(str(error))
    except Exception as error:
        log.stop(_described(error, copy))
    print(log.text(), file=sys.stderr)


if __name__ == "__main__":
    gc.set_threshold(100_000)  # A build makes little garbage, and looking for it takes a tenth.
    _run_pelican(*sys.argv[1:])
