"""An earlier release, built from the repository's history."""

import functools
import os
import pickle
import subprocess
import sys
import tempfile
from contextlib import contextmanager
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


@contextmanager
def checked_out(commit):
    """Yield a temporary folder with a commit's files."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        yield folder


def _build(commit):
    with checked_out(commit) as folder:
        own = os.environ | {"PYTHONPATH": folder}
        command = [sys.executable, "-c", _BUILD]
        return pickle.loads(subprocess.check_output(command, cwd=folder, env=own))
