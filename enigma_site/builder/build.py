"""Build the site into memory, in a new process that runs Pelican on a copy of the sources.

Left to itself, Pelican skips a page, a plugin or a setting that it cannot use, and still succeeds.
Here that ends the build. Its other warnings are printed at the end, on standard error.
"""

import gc
import json
import logging
import os
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

from pelican import Pelican
from pelican import settings as pelican_settings
from pelican.contents import Page

from enigma_site import cache
from enigma_site.builder.files import Files, files_in
from enigma_site.builder.notes import STEP
from enigma_site.builder.settings_file import read_settings
from enigma_site.builder.site_settings import Site
from enigma_site.builder.sources import PACKAGES, SETTINGS_FILE, Sources, stage
from enigma_site.errors import BuildError

# -P keeps a host's own modules, such as a functions/ folder, from hiding ours.
_PELICAN = (sys.executable, "-P", "-m", "enigma_site.builder.build")


def print_step(step: str) -> None:
    print(f"  {step}...", flush=True)


def build_site(
    sources: Sources,
    site: Site,
    tell: Callable[[str], object] = lambda notes: None,
    show_step: Callable[[str], object] = lambda step: None,
) -> Files:
    """Return the site's files. `tell` is given the build's notes and Pelican's warnings, if any.

    `show_step` is told of each step as it starts. Pelican runs in a new process, so that it sees
    edited code afresh.
    """
    path = os.pathsep.join(filter(None, [str(sources.code), os.environ.get("PYTHONPATH")]))
    # Even where nothing is kept for the next build, the languages of this one share their work.
    with cache.at_least_for_now(), tempfile.TemporaryDirectory(prefix="enigma-") as name:
        folder, printed = Path(name).resolve(), ""
        arguments = [folder, json.dumps(site.as_settings()), sources.site, sources.own or ""]
        with (
            (folder / "errors").open("wb") as errors,
            subprocess.Popen(
                [*_PELICAN, *map(str, arguments)],
                cwd=sources.own or sources.code,
                env=os.environ | {"PYTHONPATH": path, "PYTHONIOENCODING": "utf-8"},
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            ) as pelican,
        ):
            for line in pelican.stdout or ():
                if line.startswith(STEP):
                    show_step(line.removeprefix(STEP).strip())
                else:
                    printed += line
        notes = (folder / "errors").read_text("utf-8").strip()
        if pelican.returncode:
            raise BuildError(notes or printed.strip())
        if notes:
            tell(notes)
        return files_in(folder / "output")


def summary(sources: Sources, site: Site) -> str:
    """Return the folder and the launch date."""
    if sources.own is None:
        folder = f"{sources.site} (a checkout)"
    elif sources.own_parts:
        folder = f"{sources.own} ({', '.join(sources.own_parts)})"
    else:
        folder = (
            f"{sources.own} has no {SETTINGS_FILE}, content or theme, so this is the stock site"
        )
    return f"Folder:  {folder}\nLaunch:  {site.launch}"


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
