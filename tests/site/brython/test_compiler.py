"""The Brython step: its refusals, and that what ships still means what CPython means."""

import ast
import builtins
import json
import re
from contextlib import suppress
from functools import cache

import pytest
import quickjs

from enigma_site import minify
from enigma_site.brython import compiler, cuts, javascript, refusals, rewrite, runtime
from enigma_site.brython.modules import compiled_package, read_module
from enigma_site.brython.shake import mentions
from enigma_site.errors import BuildError
from tests.support.engine import Cases, engine_with, script_of
from tests.support.sites import built

SAMPLER, LANGUAGE, EXERCISES = Cases("sampler"), Cases("language"), Cases("exercises")


def package(tmp_path, source):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "other.py").write_text("HERE = 1\n")
    (tmp_path / "app" / "main.py").write_text(source)
    return compiled_package(tmp_path / "app")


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
        ("async def f(): pass", "`AsyncFunctionDef` is left out"),
        ("x = 'a'.encode()", "`.encode` is left out"),
        ("x = map(str.casefold, 'a')", "`.casefold` is left out"),
        ("x = getattr('a', 'casefold')", "`.casefold` is left out"),
        ("x = getattr('a', 'ti' + 'tle')", "a literal name"),
        ("x = type('A', (), {'__setattr__': len}).__dict__", "`__dict__` is not among"),
        ("def __setattr__(self, name, value): pass", "`__setattr__` is not among"),
        ("class A: __slots__ = ()", "`__slots__` is not among"),
        ("class A(metaclass=type): pass", "no metaclasses"),
        ("def f(): return misspelled", "`misspelled` is not defined"),
        ("def f(x): del x", "cannot `del` a variable"),
        ("def f(): x = yield", "`yield` must be a statement"),
        ("def f(): raise", "a bare `raise`"),
    ],
)
def test_what_cannot_run_fails_the_build_with_file_and_line(tmp_path, source, cause):
    with pytest.raises(BuildError, match=f"app/main.py:3: .*{cause}"):
        package(tmp_path, '"""A module."""\n\n' + source)


def test_types_and_docstrings_are_dropped():
    source = "from typing import Any, TypeAlias\nT: TypeAlias = Any\nx: T = 1\n"
    source += 'def f(a: T) -> Any:\n "Doc."'
    assert ast.unparse(read_module("a.py", source.encode())) == "x = 1\n\ndef f(a):\n    pass"


def test_every_cut_has_its_python_refused(tmp_path):
    sources = [f"x = {name}" for name in cuts.left_out("builtins") if not name.startswith("_")]
    sources += [f"x = int.{name}" for name in cuts.left_out("methods")]
    for index, source in enumerate(sources):
        (tmp_path / str(index)).mkdir()
        with pytest.raises(BuildError, match=r"main.py:1: .* is left out"):
            package(tmp_path / str(index), source)


def test_a_variable_may_have_the_name_of_a_refused_built_in(tmp_path):
    assert package(tmp_path, "def f(open): return open")


def test_every_built_in_and_method_is_refused_or_compared_with_cpython():
    names = {name for name in vars(builtins) if name.islower() or name == "Ellipsis"}
    for kind in (str, int, float, list, tuple, dict, set, range):
        names.update(vars(kind))
    names -= {*cuts.left_out("builtins"), *cuts.left_out("methods")}
    names -= {"from_number"}  # It is newer than the Python that the page's code is written in.
    names = {name for name in names if not name.startswith("_")} | refusals.SPECIAL_NAMES
    assert names - set(re.findall(r"\w+", SAMPLER.source + LANGUAGE.source)) == set()


def test_a_missing_marker_fails_the_build(monkeypatch):
    changed = runtime.stock_runtime().replace(">>> brython compiler chain", "")
    monkeypatch.setattr(runtime, "stock_runtime", lambda: changed)
    with pytest.raises(BuildError, match="marker for the compiler is missing"):
        runtime.trimmed_runtime(set())


def test_a_module_compiles_the_same_whatever_was_compiled_before():
    source = "def f(x):\n    if x:\n        return lambda: x\n"
    compiler._compiler.cache_clear()
    assert len({script_of("app", source) for _ in range(30)}) == 1


def test_generated_code_that_still_needs_a_frame_is_noticed():
    with pytest.raises(rewrite.UnknownCodeError, match="frame"):
        rewrite.rewritten("var x = $B.something_new(frame)")


@cache
def fixtures():
    """Return the compiled sampler and language cases, after a runtime that is trimmed for them."""
    scripts = [SAMPLER.script(), LANGUAGE.script()]
    return [runtime.trimmed_runtime(mentions("".join(scripts))), *scripts]


@cache
def fixture_engine():
    return engine_with(*map(minify.script, fixtures()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cases", "name"),
    [pytest.param(cases, name, id=name) for cases in (SAMPLER, LANGUAGE) for name in cases.names],
)
def test_page_python_gives_cpythons_results(cases, name):
    assert cases.in_engine(fixture_engine(), name) == cases.on_cpython(name)


@pytest.mark.slow
def test_breaking_any_fast_path_fails_the_comparison():
    trimmed, sampler, _ = fixtures()
    others, marker, paths = trimmed.partition("// Python's operations, as rewritten code")
    paths = marker + paths
    tree = javascript.parse(paths)
    results = [node for node in javascript.found(tree, "(_) @one") if is_result(node)]
    edits = []
    for index, node in enumerate(results):
        edits += [(node.start_byte, node.start_byte, f"(isBroken({index}) ? 42 : ")]
        edits += [(node.end_byte, node.end_byte, ")")]
    switch = """var broken = -1, reached = new Set();
        var isBroken = (index) => reached.add(index) && index === broken"""
    engine = engine_with(switch, others + javascript.edited(paths, edits), sampler)
    engine.set_time_limit(1)  # A broken loop may never end.
    engine.set_memory_limit(200 << 20)
    unnoticed = set(range(len(results)))
    for name in reversed(SAMPLER.names):  # The quickest cases come last.
        engine.eval("broken = -1; reached.clear(); delete __BRYTHON__.imported.sampler")
        expected = SAMPLER.in_engine(engine, name)
        for index in [one for one in unnoticed if engine.eval(f"reached.has({one})")]:
            engine.eval(f"broken = {index}; delete __BRYTHON__.imported.sampler")
            with suppress(quickjs.JSException):
                if SAMPLER.in_engine(engine, name) == expected:
                    continue
            unnoticed.remove(index)
    assert len(results) > 80
    assert not unnoticed, "\n".join(javascript.text_of(results[at].parent) for at in unnoticed)


def is_result(node):
    """Return whether a node is a result of a function, or one outcome of a `?:` that is."""
    parent = node.parent
    if parent is None or parent.type != "ternary_expression":
        return parent is not None and parent.type == "return_statement"
    is_returned = parent.parent.type == "arrow_function" or is_result(parent)
    return is_returned and node != parent.named_children[0]


@pytest.mark.slow
def test_any_json_survives_being_read_and_written():
    text = '{"a":[1e+21,1.5,-3,9007199254740992,"😀",null,true,{"b":[]}]}'
    source = "from javascript import JSON\n"
    source += f"def main(): return [JSON.stringify(JSON.parse({text!r}))]"
    engine = fixture_engine()
    engine.eval(script_of("json", source))
    assert engine.eval("__BRYTHON__.run('json')[0].valueOf()") == text


@pytest.mark.slow
def test_an_uncaught_exception_names_the_functions_that_it_came_through():
    source = "def inner(): return {}['key']\ndef main(): inner()"
    fixture_engine().eval(script_of("broken", source))
    with pytest.raises(quickjs.JSException, match="KeyError: key\n  in inner\n  in main"):
        fixture_engine().eval("__BRYTHON__.run('broken')")


@pytest.mark.slow
def test_every_kind_of_constant_reaches_the_page_whole():
    texts = [
        "'",
        '"',
        "\\",
        "\\'",
        "\\n",
        "a\r\nb",
        "\0" + "1",
        "</script>",
        "\u2028",
        "😀'",
        "${x}`",
    ]
    numbers = [2**53 - 1, 2**53, 2**53 + 1, 10**30, 1.0, 1e-7, 1e22, True, None]
    source = f"def texts(): return [[ord(one) for one in text] for text in {texts!r}]\n"
    source += f"def numbers(): return {numbers!r}"
    engine = fixture_engine()
    engine.eval(minify.script(script_of("constants", source)))
    expected = {"texts": [[ord(one) for one in text] for text in texts], "numbers": numbers}
    for name, values in expected.items():
        results = json.loads(engine.eval(f"results('constants', {name!r})"))
        assert results == [repr(value) for value in values]


@cache
def shipped_runtime():
    return next(data for name, data in built().items() if "/runtime." in name).decode()


@cache
def shipped_engine():
    scripts = [data.decode() for data in built().values() if b"__BRYTHON__.offer(" in data]
    no_start = "var importScripts = () => {}; __BRYTHON__.run = () => {}"  # As the worker would.
    return engine_with(shipped_runtime(), no_start, *scripts, EXERCISES.script())


@pytest.mark.slow
@pytest.mark.parametrize("name", EXERCISES.names)
def test_the_shipped_app_gives_cpythons_results(name):
    assert EXERCISES.in_engine(shipped_engine(), name) == EXERCISES.on_cpython(name)


@pytest.mark.slow
def test_the_shipped_scripts_have_no_comments_but_the_license():
    scripts = [text.decode() for name, text in built().items() if name.endswith(".js")]
    for script in scripts:
        assert "\n//" not in "\n" + script.removeprefix(runtime.NOTICE)
    sample = 'say("// a", `\n// b`, /\\/* c/) /* d */ // e'
    assert javascript.without_comments(sample).rstrip() == sample.partition(" /* d")[0]


@pytest.mark.slow
def test_the_shipped_runtime_has_no_compiler_and_no_eval():
    assert not re.search(r"_PyPegen|js_from_ast|[^\w.$]eval\(|new Function", shipped_runtime())


@pytest.mark.slow
def test_the_runtime_refers_to_nothing_missing_but_what_was_read_and_found_unreachable(monkeypatch):
    monkeypatch.setattr(runtime, "shortened", str)
    scripts = runtime.trimmed_runtime(mentions(fixtures()[2]))
    defined = set(re.findall(r"(?:\$B|__BRYTHON__)\.([\w$]+) ?=[^=]", scripts))
    defined |= set(re.findall(r"init_type\(\$B,.(\w+)", scripts))
    assert set(re.findall(r"\$B\.([\w$]+)", scripts)) - defined <= {
        # Misspelled or never defined in Brython itself.
        *("$RAISE", "$is_exc", "JSObject", "class_getitem", "fats_tuple", "nb_obj_ga"),
        *("make_args_parser_and_parse", "debug"),
        # For tracing, pickling, warnings, bytes, complex numbers, and sorting by type.
        *("trace_exception", "trace_line", "trace_return", "print_stack", "decode_position"),
        *("import", "warn", "bytes_decode", "is_bytes_like", "make_complex"),
        *("$__lazy_import__", "$AlphabeticalCompare"),
    }
