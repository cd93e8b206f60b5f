"""The moves. Each returns a new game, or raises MoveError to say why it cannot be made."""

from brython_app.game.row_editor import MoveError, RowEditor
from brython_app.game.state import Game
from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY, with_peg


def fill(game: Game, row: str) -> Game:
    """Take over the current row from its editor."""
    after = playable(game)
    after.row = row
    return after


def toggle_lock(game: Game, color: str, spot: int) -> Game:
    """Fix a color in a column, or free it again. Either way the current row holds it after."""
    after = playable(game)
    if color == EMPTY:
        raise MoveError(gettext("Only a spot with a peg can be locked."))
    after.locks = with_peg(game.locks, spot, EMPTY if game.locks[spot] == color else color)
    after.row = with_peg(game.row, spot, color)
    return after


def toggle_note(game: Game, color: str) -> Game:
    """Cross a color off the palette, or restore it."""
    after = playable(game)
    after.crossed = (
        game.crossed.replace(color, "") if color in game.crossed else game.crossed + color
    )
    return after


def submit(game: Game) -> Game:
    """Spend a try on the current row."""
    after = playable(game)
    if RowEditor(game.row).full_row() in game.guesses:
        if game.row == game.locks:
            raise MoveError(gettext("You already tried this row. Unlock a peg to change it."))
        row = game.guesses.index(game.row) + 1
        raise MoveError(gettext("You already tried this in row {row}.", row=row))
    after.guesses.append(game.row)
    if after.outcome():
        after.locks = EMPTY * game.board.pegs
    after.row = after.locks
    return after


def playable(game: Game) -> Game:
    """Return a copy of a game for a move to change, unless it is over."""
    if game.outcome():
        raise MoveError(gettext("This game is over."))
    return game.copy()
