"""Positions as links."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.errors import InputError
from brython_app.solver.notation import parse_rows
from brython_app.solver.position import Entry, parse_fragment


@pytest.mark.parametrize(
    "fragment",
    [
        "pegs=4&colors=6&repeats=1&rows=1122:1,1;1344:0,2",
        "pegs=5&colors=8&repeats=0&rows=11223:1,0;12345;1__2_&mode=guess&strategy=parts",
    ],
)
def test_a_position_survives_its_link(fragment):
    assert parse_fragment(fragment).fragment() == fragment


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("pegs=5&colors=4&repeats=0", "at least 5 colors"),
        ("rows=1122:1", "black and a white count"),
        ("rows=1122:3,1", "No code could give"),
        ("pegs=x", "not a number"),
        ("mode=win", "no mode"),
        ("pegs=5&strategy=optimal", "4 × 6 board only"),
        ("rubbish", "not a part"),
    ],
)
def test_a_damaged_link_is_refused_with_the_cause(fragment, cause):
    with pytest.raises(InputError, match=cause):
        parse_fragment(fragment)


@given(st.text("1234790:,; _\nrbwé-=&", max_size=20))
def test_any_text_gives_rows_that_fit_the_board_or_a_refusal(text):
    for parse in (lambda: parse_rows(text, CLASSIC), lambda: parse_fragment("rows=" + text).rows()):
        with contextlib.suppress(InputError):
            assert all(CLASSIC.is_row(guess, "") and sum(given) <= 4 for guess, given in parse())


def test_counts_that_cannot_be_are_dropped_and_forced_ones_filled_in():
    assert Entry("1122").with_counts(CLASSIC, 3, 1).score() == (3, 0)
    assert Entry("1122").with_counts(CLASSIC, 2, 3).score() is None


def test_rows_follow_to_another_board_only_if_they_make_sense_there():
    position = parse_fragment("rows=1122:1,1&strategy=optimal")
    assert position.on_board(Board(4, 8)).fragment() == "pegs=4&colors=8&repeats=1&rows=1122:1,1"
    assert position.on_board(Board(5, 6)).entries == []
