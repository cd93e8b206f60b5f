"""The requests that a page can put to the solver's worker."""

from collections.abc import Iterator
from typing import Any

from brython_app.rules.board import Board
from brython_app.solver.advice import Report, answer
from brython_app.solver.kernel import Progress
from brython_app.solver.review import review


def reports(request: dict[str, Any], progress: Progress) -> Iterator[Report]:
    """Return the parts of the answer to an "advice" or a "review" request."""
    pegs, colors, repeats = request["board"]
    board = Board(pegs, colors, repeats)
    if request["job"] == "review":
        return review(board, request["code"], request["guesses"], progress)
    return answer(board, request, progress)
