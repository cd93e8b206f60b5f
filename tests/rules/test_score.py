from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brython_app.rules.possible_scores import possible_scores
from brython_app.rules.score import pins, score
from brython_app.solver.bits.space import space_of
from tests.support import oracle

codes = st.text("123456", min_size=4, max_size=4)


@pytest.mark.parametrize(
    ("code", "guess", "expected"),
    [
        ("4335", "4433", (2, 1)),
        ("1143", "1412", (1, 2)),
        ("2532", "3523", (1, 2)),
        ("1234", "1122", (1, 1)),
        ("1234", "1111", (1, 0)),
    ],
)
def test_reference_scores(code, guess, expected):
    assert score(code, guess) == expected


@given(codes, codes)
def test_score_is_the_textbook_one_both_ways_round(code, guess):
    assert score(code, guess) == score(guess, code) == oracle.score(code, guess)


@given(codes, codes, st.permutations(range(4)))
def test_pins_give_no_spot_away(code, guess, order):
    shuffled = ["".join(row[spot] for spot in order) for row in (code, guess)]
    assert pins(score(*shuffled), 4) == pins(score(code, guess), 4)


def test_pins_are_solid_then_open_then_empty():
    assert pins((1, 2), 4) == ["solid", "open", "open", "empty"]


@pytest.mark.parametrize("board", oracle.boards_up_to(70_000), ids=repr)
def test_possible_scores_are_those_that_some_code_gives(board):
    space = space_of(board)
    rows = combinations_with_replacement(board.digits[: board.pegs], board.pegs)
    one_of_each_pattern = {tuple(sorted(map(row.count, set(row)))): "".join(row) for row in rows}
    for guess in one_of_each_pattern.values():
        assert possible_scores(board, guess) == [one for one, _ in space.split(guess, space.codes)]
