"""The state of Retry, and the moves that change it. A move that is not allowed raises MoveError."""

from brython_app.game import moves
from brython_app.game.state import Game
from brython_app.rules.board import CLASSIC, EMPTY, Code
from brython_app.solver.analysis.grading import Rating
from brython_app.web.review.study import Study


class Attempt:
    """A game wound back to just before one guess, and what is being tried in its place."""

    def __init__(self, study: Study, index: int) -> None:
        self.study, self.index = study, index
        self.game = Game(study.game.code)
        self.game.guesses = study.game.guesses[:index]
        self.selected: int | None = None
        self.rating: Rating | None = None  # Of the row as it stands.
        self.message = ""

    def place(self, color: str) -> None:
        """Once a row is graded, a color starts a new one, unless a spot was picked for it."""
        if self.rating and self.selected is None:
            self.clear()
        self._show(moves.place(self.game, color, self.selected))

    def delete(self) -> None:
        self._show(moves.delete(self.game, self.selected))

    def clear(self) -> None:
        self.fill(EMPTY * CLASSIC.pegs)

    def fill(self, row: Code) -> None:
        self._show(moves.take_hint(self.game, row))

    def select(self, spot: int) -> None:
        self.selected = None if spot == self.selected else spot

    def step(self, by: int) -> None:
        """Move the selection left or right."""
        start = self.selected if self.selected is not None else -1 if by > 0 else 0
        self.selected = (start + by) % CLASSIC.pegs

    def next_index(self) -> int | None:
        """Return the game's next guess that cost something."""
        later = [row["index"] for row in self.study.improvable() if row["index"] > self.index]
        return later[0] if later else None

    def _show(self, game: Game) -> None:
        self.game, self.selected, self.rating, self.message = game, None, None, ""
