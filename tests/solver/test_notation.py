"""Rows as text."""

import pytest

from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.notation import RowError, parse_rows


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
