"""The output folder: a working site at every moment, in which only our own files are touched."""

import hashlib
import itertools
import json
import os
import shutil
from pathlib import Path
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from enigma_site.builder.content.page_links import addresses_in_html
from enigma_site.builder.content.static_files import Places
from enigma_site.builder.files import files_in
from enigma_site.builder.output import LISTING, write_site
from enigma_site.errors import BuildError
from tests.support.folders import lay


def site_in(folder):
    return {name: one for name, one in files_in(folder).items() if not name.startswith(".enigma")}


def release(number, *more_pages):
    """Return a small site in which every page links to every other, and to its own assets."""
    assets = {f"assets/site.{number}.css": b"p {}", f"assets/app.{number}.js": b"1"}
    pages = ["index.html", "faq/index.html", *more_pages]
    links = "".join(f'<a href="/{name}">' for name in [*assets, *pages, f"cat{number}.png"])
    others = {"sw.js": " ".join([*assets, *pages]).encode(), f"cat{number}.png": b"cat"}
    return dict.fromkeys(pages, links.encode()) | assets | others


def check_working(files, versions):
    for name, content in files.items():
        assert content in [one.get(name) for one in versions], f"{name} is not whole"
    reached = ["index.html"] if "index.html" in files else []
    for name in reached:
        for address, _ in addresses_in_html(files[name].decode()):
            target = urljoin(f"/{name}", address)[1:]
            assert target in files, f"{name} needs {target}"
            reached += [target] * (target not in reached)
    assert set(files.get("sw.js", b"").decode().split()) <= files.keys()


class Killed(BaseException):
    pass


def stop_at(step, patch, error):
    """Make the file system's changes fail from the given one on. A write is then left half done."""
    steps = itertools.count()

    def failing(real):
        def call(path, *arguments, **options):
            if next(steps) < step:
                return real(path, *arguments, **options)
            if real.__name__ == "write_bytes":
                real(path, arguments[0][: len(arguments[0]) // 2])
            raise error

        return call

    for name in ("write_bytes", "replace", "unlink", "mkdir"):
        patch.setattr(Path, name, failing(getattr(Path, name)))


@pytest.mark.parametrize("error", [Killed(), OSError(28, "No space left on device")])
@pytest.mark.parametrize("old", [{}, release(1, "gone/index.html")], ids=["first", "second"])
def test_a_failure_at_any_write_leaves_a_working_site_and_no_litter(tmp_path, old, error):
    new, later = release(2, "new/index.html", "new/too/index.html"), release(3)
    for step in itertools.count():
        folder = tmp_path / str(step)
        write_site(old, folder)
        try:
            with pytest.MonkeyPatch.context() as patch:
                stop_at(step, patch, error)
                write_site(new, folder)
            break
        except (Killed, BuildError):
            assert "index.html" in site_in(folder) or not old
            check_working(site_in(folder), [old, new])
        write_site(later, folder)
        assert site_in(folder) == later
        assert len(files_in(folder)) == len(later) + 2
    assert step > 3 * len(new)
    assert site_in(folder) == new


def test_a_file_that_a_killed_build_never_got_to_is_not_claimed(tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        stop_at(5, patch, Killed())
        with pytest.raises(Killed):
            write_site({"photo.jpg": b"ours"}, tmp_path)
    assert len(json.loads((tmp_path / ".enigma-hashes").read_text())) == 1
    lay(tmp_path, {"photo.jpg": "the host's"})
    write_site({}, tmp_path)
    assert site_in(tmp_path) == {"photo.jpg": b"the host's"}


_FILES = st.dictionaries(
    st.sampled_from(["a", "a/b", "a/b/c", "a/d", "e", "E"]), st.sampled_from([b"1", b"2"])
).filter(lambda files: not any(b.startswith(a + "/") for a in files for b in files))


@settings(max_examples=150)
@given(_FILES, st.lists(_FILES, max_size=4))
def test_no_run_of_builds_touches_a_hosts_file_or_leaves_its_own(tmp_path_factory, own, builds):
    folder = lay(tmp_path_factory.mktemp("out"), own)
    for files in builds:
        before = files_in(folder)
        clashes = any(
            (a == b and own[a] != files[b]) or a.startswith(b + "/") or b.startswith(a + "/")
            for a in own
            for b in files
        )
        if clashes:
            with pytest.raises(BuildError, match="in the way"):
                write_site(files, folder)
            assert files_in(folder) == before
        else:
            write_site(files, folder)
            assert site_in(folder) == own | files


@pytest.mark.parametrize("withdrawn", [False, True])
def test_a_change_in_the_output_stops_the_build_which_says_how_to_keep_it(tmp_path, withdrawn):
    remedies = {
        "firebase.json": "ENIGMA_DEPLOY_CONFIG",
        "robots.txt": "STATIC_PATHS",
        "a.html": "content/",
    }
    files = dict.fromkeys(remedies, b"ours")
    write_site(files, tmp_path)
    before = files_in(lay(tmp_path, dict.fromkeys(remedies, "theirs")))
    with pytest.raises(BuildError) as refusal:
        write_site({} if withdrawn else files, tmp_path)
    assert files_in(tmp_path) == before
    for name, remedy in remedies.items():
        assert refusal.match(f"{name} was changed .*{remedy}")
        (tmp_path / name).unlink()
    write_site(files, tmp_path)
    assert site_in(tmp_path) == files


def as_2_0_wrote(files, folder):
    hashes = {name: [hashlib.sha256(files[name]).hexdigest()[:16]] for name in files}
    lay(folder, files | {LISTING: "\n".join(files), ".enigma-hashes": json.dumps(hashes)})


@pytest.mark.parametrize("write", [write_site, as_2_0_wrote])
def test_a_withdrawn_page_goes_from_a_clone_in_which_git_changed_the_line_ends(tmp_path, write):
    write({"index.html": b"1\n", "withdrawn/index.html": b"2\n"}, tmp_path)
    lay(tmp_path, {name: one.replace(b"\n", b"\r\n") for name, one in files_in(tmp_path).items()})
    write_site({"index.html": b"3\n"}, tmp_path)
    assert site_in(tmp_path) == {"index.html": b"3\n"}
    assert b"html" not in b"".join(files_in(tmp_path).values())


def test_a_built_page_that_the_listing_has_lost_is_named(tmp_path):
    page = b'<html data-release="1">'
    write_site({"index.html": page}, tmp_path / "another-site")
    lay(tmp_path, {"withdrawn/index.html": page, "theirs.html": "<html>"})
    with pytest.raises(BuildError, match=r"would stay live: withdrawn/index.html\. Delete"):
        write_site({}, tmp_path)


def test_what_the_last_release_published_by_mistake_is_removed(tmp_path):
    lay(tmp_path, {LISTING: "index.html\nprod.env\n", "index.html": "1", "prod.env": "secret"})
    write_site({"index.html": b"2"}, tmp_path)
    assert site_in(tmp_path) == {"index.html": b"2"}


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("files", [{}, {"page": b"new"}], ids=["removed", "replaced"])
def test_a_link_in_place_of_a_built_file_never_harms_its_target(tmp_path, link, files):
    out, target = tmp_path / "out", lay(tmp_path, {"mine": "mine"}) / "mine"
    write_site({"page": b"old"}, out)
    (out / "page").unlink()
    link(target, out / "page")
    with pytest.raises(BuildError, match="page was changed"):
        write_site(files, out)
    assert target.read_text() == "mine"


def test_nothing_is_written_or_removed_through_a_linked_folder(tmp_path):
    out = tmp_path / "out"
    write_site({"assets/a": b"1"}, out)
    shutil.move(out / "assets", tmp_path / "mine")
    (out / "assets").symlink_to(tmp_path / "mine")
    with pytest.raises(BuildError, match="assets is in the way"):
        write_site({"assets/b": b"1"}, out)
    write_site({}, out)
    assert files_in(tmp_path / "mine") == {"a": b"1"}


def test_a_doctored_listing_reaches_nothing_outside_the_folder(tmp_path):
    lay(tmp_path, {"a": "1", "b": "1", f"site/{LISTING}": f"../a\n{tmp_path / 'b'}\n"})
    write_site({}, tmp_path / "site")
    assert site_in(tmp_path).keys() >= {"a", "b"}


@pytest.mark.slow
def test_ten_thousand_files_get_places_and_are_written_and_removed(tmp_path):
    files, places = {f"photos/{n // 100}/{n}.jpg": b"%d" % n for n in range(10_000)}, Places()
    for name in files:
        places.take(name, name)
    write_site(files, tmp_path)
    assert site_in(tmp_path) == files
    write_site({"photos": b"now a file"}, tmp_path)
    assert site_in(tmp_path) == {"photos": b"now a file"}
