"""The Brython step: its refusals, and that what ships still means what CPython means."""

import json
import re
from functools import cache

import pytest

from enigma_site import minify
from enigma_site.brython import compiler, runtime
from enigma_site.brython.modules import read_package
from enigma_site.errors import BuildError
from tests.support.sites import ROOT, built


def package(tmp_path, source):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "other.py").write_text("HERE = 1\n")
    (tmp_path / "app" / "main.py").write_text(source)
    return read_package(tmp_path / "app")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = (", "syntax error"),
        ("return 1", "syntax error"),
        ("import json", "cannot import json"),
        ("from dataclasses import dataclass", "cannot import dataclasses"),
        ("def f(): from app.gone import x", "cannot import app.gone"),
        ("from app.other import GONE", "cannot import GONE"),
        ("from browser import ajax", "cannot import ajax"),
        ("from typing import Any; x = Any", "cannot import typing"),
        ("x = b'1'", "`bytes` is left out"),
        ("x = eval('1')", "`eval` is left out"),
        ("async def f(): pass", "AsyncFunctionDef is left out"),
    ],
)
def test_what_cannot_run_fails_the_build_with_file_and_line(tmp_path, source, cause):
    with pytest.raises(BuildError, match=f"app/main.py:3: .*{cause}"):
        package(tmp_path, '"""A module."""\n\n' + source)


def test_types_and_docstrings_are_dropped(tmp_path):
    source = "from typing import Any, TypeAlias\nT: TypeAlias = Any\nx: T = 1\n"
    source += 'def f(a: T) -> Any:\n "Doc."'
    assert package(tmp_path, source)["app.main"].source() == "x = 1\n\ndef f(a):\n    pass\n"


def test_a_missing_marker_fails_the_build(monkeypatch):
    changed = runtime.stock_runtime().replace(">>> brython compiler chain", "")
    monkeypatch.setattr(runtime, "stock_runtime", lambda: changed)
    with pytest.raises(BuildError, match="marker for compiler and docstrings is missing"):
        runtime.trimmed_runtime("")


SAMPLER = (ROOT / "tests/fixtures/sampler.py").read_text(encoding="utf-8")


@cache
def shipped_runtime():
    return next(data for name, data in built().items() if "/runtime." in name).decode()


def test_the_fast_paths_give_cpythons_results():
    script = compiler.compiled("sampler", "sampler.py", SAMPLER)
    engine, namespace = compiler.engine(), {}
    engine.eval(minify.script(runtime.trimmed_runtime(script)) + ";" + minify.script(script) + ";0")
    exec(SAMPLER, namespace)
    result = json.loads(engine.eval("JSON.stringify(__BRYTHON__.run('sampler'))"))
    assert result.split("], [") == namespace["main"]().split("], [")


def test_the_shipped_runtime_has_no_compiler_and_no_eval():
    assert not re.search(r"_PyPegen|js_from_ast|[^\w.$]eval\(|new Function", shipped_runtime())


def test_shipped_code_refers_to_nothing_missing_but_what_was_read_and_found_unreachable():
    scripts = "".join(data.decode() for name, data in built().items() if name.endswith(".js"))
    defined = set(re.findall(r"(?:\$B|__BRYTHON__)\.([\w$]+)=[^=]", shipped_runtime()))
    defined |= set(re.findall(r"init_type\(\$B,.(\w+)", shipped_runtime()))
    assert set(re.findall(r"\$B\.([\w$]+)", scripts)) - defined <= {
        # Misspelled or never defined in Brython itself.
        *("$RAISE", "$is_exc", "JSObject", "class_getitem", "fats_tuple", "nb_obj_ga"),
        *("make_args_parser_and_parse", "debug"),
        # For tracing, pickling, warnings, bytes, complex numbers, title case and % formatting.
        *("trace_exception", "trace_line", "trace_return", "print_stack", "decode_position"),
        *("import", "warn", "bytes_decode", "is_bytes_like", "make_complex", "printf_format"),
        *("$__lazy_import__", "unicode_titles"),
    }
