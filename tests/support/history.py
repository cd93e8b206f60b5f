"""An earlier release, built from the repository's history."""

import functools
import os
import pickle
import subprocess
import sys
import tempfile
from io import BytesIO
from zipfile import ZipFile

from enigma_site import cache
from tests.support.sites import ROOT

_BUILD = """import pickle, sys
from tests.support.sites import built
sys.stdout.buffer.write(pickle.dumps(built()))"""


@functools.cache
def released_files(commit):
    """Return a commit's site, as its own code builds it."""
    return cache.kept(commit, lambda: _build(commit))


def _build(commit):
    def output(*command, cwd):
        own = os.environ | {"PYTHONPATH": str(cwd)}
        return subprocess.run(command, cwd=cwd, env=own, check=True, stdout=subprocess.PIPE).stdout

    with tempfile.TemporaryDirectory() as folder:
        archive = output("git", "archive", "--format=zip", commit, cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder)
        return pickle.loads(output(sys.executable, "-c", _BUILD, cwd=folder))
