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

import pytest

from enigma_site import cache
from tests.support.sites import ROOT

RELEASES = {"1.0": "93d032c", "1.1": "130c289", "2.0": "7111748"}

_AROUND = """import pickle, sys
given = pickle.load(sys.stdin.buffer)
{}
pickle.dump(result, sys.stdout.buffer)"""
_BUILD = "from tests.support.sites import built; result = built()"


@functools.cache
def released_files(version):
    """Return the site of a version or a commit, as its own code builds it."""
    return cache.kept(commit_of(version), lambda: run_in(version, _BUILD))


def released_files_in_ci(version):
    if not os.environ.get("CI"):
        pytest.skip("It builds that release from the repository's history, so only CI runs it.")
    return released_files(version)


def commit_of(version):
    """Return the commit of a release, or of any name that git knows, such as HEAD~3."""
    name = RELEASES.get(version, version) + "^{commit}"
    return subprocess.check_output(["git", "rev-parse", "--verify", name], cwd=ROOT, text=True)[:40]


@contextmanager
def checked_out(version):
    """Yield a temporary folder with the files of a version or a commit."""
    command = ["git", "archive", "--format=zip", commit_of(version)]
    archive = subprocess.check_output(command, cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        yield folder


def run_in(version, script, given=None):
    """Run a script beside a version's own code. It is handed `given`, and sets `result`."""
    with checked_out(version) as folder:
        own = os.environ | {"PYTHONPATH": folder}
        command = [sys.executable, "-c", _AROUND.format(script)]
        output = subprocess.check_output(command, input=pickle.dumps(given), cwd=folder, env=own)
        return pickle.loads(output)
