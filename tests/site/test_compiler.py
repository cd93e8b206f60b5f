"""The Brython step: its refusals, and that what ships still means what CPython means."""

import json
import re
from functools import cache

import pytest

from enigma_site import minify
from enigma_site.brython import internals
from enigma_site.brython.modules import read_package
from enigma_site.errors import BuildError
from tests.support.sites import built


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
    source = 'from typing import Any, TypeAlias\nT: TypeAlias = Any\nx: T = 1\ndef f(a: T) -> Any:\n "Doc."'
    assert package(tmp_path, source)["app.main"].source() == "x = 1\n\ndef f(a):\n    pass\n"


def test_a_missing_marker_fails_the_build(monkeypatch):
    changed = internals.stock_runtime().replace(">>> brython compiler chain", "")
    monkeypatch.setattr(internals, "stock_runtime", lambda: changed)
    with pytest.raises(BuildError, match="marker for compiler and docstrings is missing"):
        internals.trimmed_runtime("")


# Every short cut in fast_paths.js, at the edges between 32-bit words, numbers and BigInts.
SAMPLER = """
EDGES = [0, 1, 2, 7, 2**31 - 1, 2**31, 2**32 + 5, 2**53 - 1, 2**53, 2**53 + 1, 2**200 + 12345]
VALUES = EDGES + [-value for value in EDGES[1:]]

class Box:
    shared = 1
    def __init__(self, value):
        self.value = value

def attempt(action):
    try:
        return action()
    except Exception as error:
        return type(error).__name__

def main():
    out = []
    for x in VALUES:
        out.append([x.bit_count(), not x, [x << n for n in (0, 1, 31, 60)], [x >> n for n in (0, 1, 40)]])
        for y in VALUES:
            a = b = c = d = e = x
            a += y; b -= y; c &= y; d |= y; e ^= y
            out.append([x + y, x - y, x * y, x & y, x | y, x ^ y, a, b, c, d, e, x == y, x != y, x < y])
            out.append([x >= y, (x ^ y) ^ y == x, x - y + y == x, x * y == y * x])
            out.append([x // y, x % y] if y else attempt(lambda: x % y))
    items, pair, box = [3, 1], (4, 5), Box(2)
    alias = items
    items += [2]
    items.append(0)
    items[1] = 9
    items[-1] = 8
    out.append([alias, items[-1], pair[1], pair[-2], attempt(lambda: items[4]), len(items), len(pair)])
    out.append([sum(items), sum([]), sum(pair, 1), sum([2**53, 1]), sum([0.5, 1]), True + True, True & True])
    out.append([list(enumerate(pair, 1)), list(zip(items, "ab")), attempt(lambda: list(zip(items, pair, strict=True)))])
    out.append(["-".join(["a", "b"]), attempt(lambda: "".join([1])), "ab" * 2, "a" * False, [0] * 2, "a" + "b"])
    out.append([len("a😀"), list("a😀"), "😀" == "😀", "".join(["😀", "a"]) == "😀a", ord("😀")])
    out.append([bool(one) for one in ("", "a", [], [0], (), {}, None, 0.0, box, range(0))])
    out.append([box.value, box.shared, attempt(lambda: box.missing), box is None, None is None, 1 == 1.0])
    out.append(["b" in "abc", "" in "a", "😀" in "a😀", 9 in items, (4, 5) in [pair], "4" in pair, 4.0 in pair])
    out.append(["xaxbx".strip("x"), "abc".index("c"), attempt(lambda: "a".index("b")), "abcd"[1:3], "ab"[-1]])
    out.append([attempt(lambda: 1 + "a"), attempt(lambda: 1 << -1), attempt(lambda: len(1)), attempt(lambda: Box())])
    return repr(out)
"""


@cache
def shipped_runtime():
    return next(data for name, data in built().items() if "/runtime." in name).decode()


def test_the_fast_paths_give_cpythons_results():
    script = internals.compiled("sampler", "sampler.py", SAMPLER)
    engine, namespace = internals.engine(), {}
    engine.eval(
        minify.script(internals.trimmed_runtime(script)) + ";" + minify.script(script) + ";0"
    )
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
        # For tracing, pickling, warnings, bytes, complex numbers and % formatting.
        *("trace_exception", "trace_line", "trace_return", "print_stack", "decode_position"),
        *("import", "warn", "bytes_decode", "is_bytes_like", "make_complex", "printf_format"),
    }
