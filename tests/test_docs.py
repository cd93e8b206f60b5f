"""The examples in the docs."""

import doctest
import re
import shlex

import pytest

from enigma_site import api
from enigma_site.cli import main
from tests.support.sites import ROOT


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
