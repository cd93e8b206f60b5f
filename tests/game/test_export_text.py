"""Exports as they arrive: through mail, chat apps and editors, and two at once."""

import json
import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.game.transfer import exports_in
from brython_app.rules.errors import InputError
from tests.support.records import export, record

DATA = export({1: record(1, 3), 2: record(2, 2, None)})
TEXT = json.dumps(DATA, separators=(",", ":"))


def wrapped(text, width, margin=""):
    return "\r\n".join(margin + line for line in textwrap.wrap(text, width))


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{TEXT}\n```",
        f"Here you go {{wink}}:\r\n`{TEXT}` Sent from my phone :-}}",
        f"enigma-records-2026-12-25.json\n{TEXT}",
        re.sub(r'"(.*?)"', r"“\1”", TEXT),
        re.sub(r'"(.*?)"', r"„\1“", json.dumps(DATA)).replace(" ", "\u00a0"),
        f"\ufeff'{TEXT}'",
        json.dumps(DATA, indent=4, sort_keys=True),
    ],
    ids=["fence", "words", "its name", "curly", "German", "mark", "sorted"],
)
def test_an_export_is_found_in_what_an_app_made_of_it(text):
    assert exports_in(text, json.loads) == [DATA]


@pytest.mark.parametrize("margin", ["", "> ", ">> "])
def test_an_export_that_mail_has_wrapped_at_any_width_is_whole(margin):
    for width in range(1, 80):
        assert exports_in(wrapped(TEXT, width, margin), json.loads) == [DATA]


@pytest.mark.parametrize("between", ["", "\n", "\nAnd from the laptop:\n"])
def test_a_second_export_may_follow_the_first(between):
    other = export({3: record(3, 4)})
    assert exports_in(TEXT + between + json.dumps(other), json.loads) == [DATA, other]


@given(st.integers(1, TEXT.rindex('"guesses"')))
def test_the_remains_of_an_export_beside_a_whole_one_are_not_passed_over(cut):
    for text in (TEXT + TEXT[:-cut], TEXT[cut:] + TEXT):
        with pytest.raises(InputError, match="cut short"):
            exports_in(text, json.loads)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("\x89PNG\r\n" + "[{" * 20, "not an export"),
        ('{"name": "package"}', "not an export"),
        ("enigma-records-2026-12-25.json", "not an export"),
        (TEXT[:200], "cut short"),
        (" " * 5_000_001, "over 5 MB"),
        ('{"enigma-records":' + "[" * 100_000 + "]" * 100_000 + "}", "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_text_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        exports_in(text, json.loads)
