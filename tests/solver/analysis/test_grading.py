"""Grades, cost and luck, against plain recounts."""

import random

import pytest

from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.analysis.cost_and_luck import worth
from brython_app.solver.analysis.grading import OPENING, Judge
from brython_app.solver.perfect import perfect_on
from tests.support import oracle


def graded_rows(board, code, guesses):
    return list(Judge(board).graded_rows(code, guesses))


def test_estimated_marks_count_the_codes_left():
    board, code, guesses = Board(4, 4), "3241", ["1111", "1223", "4433", "3214", "3241"]
    codes = oracle.codes_of(board)

    def total(guess):
        return sum(size * size for one, size in oracle.groups(guess, codes).items() if one[0] < 4)

    for guess, row in zip(guesses, graded_rows(board, code, guesses), strict=True):
        best = min(map(total, oracle.codes_of(board)))
        assert abs(row["skill"] - (100 * best / total(guess) if total(guess) else 100)) <= 0.5
        assert (row["fits"], row["before"]) == (guess in codes, len(codes))
        assert (row["left"], row["best_left"]) == (total(guess), best)
        codes = [
            other for other in codes if oracle.score(other, guess) == oracle.score(code, guess)
        ]
        assert row["after"] == len(codes)


def test_estimated_luck_averages_nothing():
    board = Board(3, 5)
    lucks = [
        graded_rows(board, code, ["112"])[0]["estimated_luck"] for code in oracle.codes_of(board)
    ]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert min(lucks) < 0 < max(lucks)


def test_the_opening_is_the_one_that_perfect_play_finds():
    perfect = perfect_on(CLASSIC)
    assert perfect.best(perfect.space.codes) == OPENING


def test_the_worked_game():
    found = worth("1135", ["1122", "3344", "1536", "1135"])
    assert found["costs"] == pytest.approx([0.059, 0.211, 0.071, 0], abs=0.0005)
    assert found["lucks"] == pytest.approx([0.093, -0.054, -0.024, 0.667], abs=0.0005)
    figures = [found[name] for name in ("par", "cost", "luck", "to_go")]
    assert figures == pytest.approx([4.340, 0.341, 0.682, 0], abs=0.0005)
    rows = graded_rows(CLASSIC, "1135", ["1122", "3344", "1536", "1135"])
    assert [row["grade"] for row in rows] == ["good", "fair", "good", "best"]
    assert [row["excess"] for row in rows] == [77, 24, 2, 0]
    assert [row["flaw"] and row["flaw"]["row"] for row in rows] == [None, 0, 0, None]


def test_tries_are_par_plus_cost_minus_luck_in_wins_and_losses():
    dice, codes = random.Random(3), oracle.codes_of(CLASSIC)
    for misses in range(9):
        code, *guesses = dice.sample(codes, misses + 1)
        found = worth(code, [*guesses, code][:8])
        assert (found["won"], found["to_go"] == 0) == (misses < 8, misses < 8)
        assert min(found["costs"]) >= 0
        assert found["tries"] + found["to_go"] == pytest.approx(
            found["par"] + found["cost"] - found["luck"]
        )


def test_luck_averages_nothing():
    codes = oracle.fitting(CLASSIC, [("1122", (2, 0))])
    lucks = [worth(code, ["1122", "1345"])["lucks"][1] for code in codes]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert min(lucks) < 0 < max(lucks)


def test_a_guess_that_tells_nothing_costs_one_try():
    assert worth("1135", ["1122", "1122"])["costs"][1] == 1


@pytest.mark.parametrize(
    "board", [CLASSIC, Board(4, 6, False), Board(4, 10, False), Board(3, 10), Board(5, 6)]
)
def test_following_hints_is_always_best_and_is_the_solvers_game(board):
    judge = Judge(board)
    for code in random.Random(4).sample(oracle.codes_of(board), 3):
        rows = []
        while not rows or rows[-1][0] != code:
            guess = judge.hint(rows)
            rows.append((guess, oracle.score(code, guess)))
        guesses = [guess for guess, _ in rows]
        assert {row["grade"] for row in graded_rows(board, code, guesses)} == {"best"}
        assert judge.game(code) == guesses


def test_every_guess_that_ties_for_best_is_best_even_if_it_cannot_be_the_code():
    judge = Judge(CLASSIC)
    assert [judge.rating([], guess)["grade"] for guess in ("1123", "6546")] == ["best", "best"]
    rows = [("1123", (3, 0))]
    probe = judge.rating(rows, "1245")
    assert (probe["grade"], probe["fits"], probe["flaw"]["row"]) == ("best", False, 0)


@pytest.mark.parametrize(
    ("board", "played", "better"),
    [(Board(4, 6, False), "1234", "1123"), (Board(3, 4, False), "123", "112")],
)
def test_without_repeats_the_best_guess_may_still_repeat_a_color(board, played, better):
    (row,) = graded_rows(board, played, [played])
    assert (row["best"], row["before"]) == (better, board.size)
    assert row["best_left"] == min(
        sum(
            n * n
            for given, n in oracle.groups(guess, oracle.codes_of(board)).items()
            if given[0] < board.pegs
        )
        for guess in {better, played, "1122"[: board.pegs], "1112"[: board.pegs]}
    )
    assert row["skill"] < 100
