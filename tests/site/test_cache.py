"""The cache of slow build steps."""

import random

import pytest

from enigma_site import cache
from enigma_site.brython import compiler, modules
from enigma_site.errors import BuildError
from tests.support.folders import lay


def test_the_cache_makes_each_thing_once_and_follows_edits(tmp_path, monkeypatch):
    monkeypatch.setenv("ENIGMA_CACHE", str(tmp_path / "cache"))
    source, made = tmp_path / "app" / "a.py", []
    source.parent.mkdir()

    def make():
        made.append(source.read_bytes())
        return {"a.js": made[-1]}

    for text in (b"1", b"1", b"2", b"1"):
        source.write_bytes(text)
        assert cache.kept(cache.fingerprint([source.parent]), make) == {"a.js": text}
    assert made == [b"1", b"2"]


def test_a_module_is_compiled_again_only_when_it_or_the_tools_change(tmp_path, monkeypatch):
    monkeypatch.setenv("ENIGMA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(modules, "_TOOLS", [tmp_path / "tool.py"])
    names = []
    monkeypatch.setattr(compiler, "compiled", lambda name, *_: names.append(name) or "")

    def compiled_after(edits):
        names.clear()
        modules.compiled_package(lay(tmp_path, edits) / "app")
        return names

    start = {"tool.py": "old", "app/a.py": "x = 1", "app/b.py": "from app.a import x"}
    assert compiled_after(start) == ["app.a", "app.b"]
    assert compiled_after({"app/a.py": "x = 2"}) == ["app.a"]
    assert compiled_after(start) == []
    assert compiled_after({"tool.py": "new"}) == ["app.a", "app.b"]
    with pytest.raises(BuildError, match=r"app/b\.py:1: cannot import x"):
        compiled_after({"app/a.py": "y = 1"})


def test_many_modules_compile_the_same_on_several_cores(tmp_path, monkeypatch):
    monkeypatch.delenv("ENIGMA_CACHE")
    app = lay(tmp_path, {f"app/m{number}.py": f"x = {number}" for number in range(6)}) / "app"
    alone = modules.compiled_package(app)
    monkeypatch.setattr(modules, "_FILES_PER_PROCESS", 3)
    assert modules.compiled_package(app) == alone
    with pytest.raises(BuildError, match=r"app/m4\.py:1: syntax error"):
        modules.compiled_package(lay(tmp_path, {"app/m4.py": "x = ("}) / "app")


@pytest.mark.parametrize("damaged", ["*.val", "cache.db"])
@pytest.mark.parametrize("damage", [lambda whole: whole[:-9], lambda whole: whole[::-1]])
def test_what_is_damaged_is_made_again_and_then_kept(tmp_path, monkeypatch, damaged, damage):
    monkeypatch.setenv("ENIGMA_CACHE", str(tmp_path))
    files = {"a.js": random.Random(1).randbytes(100_000)}
    cache.kept("key", lambda: files)
    [path] = tmp_path.rglob(damaged)
    path.write_bytes(damage(path.read_bytes()))
    assert cache.kept("key", lambda: files) == cache.kept("key", lambda: files) == files
    assert cache.kept("key", dict) == files
