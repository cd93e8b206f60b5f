"""Page Python, run in QuickJS and on CPython, to compare the two."""

import ast
import json
import sys
from types import SimpleNamespace

import pytest

from enigma_site import minify
from enigma_site.brython import compiler
from enigma_site.brython.modules import compiled_module
from tests.support.sites import ROOT

# What the cases use of JavaScript's own objects, for CPython.
MATH = SimpleNamespace(sign=lambda x: (x > 0) - (x < 0), max=max)
BROWSER = SimpleNamespace(window=SimpleNamespace(Math=MATH))
JAVASCRIPT = SimpleNamespace(JSON=SimpleNamespace(parse=json.loads, stringify=json.dumps))


def script_of(name, source):
    return compiled_module(f"{name}.py", source.encode()).script


class Cases:
    """A fixture of page Python. Each function that is not private returns a case's result."""

    def __init__(self, name):
        path = ROOT / "tests" / "fixtures" / f"{name}.py"
        self.name, self.source = name, path.read_text(encoding="utf-8")
        self.tree = ast.parse(self.source)
        functions = [node.name for node in self.tree.body if isinstance(node, ast.FunctionDef)]
        self.names = [name for name in functions if not name.startswith("_")]

    def script(self):
        """Return the compiled module, which is held to the same rules as the app."""
        return minify.script(script_of(self.name, self.source))

    def on_cpython(self, case):
        namespace = {"__name__": self.name}
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "browser", BROWSER)
            patch.setitem(sys.modules, "javascript", JAVASCRIPT)
            exec(self.source, namespace)
        return [repr(result) for result in namespace[case]()]

    def in_engine(self, engine, case):
        return json.loads(engine.eval(f"results({self.name!r}, {case!r})"))


def engine_with(*scripts):
    """Return an engine that has run a runtime and some compiled modules."""
    engine = compiler.engine()
    for script in scripts:
        engine.eval(script + ";0")
    engine.eval(
        """function results(module, name) {
            const $B = __BRYTHON__;
            try {
                const results = [...$B.ops.load(module, name)()];
                return JSON.stringify(results.map(one => $B.builtins.repr(one)));
            } catch (error) {
                $B.handle_error(error);
            }
        }"""
    )
    return engine
