"""Messages, their fields, and how the source must call for them."""

import ast
import re

import pytest

from brython_app.language.english import Language
from brython_app.language.words import gettext, listed, ngettext, number, pgettext, use_language
from enigma_site.builder import template_globals
from tests.support.sites import ROOT

ARGUMENTS = {"gettext": 1, "marked": 1, "pgettext": 2, "ngettext": 2}


@pytest.fixture
def made_up():
    language = Language()
    language.messages = {
        "Spot {spot} is {color}.": ["{Color} <fills> **{spot}**."],
        "verb\x04Lock": ["Shut"],
        "{count} code": ["a code", "{count} codez"],
        "See [Help]({link}).": ["[Aid]({link}) or [else](javascript:alert)"],
    }
    use_language(language)
    yield
    use_language(Language())


def test_english_needs_no_catalog():
    assert gettext("{Color} is in {text}.", color="red", text="{color}") == "Red is in {color}."
    assert [ngettext("{count} code", "{count} codes", n) for n in (1, 1296)] == [
        "1 code",
        "1,296 codes",
    ]
    assert [number(123456, 2), number(-5, 2), number(7)] == ["1,234.56", "-0.05", "7"]
    assert [listed(["a"]), listed(list("abc")), listed(list("ab"), True)] == [
        "a",
        "a, b and c",
        "a or b",
    ]


@pytest.mark.usefixtures("made_up")
def test_a_translation_orders_the_fields_and_english_fills_its_gaps():
    assert gettext("Spot {spot} is {color}.", spot=2, color="red") == "Red <fills> **2**."
    assert (pgettext("verb", "Lock"), pgettext("noun", "Lock")) == ("Shut", "Lock")
    assert [ngettext("{count} code", "{count} codes", n) for n in (1, 2)] == ["a code", "2 codez"]
    assert ngettext("{count} row", "{count} rows", 2) == "2 rows"


@pytest.mark.usefixtures("made_up")
def test_in_a_template_a_translation_and_its_fields_stay_text():
    said = template_globals.gettext("Spot {spot} is {color}.", spot="<2>", color="red")
    assert said == "Red &lt;fills&gt; <strong>&lt;2&gt;</strong>."
    said = template_globals.gettext("See [Help]({link}).", link="help/")
    assert said == '<a href="help/">Aid</a> or [else](javascript:alert)'


def calls_in(tree):
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ARGUMENTS
    ]


def mistakes_in(tree):
    functions = [one for one in ast.walk(tree) if isinstance(one, ast.FunctionDef | ast.Lambda)]
    in_functions = {call for one in functions for call in calls_in(one)}
    for call in calls_in(tree):
        kind, texts = call.func.id, call.args[: ARGUMENTS[call.func.id]]
        if kind != "marked" and call not in in_functions:
            yield call.lineno, "it is translated once, on import"
        if any(isinstance(one, ast.JoinedStr | ast.BinOp | ast.IfExp) for one in texts):
            yield call.lineno, "Babel cannot extract it"
        elif kind != "marked" and all(isinstance(one, ast.Constant) for one in texts):
            wanted = {name.lower() for one in texts for name in re.findall(r"\{(.*?)\}", one.value)}
            given = {one.arg for one in call.keywords} | (
                {"count"} if kind == "ngettext" else set()
            )
            if not wanted <= given and None not in given:
                yield call.lineno, f"it lacks {wanted - given}"


def test_every_message_can_be_extracted_and_is_given_its_fields():
    wrong = 'A = gettext("a")\ndef f(): gettext(f"{a}"); ngettext("{a}", "{count}", 2)'
    assert len(list(mistakes_in(ast.parse(wrong)))) == 3
    found = [
        (str(file.relative_to(ROOT)), *mistake)
        for file in (ROOT / "brython_app").rglob("*.py")
        for mistake in mistakes_in(ast.parse(file.read_text("utf-8")))
    ]
    assert found == []
