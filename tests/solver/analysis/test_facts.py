"""The coach's facts, against a plain check of every code."""

import random

import pytest

from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.analysis.facts import answer, facts
from brython_app.solver.bits.space import space_of
from tests.support import oracle

IS_TRUE = {
    "absent": lambda code, color, number: color not in code,
    "at-least": lambda code, color, number: code.count(color) >= number,
    "exactly": lambda code, color, number: code.count(color) == number,
    "in-spot": lambda code, color, number: code[number] == color,
    "not-in-spot": lambda code, color, number: code[number] != color,
}


def true_of(board, claim, color, number):
    return {code for code in oracle.codes_of(board) if IS_TRUE[claim](code, color, number)}


@pytest.mark.parametrize(
    "board", [CLASSIC, Board(3, 10), Board(4, 6, False), Board(4, 4, False)], ids=repr
)
def test_the_facts_are_true_complete_and_strongest_first(board):
    dice, codes = random.Random(board.size), oracle.codes_of(board)
    claims = [
        true_of(board, claim, color, spot + (claim in ("at-least", "exactly")))
        for claim in IS_TRUE
        for color in board.digits
        for spot in range(board.pegs)
    ]
    for _ in range(25):
        secret, *guesses = dice.choices(codes, k=dice.randint(2, 6))
        rows = [(guess, oracle.score(secret, guess)) for guess in guesses]
        fitting = set(oracle.fitting(board, rows))
        given = [true_of(board, **fact) for fact in facts(space_of(board), rows)]
        assert all(fitting <= one < set(codes) for one in given)
        assert given == sorted(given, key=len)
        assert not any(one <= other for at, one in enumerate(given) for other in given[at + 1 :])
        for claim in claims:
            if fitting <= claim < set(codes):
                assert any(one <= claim for one in given)


def test_a_request_gets_its_facts():
    (report,) = answer(CLASSIC, {"rows": [["1122", [0, 0]], ["3333", [2, 0]]]})
    assert [tuple(fact.values()) for fact in report["facts"]] == [
        ("exactly", "3", 2),
        ("absent", "1", 0),
        ("absent", "2", 0),
    ]


@pytest.mark.parametrize("rows", [[], [("1111", (1, 0)), ("1111", (2, 0))]])
def test_no_rows_and_rows_that_fit_no_code_prove_nothing(rows):
    assert facts(space_of(CLASSIC), rows) == []
