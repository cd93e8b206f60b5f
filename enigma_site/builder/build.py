"""Build the site into memory, and say what it is built from."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from enigma_site import cache
from enigma_site.builder.files import Files, files_in
from enigma_site.builder.notes import STEP
from enigma_site.builder.site_settings import Site
from enigma_site.builder.sources import SETTINGS_FILE, Sources
from enigma_site.errors import BuildError

# -P keeps a host's own modules, such as a functions/ folder, from hiding ours.
_PELICAN = (sys.executable, "-P", "-m", "enigma_site.builder.run_pelican")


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
