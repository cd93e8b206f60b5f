"""The solver page's job: all that there is to say about a position, the quickest part first."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias, TypedDict

from brython_app.rules.board import Board
from brython_app.rules.mixups import Setup
from brython_app.rules.score import Row
from brython_app.solver.analysis.advice import (
    MOST_LISTED,
    Advisor,
    CountReport,
    GuessReport,
    RatingReport,
    ReasonsReport,
    RuledOutReport,
)
from brython_app.solver.analysis.diagnosis import Rescoring, rescorings, setups
from brython_app.solver.bits.progress import Progress
from brython_app.solver.player import Player
from brython_app.solver.strategies import OPTIMAL


class CausesReport(TypedDict):
    """What could have gone wrong, when no code fits."""

    kind: Literal["causes"]
    setups: list[Setup]
    rescorings: list[Rescoring]


class TotalsReport(TypedDict):
    """The guesses that perfect play needs, summed over the fitting codes."""

    kind: Literal["totals"]
    least: int
    rated: int | None  # The same sum if the rated guess is played next.


AdviceReport: TypeAlias = (
    CountReport
    | CausesReport
    | GuessReport
    | ReasonsReport
    | RuledOutReport
    | RatingReport
    | TotalsReport
)

_latest: dict[str, Advisor] = {}


def answer(board: Board, request: dict[str, Any], progress: Progress) -> Iterator[AdviceReport]:
    """Yield each report that applies to an "advice" request.

    The request has "rows" and a "strategy". With "in_full" the search never samples, and "rate" may
    name a guess to be rated.
    """
    rows, rate = request["rows"], request.get("rate")
    advisor = _advisor_for(board, request["strategy"], rows, bool(request.get("in_full")))
    yield advisor.count(len(board.words) or MOST_LISTED)
    if not advisor.remaining:
        space = advisor.space
        yield {
            "kind": "causes",
            "setups": setups(space, rows),
            "rescorings": rescorings(space, rows),
        }
        return
    suggestion = advisor.suggestion(progress)
    yield suggestion
    yield advisor.reasons(suggestion["guess"])
    yield advisor.ruled_out()
    if rate:
        yield advisor.rating(rate)
    if advisor.player.strategy == OPTIMAL:
        rated = advisor.total(rate, progress) if rate else None
        yield {"kind": "totals", "least": advisor.total(None, progress), "rated": rated}
    if not advisor.could_win(suggestion["guess"]):
        yield advisor.rating(advisor.suggestion(progress, True)["guess"], "contender")


def _advisor_for(board: Board, strategy: str, rows: list[Row], in_full: bool) -> Advisor:
    """Return the last advisor if the position is the same, so that rating a row needs no search."""
    position = f"{board.key} {strategy} {in_full} {rows}"
    if position not in _latest:
        _latest.clear()
        _latest[position] = Advisor(Player(board, strategy), rows, in_full)
    return _latest[position]
