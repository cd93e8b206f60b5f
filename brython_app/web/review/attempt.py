"""The state of Retry, and the moves that change it. A move that is not allowed raises MoveError."""

from brython_app.explain.graded_game import GradedGame
from brython_app.game import moves
from brython_app.game.state import Game
from brython_app.rules.board import CLASSIC, EMPTY, Code
from brython_app.solver.jobs import RateReport


class Attempt:
    """A game wound back to just before one guess, and what is being tried in its place.

    `first` is the guess at which the player began to go round the game's weak ones.
    """

    def __init__(self, graded: GradedGame, index: int, first: int) -> None:
        self.graded, self.index, self.first = graded, index, first
        self.game = Game(graded.game.code)
        self.game.guesses = graded.game.guesses[:index]
        self.is_given_away = False  # Whether the best guess has been shown.
        self.selected: int | None = None
        self.rating: RateReport | None = None  # Of the row as it stands.
        self.message = ""

    def place(self, color: str) -> None:
        """Once a row is graded, a color starts a new one, unless a spot was picked for it."""
        if self.rating and self.selected is None:
            self.clear()
        self._show(moves.place(self.game, color, self.selected))

    def delete(self) -> None:
        self._show(moves.delete(self.game, self.selected))

    def clear(self) -> None:
        self._fill(EMPTY * CLASSIC.pegs)

    def show_best(self) -> None:
        self.is_given_away = True
        self._fill(self.graded.rows[self.index]["best"])

    def is_solved(self) -> bool:
        return self.rating is not None and self.rating["grade"] == "best"

    def select(self, spot: int) -> None:
        self.selected = None if spot == self.selected else spot

    def step(self, by: int) -> None:
        """Move the selection left or right."""
        start = self.selected if self.selected is not None else -1 if by > 0 else 0
        self.selected = (start + by) % CLASSIC.pegs

    def next_index(self) -> int | None:
        """Return the next guess that cost something, going round until all have had their turn."""
        weak = [row["index"] for row in self.graded.improvable()]
        turns = [one for one in weak if one >= self.first] + [
            one for one in weak if one < self.first
        ]
        later = turns[turns.index(self.index) + 1 :] if self.index in turns else turns
        return later[0] if later else None

    def _fill(self, row: Code) -> None:
        self._show(moves.take_hint(self.game, row))

    def _show(self, game: Game) -> None:
        self.game, self.selected, self.rating, self.message = game, None, None, ""
