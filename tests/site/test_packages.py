"""An sdist and a git URL give the same wheel that tests/browser/test_hosting.py installs."""

import io
import shutil
import sys
from zipfile import ZipFile

import pytest

from enigma_site.hosting.wheel import release_files
from tests.support.sites import ROOT
from tests.support.tools import run, wheel_of

pytestmark = pytest.mark.slow


def contents(wheel):
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return contents(wheel_of(ROOT, tmp_path_factory.mktemp("wheel")))


def test_the_packages_say_that_they_are_typed(wheel):
    assert {f"{name}/py.typed" for name in ("brython_app", "enigma_site", "functions")} < set(wheel)


def test_the_wheel_that_a_host_commits_has_the_same_files(wheel):
    [packed] = [one for name, one in release_files().items() if name.endswith(".whl")]
    ours, theirs = (
        {name: content for name, content in files.items() if ".dist-info/" not in name}
        for files in (contents(io.BytesIO(packed)), wheel)
    )
    assert ours == theirs


def test_the_sdist_gives_the_same_wheel(wheel, tmp_path):
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", tmp_path, ROOT)
    assert contents(wheel_of(next(tmp_path.glob("*.tar.gz")), tmp_path)) == wheel


def test_the_files_that_git_tracks_give_the_same_wheel(wheel, tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("This is not a git checkout")
    for name in run("git", "ls-files", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / name)
    assert contents(wheel_of(tmp_path, tmp_path / "dist")) == wheel
