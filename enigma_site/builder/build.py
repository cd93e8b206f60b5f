"""Build the site into memory."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from enigma_site.builder.files import Files, files_in
from enigma_site.builder.settings.site import Site
from enigma_site.builder.sources import Sources
from enigma_site.errors import BuildError


def build_site(
    sources: Sources, site: Site, tell: Callable[[str], object] = lambda notes: None
) -> Files:
    """Return the site's files. `tell` is given the build's notes and Pelican's warnings, if any.

    Pelican runs in a new process, so that it sees edited code afresh.
    """
    path = os.pathsep.join(filter(None, [str(sources.code), os.environ.get("PYTHONPATH")]))
    with tempfile.TemporaryDirectory(prefix="enigma-") as name:
        folder = Path(name).resolve()
        arguments = [folder, json.dumps(site.as_settings()), sources.site, sources.own or ""]
        result = subprocess.run(
            # -P keeps a host's own modules, such as a functions/ folder, from hiding ours.
            [sys.executable, "-P", "-m", "enigma_site.builder.run_pelican", *map(str, arguments)],
            cwd=sources.own or sources.code,
            env=os.environ | {"PYTHONPATH": path, "PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            encoding="utf-8",
        )
        if result.returncode:
            raise BuildError(result.stderr.strip() or result.stdout.strip())
        if notes := result.stderr.strip():
            tell(notes)
        return files_in(folder / "output")
