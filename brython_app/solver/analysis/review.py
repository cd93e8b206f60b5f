"""A finished game with its estimated marks, on any board. The site shows `grading.py`'s values."""

from collections.abc import Iterator

from brython_app.rules.board import Board, Code
from brython_app.rules.clues import verdict as verdict
from brython_app.rules.score import score
from brython_app.solver.analysis.advice import Report
from brython_app.solver.analysis.estimates import Split as Split
from brython_app.solver.analysis.grading import Judge
from brython_app.solver.bits.progress import Progress, no_progress
from brython_app.solver.player import Player
from brython_app.solver.strategies import default_strategy


def review(
    board: Board, code: Code, guesses: list[Code], progress: Progress = no_progress
) -> Iterator[Report]:
    """Yield a "row" for each guess, and then a "summary"."""
    rows = [(guess, score(code, guess)) for guess in guesses]
    known_after = None
    for row in Judge(board, estimates=True).graded_rows(code, guesses, progress):
        yield {
            "kind": "row",
            "index": row["index"],
            "before": row["before"],
            "after": row["after"],
            "codes_before": row["codes_before"],
            "codes_after": row["codes_after"],
            "verdict": verdict(board, row["guess"], rows[: row["index"]]),
            "left": row["left"],
            "best": row["best"],
            "best_left": row["best_left"],
            "sampled": row["sampled"],
            "skill": row["skill"],
            "luck": row["luck_mark"],
        }
        if row["after"] == 1 and known_after is None:
            known_after = row["index"] + 1
    solver = Player(board, default_strategy(board)).game(code, progress)
    yield {"kind": "summary", "known_after": known_after, "solver": [guess for guess, _ in solver]}
