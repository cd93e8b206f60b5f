"""The review, against plain recounts."""

from fractions import Fraction

from brython_app.rules.board import CLASSIC, Board
from brython_app.solver.review import review, verdict
from tests.support import oracle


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
