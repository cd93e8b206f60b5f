"""The reasons and the diagnosis, against plain recounts."""

import random

import pytest

from brython_app.rules.board import CLASSIC
from brython_app.solver.advice import advice
from brython_app.solver.diagnosis import suspects
from brython_app.solver.player import Player
from brython_app.solver.space import space_of
from tests.support import oracle


def test_the_reasons_count_the_fitting_codes():
    rows = [("1122", (1, 1)), ("1344", (0, 2))]
    count, guess, reasons = advice(Player(CLASSIC, "knuth"), rows)
    codes = oracle.fitting(CLASSIC, rows)
    assert count["codes"] == codes
    assert {(b, w): size for b, w, size in reasons["groups"]} == oracle.groups(
        guess["guess"], codes
    )
    assert reasons["chances"] == [
        [sum(code[spot] == color for code in codes) for color in "123456"] for spot in range(4)
    ]


@pytest.mark.parametrize("seed", range(20))
def test_suspects_are_the_rows_whose_removal_lets_a_code_fit(seed):
    dice, rows = random.Random(seed), []
    while oracle.fitting(CLASSIC, rows):
        guess, other = dice.choices(oracle.codes_of(CLASSIC), k=2)
        rows.append((guess, oracle.score(other, guess)))
    others = [oracle.fitting(CLASSIC, rows[:at] + rows[at + 1 :]) for at in range(len(rows))]
    expected = {
        at: set(oracle.groups(rows[at][0], codes)) for at, codes in enumerate(others) if codes
    }
    assert {at: set(scores) for at, scores in suspects(space_of(CLASSIC), rows)} == expected


def test_a_swapped_score_is_offered_first():
    rows = [
        ("1122", (1, 0)),
        ("1344", (0, 1)),
        ("3526", (2, 1)),
        ("1462", (1, 1)),
        ("3632", (4, 0)),
    ]
    assert suspects(space_of(CLASSIC), rows) == [(2, [(1, 2)])]
