"""Release 1.0, built from the repository's history, to take turns with today's site."""

import functools
import pickle
import subprocess
import sys
import tempfile
from io import BytesIO
from zipfile import ZipFile

from enigma_site import cache
from tests.support.sites import ROOT

COMMIT = "93d032c"
_BUILD = """import pickle, sys
from tests.support.sites import built
sys.stdout.buffer.write(pickle.dumps(built()))"""


@functools.cache
def released_files():
    """Return that release's site, as its own code builds it."""
    return cache.kept(COMMIT, _build)


def _build():
    def output(*command, cwd):
        return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE).stdout

    with tempfile.TemporaryDirectory() as folder:
        archive = output("git", "archive", "--format=zip", COMMIT, cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder)
        return pickle.loads(output(sys.executable, "-c", _BUILD, cwd=folder))
