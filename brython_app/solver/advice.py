"""All that the solver has to say about a position, as plain data, the quickest part first."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from brython_app.rules.board import Board
from brython_app.rules.score import Row
from brython_app.solver.diagnosis import suspects
from brython_app.solver.kernel import Progress
from brython_app.solver.player import Player
from brython_app.solver.search import no_progress

Report: TypeAlias = dict[str, Any]
"""Ready for JSON. Its "kind" says which part of the answer it is."""

MOST_LISTED = 100


def answer(board: Board, request: dict[str, Any], progress: Progress) -> Iterator[Report]:
    """Return the reports for a page's "advice" request."""
    rows = [(guess, (black, white)) for guess, (black, white) in request["rows"]]
    return advice(Player(board, request["strategy"]), rows, progress)


def advice(player: Player, rows: list[Row], progress: Progress = no_progress) -> Iterator[Report]:
    """Yield a "count", and then either "suspects", or a "guess" and its "reasons"."""
    space = player.space
    fitting = space.fitting(rows)
    count = fitting.bit_count()
    codes = space.listed(fitting) if count <= MOST_LISTED else None
    yield {"kind": "count", "remaining": count, "codes": codes}
    if not count:
        found = [{"row": index, "scores": scores} for index, scores in suspects(space, rows)]
        yield {"kind": "suspects", "suspects": found}
        return
    choice, strategy = player.choose(rows, fitting, progress)
    yield {"kind": "guess", "guess": choice.guess, "strategy": strategy, "sample": choice.sample}
    yield {
        "kind": "reasons",
        "groups": [
            (b, w, group.bit_count()) for (b, w), group in space.split(choice.guess, fitting)
        ],
        "chances": [[(mask & fitting).bit_count() for mask in masks] for masks in space.at],
    }
