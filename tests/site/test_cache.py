"""The cache of slow build steps."""

import ast
import random

import pytest

from enigma_site import cache
from enigma_site.brython import bundles, compiler
from enigma_site.brython.modules import Module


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
    monkeypatch.setenv("ENIGMA_CACHE", str(tmp_path))
    compiled = []
    monkeypatch.setattr(compiler, "compiled", lambda *given: compiled.append(given) or given[2])
    edits = [
        ("a", "x = 1", "old"),
        ("b", "x = 1", "old"),
        ("a", "x = 2", "old"),
        ("a", "x = 2", "new"),
    ]
    for name, source, tools in edits * 2:
        module = Module(name, name + ".py", ast.parse(source))
        assert bundles._script(module, tools) == source + "\n"
    assert len(compiled) == len(edits)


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
