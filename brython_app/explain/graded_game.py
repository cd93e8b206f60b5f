"""A finished game, with as many of its grades as have come."""

from brython_app.explain.terms import Terms
from brython_app.explain.verdict import Verdict
from brython_app.game.state import Game
from brython_app.solver.analysis.cost_and_luck import Worth
from brython_app.solver.analysis.grading import GradedRow


class GradedGame:
    """It fills up with the reports of a "grades" job."""

    def __init__(self, game: Game) -> None:
        self.game, self.terms = game, Terms(game.variant)
        self.worth: Worth | None = None
        self.rows: list[GradedRow] = []
        self.has_failed = False

    def take(self, report: Worth | GradedRow) -> None:
        """Add a report. A job that is run again repeats itself, which does no harm."""
        if report["kind"] == "worth":
            self.worth = report
        elif report["index"] == len(self.rows):
            self.rows.append(report)

    def is_of(self, game: Game) -> bool:
        return _identity(game) == _identity(self.game)

    def is_whole(self) -> bool:
        return self.worth is not None and len(self.rows) == len(self.game.guesses)

    def verdict(self) -> Verdict | None:
        return Verdict(self.worth, self.game.hinted) if self.worth else None

    def improvable(self) -> list[GradedRow]:
        """Return the guesses that were not best."""
        return [row for row in self.rows if row["grade"] != "best"]

    def weakest(self) -> GradedRow | None:
        """Return the guess that cost most, of those that did not win."""
        rows = [row for row in self.improvable() if row["guess"] != self.game.code]
        costs = self.worth["costs"] if self.worth else []
        return max(rows, key=lambda row: costs[row["index"]]) if rows and costs else None


def _identity(game: Game) -> list[str]:
    return [game.board.name, game.variant.key, game.code, str(game.hinted), *game.guesses]
