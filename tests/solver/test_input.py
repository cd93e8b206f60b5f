"""Rows as text, and positions as links."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.errors import InputError
from brython_app.solver.notation import RowError, parse_rows
from brython_app.solver.position import Entry, parse_fragment


@pytest.mark.parametrize(
    "text",
    [
        *("1122:1,0", "1 1 2 2 1 0", "RRYY 1b 0w", "red, red, yellow, yellow: 1, 0", "rryy 0W 1B"),
        *("\r\n\r\nRed Red YELLOW yellow 1 black, 0 white\r\n", "\ufeff1122\t1\t0", "1122;1;0"),
        *(
            '"1122","1","0"',
            "R R Y Y - b1w0",
            "1122 1b",
            "```\n1122:1,0\n```",
            "1122 -> 1 0",
            "1122\u00a01\u00a00",
        ),
    ],
)
def test_ways_to_write_one_row(text):
    assert parse_rows(text, CLASSIC) == [("1122", (1, 0))]


@pytest.mark.parametrize("between", ["\n", ";", " ", "; "])
def test_several_rows(between):
    assert parse_rows(f"1122:1,1{between}1344:0,2", CLASSIC) == [("1122", (1, 1)), ("1344", (0, 2))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1122:3,1", "No code could give 1122 3 black and 1 white"),
        ("1111:0,2", "No code could give"),
        ("1122:1,0\n\nPRRY 1 0", "Line 3.*purple or pink"),
        ("1122", "black and white count"),
        ("1122:-1,0", "black and white count"),
        ("1122:10", "black and white count"),
        ("1122 1b 1b", "black and white count"),
        ("11223:1,0", "5 pegs"),
        ("1129:1,0", "“9” is not a color"),
        ("gray red red red 1 0", "“gray” is not a color"),
        ("1122:1,0\n" * 41, "40 rows at most"),
        (" " * 10_001, "10 kB"),
    ],
)
def test_wrong_rows_are_refused_with_the_cause(text, cause):
    with pytest.raises(RowError, match=cause):
        parse_rows(text, Board(4, 7))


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
