"""The state of Retry, and the moves that change it. A move that is not allowed raises MoveError."""

from brython_app.explain.graded_game import GradedGame
from brython_app.game import moves
from brython_app.game.row_editor import RowEditor
from brython_app.game.state import Game
from brython_app.rules.board import CLASSIC, EMPTY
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
        self.editor = RowEditor(self.game.row)
        self.rating: RateReport | None = None  # Of the row as it stands.
        self.message = ""

    def press_key(self, key: str) -> bool:
        """Edit the row as a key does, and return whether it is such a key.

        Once a row is graded, a color starts a new one, unless a spot was picked for it.
        """
        if key in list(CLASSIC.digits) and self.rating and self.editor.selected is None:
            self.clear()
        editor = typed(self.editor, key)
        if editor is not None:
            self.edit(editor)
        return editor is not None

    def edit(self, editor: RowEditor) -> None:
        """Take the row from an editor. A grade goes with the pegs that earned it."""
        if editor.pegs != self.editor.pegs:
            self.rating = None
        self.editor, self.game, self.message = editor, moves.fill(self.game, editor.pegs), ""

    def clear(self) -> None:
        self.edit(RowEditor(EMPTY * CLASSIC.pegs))

    def show_best(self) -> None:
        self.is_given_away = True
        self.edit(RowEditor(self.graded.rows[self.index]["best"]))

    def is_solved(self) -> bool:
        return self.rating is not None and self.rating["grade"] == "best"

    def next_index(self) -> int | None:
        """Return the costliest weak guess that has not had its turn."""
        turns = [self.first] + [one for one in self.graded.to_retry() if one != self.first]
        later = turns[turns.index(self.index) + 1 :]
        return later[0] if later else None


def typed(row: RowEditor, key: str) -> RowEditor | None:
    """Return a classic row after a key, or None if that key does not edit a row."""
    if key in list(CLASSIC.digits):
        return row.place(key)
    if key in ("Backspace", "Delete"):
        return row.delete()
    if key in ("ArrowLeft", "ArrowRight"):
        return row.step(1 if key == "ArrowRight" else -1)
    return None
