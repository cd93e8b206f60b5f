"""What is known so far about one finished game."""

from brython_app.game.state import Game
from brython_app.rules.board import Code
from brython_app.solver.analysis.grading import GradedRow
from brython_app.solver.jobs import GradesReport
from brython_app.web.review.ledger import Ledger


class Study:
    """It fills up with the reports of a "grades" job. Only the classic board has a `ledger`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.ledger: Ledger | None = None
        self.rows: list[GradedRow] = []
        self.solver_game: list[Code] = []
        self.has_failed = False

    def take(self, report: GradesReport) -> None:
        """Add a report. A job that is run again repeats itself, which does no harm."""
        if report["kind"] == "worth":
            self.ledger = Ledger(report)
        elif report["kind"] == "row":
            if report["index"] == len(self.rows):
                self.rows.append(report)
        else:
            self.solver_game = report["guesses"]

    def is_of(self, game: Game) -> bool:
        return _identity(game) == _identity(self.game)

    def is_graded(self) -> bool:
        return len(self.rows) == len(self.game.guesses)

    def improvable(self) -> list[GradedRow]:
        """Return the guesses that were not best."""
        return [row for row in self.rows if row["grade"] != "best"]

    def weakest(self) -> GradedRow | None:
        """Return the guess that cost most, or that has the lowest skill mark."""
        rows = self.improvable()
        return max(rows, key=_shortfall) if rows else None


def _identity(game: Game) -> list[str]:
    return [game.board.name, game.variant.key, game.code, *game.guesses]


def _shortfall(row: GradedRow) -> float:
    return 100 - (row["skill"] or 0) if row["excess"] is None else row["excess"] / row["before"]
