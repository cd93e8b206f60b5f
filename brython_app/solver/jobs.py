"""The requests that a page can put to the solver's worker. "job" says which, and "board" where.

| Job     | Also takes         | Reports                                                         |
|---------|--------------------|-----------------------------------------------------------------|
| advice  | see `advice.py`    | `AdviceReport`s                                                 |
| facts   | rows               | `FactsReport`                                                   |
| hint    | rows               | `HintReport`                                                    |
| rate    | rows, guess        | `RateReport`                                                    |
| worth   | code, guesses      | `Worth`, on the classic board only                              |
| grades  | code, guesses      | `Worth` if classic, a `GradedRow` each, then `SolverGameReport` |
| review  | code, guesses      | See `review.py`                                                 |
"""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias, TypedDict

from brython_app.rules.board import Board, Code
from brython_app.rules.score import Row
from brython_app.solver.analysis import facts
from brython_app.solver.analysis.advice import Report, answer
from brython_app.solver.analysis.cost_and_luck import Worth, worth
from brython_app.solver.analysis.grading import GradedRow, Judge, Rating
from brython_app.solver.analysis.review import review
from brython_app.solver.bits.progress import Progress


class HintReport(TypedDict):
    kind: Literal["hint"]
    guess: Code


class RateReport(Rating, TypedDict):
    kind: Literal["rating"]


class SolverGameReport(TypedDict):
    """How hints alone would have cracked the code."""

    kind: Literal["solver-game"]
    guesses: list[Code]


GradesReport: TypeAlias = Worth | GradedRow | SolverGameReport


def reports(request: dict[str, Any], progress: Progress) -> Iterator[Report]:
    """Return the parts of the answer to a request."""
    pegs, colors, repeats = request["board"]
    board, job = Board(pegs, colors, repeats), request["job"]
    if job == "facts":
        return facts.answer(board, request)
    if job == "hint":
        return _hint(board, _rows(request), progress)
    if job == "rate":
        return _rate(board, _rows(request), request["guess"], progress)
    if job == "worth":
        return iter([worth(request["code"], request["guesses"])])
    if job == "grades":
        return _grades(board, request["code"], request["guesses"], progress)
    if job == "review":
        return review(board, request["code"], request["guesses"], progress)
    return answer(board, request, progress)


def _rows(request: dict[str, Any]) -> list[Row]:
    return [(guess, (black, white)) for guess, (black, white) in request["rows"]]


def _hint(board: Board, rows: list[Row], progress: Progress) -> Iterator[HintReport]:
    yield {"kind": "hint", "guess": Judge(board).hint(rows, progress)}


def _rate(board: Board, rows: list[Row], guess: Code, progress: Progress) -> Iterator[RateReport]:
    yield {**Judge(board).rating(rows, guess, progress), "kind": "rating"}


def _grades(
    board: Board, code: Code, guesses: list[Code], progress: Progress
) -> Iterator[GradesReport]:
    judge = Judge(board)
    if judge.is_exact:
        yield worth(code, guesses)
    yield from judge.graded_rows(code, guesses, progress)
    yield {"kind": "solver-game", "guesses": judge.game(code, progress)}
