"""The reasons, the diagnosis and the review, against plain recounts."""

import random
from fractions import Fraction

import pytest

from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.advice import advice
from brython_app.solver.diagnosis import suspects
from brython_app.solver.player import Player
from brython_app.solver.review import review, verdict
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


def test_a_review_follows_the_definitions_in_the_help():
    board, code, guesses = Board(4, 4), "3241", ["1111", "1223", "4433", "3214", "3241"]
    *reports, summary = review(board, code, guesses)
    codes = oracle.codes_of(board)

    def left(guess):
        return {
            one: 0 if one == (4, 0) else size for one, size in oracle.groups(guess, codes).items()
        }

    def total(guess):
        return sum(size * size for size in left(guess).values())

    for guess, report in zip(guesses, reports, strict=True):
        given, sizes = oracle.score(code, guess), left(guess)
        best = min(map(total, oracle.codes_of(board)))
        outcomes = [sizes[oracle.score(other, guess)] for other in codes]
        luck = Fraction(
            sum(2 * (one > sizes[given]) + (one == sizes[given]) for one in outcomes),
            2 * len(codes),
        )
        assert abs(report["luck"] - 100 * luck) <= 0.5
        assert abs(report["skill"] - (100 * best / total(guess) if total(guess) else 100)) <= 0.5
        assert ("could have been" in report["verdict"]) == (guess in codes)
        assert report["before"] == len(codes)
        assert (report["left"], report["best_left"]) == (total(guess), best)
        codes = [other for other in codes if oracle.score(other, guess) == given]
        assert report["after"] == len(codes)
    assert summary["known_after"] == [report["after"] for report in reports].index(1) + 1
    assert summary["solver"][-1] == code


def test_a_verdict_names_the_row_that_ruled_a_guess_out():
    rows = [("1122", (1, 0)), ("1344", (0, 1))]
    assert verdict(CLASSIC, "1555", rows).startswith("Row 2 had ruled this out.")
    assert "repeats a color" in verdict(Board(4, 6, False), "1122", [])
