"""The shape of the project, and the examples in its docs."""

import ast
import doctest
import re
import shlex

import pytest

from enigma_site import api
from enigma_site.cli import main
from tests.support.sites import ROOT

MAY_IMPORT = {
    "brython_app.rules": set(),
    "brython_app.game": {"brython_app.rules"},
    "brython_app.solver": {"brython_app.rules"},
    "brython_app.web": {
        "brython_app.rules",
        "brython_app.game",
        "brython_app.solver",
        "browser",
        "javascript",
    },
    "functions": {"brython_app.rules"},
    "enigma_site": {"brython_app.rules", "brython_app.game", "brython_app.solver", "functions"},
}
LAYERS = {*MAY_IMPORT, "browser", "javascript", "tests"}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            source = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (source + alias.name for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    names = [
        name
        for file in (ROOT / package.replace(".", "/")).rglob("*.py")
        for name in imported_by(file)
    ]
    used = {layer for layer in LAYERS for name in names if f"{name}.".startswith(f"{layer}.")}
    assert used - {package} == MAY_IMPORT[package]


def test_the_examples_in_the_docs_print_what_they_show(capsys):
    text = "".join(
        file.read_text(encoding="utf-8") for file in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    )
    examples = re.findall(r"(?m)^\$ enigma (.+)\n((?:[^$`].*\n)+)", text)
    assert examples
    for line, shown in examples:
        main(shlex.split(line))
        assert capsys.readouterr().out == shown


@pytest.mark.slow
def test_the_python_examples_in_the_docs_give_what_they_show():
    files = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    runner = doctest.DocTestRunner()
    for file in files:
        text = file.read_text(encoding="utf-8").replace("```", "")
        runner.run(doctest.DocTestParser().get_doctest(text, {}, file.name, str(file), 0))
    for found in (runner.summarize(verbose=False), doctest.testmod(api, verbose=False)):
        assert (found.failed, found.attempted > 0) == (0, True)
