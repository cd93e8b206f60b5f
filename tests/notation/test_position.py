"""Positions as links."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.notation.position import Entry, parse_fragment
from brython_app.notation.reader import parse_rows
from brython_app.rules.board import CLASSIC, Board
from brython_app.rules.errors import InputError
from brython_app.rules.variants import CLASSIC_GAME


@pytest.mark.parametrize(
    "fragment",
    [
        "pegs=4&colors=6&repeats=1&rows=1122:1,1;1344:0,2",
        "pegs=5&colors=8&repeats=0&rows=11223:1,0;12345;1__2_&mode=guess&strategy=parts",
        "pegs=3&colors=10&repeats=1&rows=682:1,0&game=padlock",
        "pegs=4&colors=4&repeats=1&rows=&looks=white,black,red,blank",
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
        ("rows=1122:1,1&mo", "not a part"),
        ("fbclid=abc", "not a part"),
        ("game=chess", "no game"),
        ("looks=red,mauve", "no color"),
        ("looks=red,red", "Two of the colors"),
    ],
)
def test_a_damaged_link_is_refused_with_the_cause(fragment, cause):
    with pytest.raises(InputError, match=cause):
        parse_fragment(fragment)


@given(st.text("1234790:,; _\nrbwé-=&", max_size=20))
def test_any_text_gives_rows_that_fit_the_board_or_a_refusal(text):
    for parse in (
        lambda: parse_rows(text, CLASSIC_GAME),
        lambda: parse_fragment("rows=" + text).rows(),
    ):
        with contextlib.suppress(InputError):
            assert all(CLASSIC.is_row(guess, "") and sum(given) <= 4 for guess, given in parse())


def test_counts_that_cannot_be_are_dropped_and_forced_ones_filled_in():
    assert Entry("1122").with_counts(CLASSIC, 3, 1).score() == (3, 0)
    assert Entry("1122").with_counts(CLASSIC, 2, 3).score() is None


def test_rows_follow_to_another_board_only_if_they_make_sense_there():
    position = parse_fragment("rows=1122:1,1&strategy=optimal")
    assert position.on_board(Board(4, 8)).fragment() == "pegs=4&colors=8&repeats=1&rows=1122:1,1"
    assert position.on_board(Board(5, 6)).entries == []


@pytest.mark.parametrize("tail", [".", ").", "&fbclid=abc", "?utm_source=chat&x=1.", ",", "&"])
@pytest.mark.parametrize("rest", ["", ";35__", "&mode=guess"])
def test_what_a_chat_app_adds_to_a_link_is_passed_over(rest, tail):
    fragment = "pegs=4&colors=6&repeats=1&rows=1122:1,1" + rest
    assert parse_fragment(fragment + tail).fragment() == fragment


def test_a_named_game_needs_no_board_and_keeps_its_words_on_another():
    bulls = parse_fragment("game=bulls&rows=5678:0,1")
    assert (bulls.board, bulls.variant.name) == (Board(4, 10, False), "Bulls and Cows")
    assert bulls.on_board(Board(4, 10)).variant.score_words((1, 2)) == "1 bull, 2 cows"
    assert not bulls.on_board(Board(4, 8)).variant.has_digits
    assert parse_fragment("game=super").fragment() == "pegs=5&colors=8&repeats=1&rows="


def test_the_colors_that_a_link_leaves_out_are_all_different():
    looks = parse_fragment("looks=pink,gray,white,blue,red,blank").looks
    assert (len(set(looks)), looks[7:9]) == (10, ("cyan", "brown"))
