"""The requests that a page can put to the solver's worker. "job" says which, and "board" where.

| Job         | Also takes         | Reports                                                    |
|-------------|--------------------|------------------------------------------------------------|
| advice      | see `advice_job`   | `AdviceReport`s                                            |
| hint        | rows               | `HintReport`                                               |
| rate        | rows, guess, rival | `RateReport`. The rival, a guess to beat, may be left out. |
| worth       | code, guesses      | `Worth`, on the classic board only                         |
| grades      | code, guesses      | A `GradedRow` each, and `Worth`: first if classic, or last |
| solver-game | code               | `SolverGameReport`                                         |

The jobs that need the prover are in `proof_jobs.py`, which the worker loads when one comes.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, TypeAlias, TypedDict

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.custom_board import board_from
from brython_app.rules.errors import InputError, quoted
from brython_app.solver.advice_job import answer
from brython_app.solver.analysis.cost_and_luck import Worth, graded_game, worth
from brython_app.solver.analysis.grading import GradedRow, Judge, Rating
from brython_app.solver.analysis.reasons import Reason
from brython_app.solver.bits.progress import Progress

Request: TypeAlias = dict[str, Any]

Reports: TypeAlias = Iterator[Mapping[str, Any]]
"""Each is ready for JSON, and its "kind" says which part of the answer it is."""

Jobs: TypeAlias = list[tuple[str, Callable[[Board, Request, Progress], Reports]]]

_latest: list[tuple[list[Any], Board]] = []


class JobError(InputError):
    """There is no such job, or not on this board."""


class ProgressReport(TypedDict):
    """The current search has got through `done` parts of `total`."""

    kind: Literal["progress"]
    done: int
    total: int


class DoneReport(TypedDict):
    """The job has no more to say."""

    kind: Literal["done"]


class FailedReport(TypedDict):
    """The job cannot be done, because a second worker died on it too."""

    kind: Literal["failed"]


class HintReport(TypedDict):
    kind: Literal["hint"]
    guess: Code


class RateReport(Rating, TypedDict):
    kind: Literal["rating"]
    edge: Reason | None  # Why the guess is better than the rival, if it is.


class SolverGameReport(TypedDict):
    """How hints alone would have cracked the code."""

    kind: Literal["solver-game"]
    guesses: list[Code]


def reports(jobs: Jobs, request: Request, progress: Progress) -> Reports:
    """Return the parts of the answer to a request. Its rows become tuples, as JSON has none."""
    for name, job in jobs:
        if name == request["job"]:
            rows = [(guess, tuple(given)) for guess, given in request.get("rows", [])]
            return job(_board_of(request["board"]), {**request, "rows": rows}, progress)
    raise JobError(f"There is no job {quoted(str(request['job']))}.")


def _board_of(spec: list[Any]) -> Board:
    """Return a request's board. The last is kept, as making one takes longer than a count."""
    if not _latest or _latest[0][0] != spec:
        _latest[:] = [(spec, board_from(spec))]
    return _latest[0][1]


def _hint(board: Board, request: Request, progress: Progress) -> Iterator[HintReport]:
    yield {"kind": "hint", "guess": Judge(board).hint(request["rows"], progress)}


def _rate(board: Board, request: Request, progress: Progress) -> Iterator[RateReport]:
    judge, rows, guess = Judge(board), request["rows"], request["guess"]
    rating, edge = judge.rating(rows, guess, progress), None
    if "rival" in request:
        rival = judge.rating(rows, request["rival"], progress)
        if (rating["excess"] or 0) < (rival["excess"] or 0):
            edge = judge.edge(rows, guess, rival["guess"])
    yield {**rating, "kind": "rating", "edge": edge}


def _worth(board: Board, request: Request, progress: Progress) -> Iterator[Worth]:
    if board != CLASSIC:
        raise JobError(f"A game’s exact worth is known on the classic board, not on {board.name}.")
    return iter([worth(request["code"], request["guesses"], progress)])


def _grades(board: Board, request: Request, progress: Progress) -> Iterator[Worth | GradedRow]:
    return graded_game(board, request["code"], request["guesses"], progress)


def _solver_game(board: Board, request: Request, progress: Progress) -> Iterator[SolverGameReport]:
    yield {"kind": "solver-game", "guesses": Judge(board).game(request["code"], progress)}


JOBS: Jobs = [
    ("advice", answer),
    ("hint", _hint),
    ("rate", _rate),
    ("worth", _worth),
    ("grades", _grades),
    ("solver-game", _solver_game),
]
