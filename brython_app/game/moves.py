"""The moves. Each returns a new game, or raises MoveError to say why it cannot be made."""

from brython_app.game.state import Game
from brython_app.language.words import gettext
from brython_app.rules.board import EMPTY, Code, with_peg
from brython_app.rules.errors import InputError


class MoveError(InputError):
    """The move is not allowed now."""


def place(game: Game, color: str, spot: int | None = None) -> Game:
    """Put a peg in a spot, or else in the first free one."""
    after = _playable(game)
    if spot is None:
        if EMPTY not in game.locks:
            raise MoveError(gettext("Every peg is locked. Unlock one to change it."))
        if EMPTY not in game.row:
            raise MoveError(gettext("The row is full. Try it, or delete a peg."))
        spot = game.row.index(EMPTY)
    _require_unlocked(game, spot)
    after.row = with_peg(game.row, spot, color)
    return after


def loose_spots(game: Game) -> list[int]:
    """Return the spots of the current row that hold a peg and are not locked."""
    return [spot for spot, peg in enumerate(game.row) if peg not in (EMPTY, game.locks[spot])]


def delete(game: Game, spot: int | None = None) -> Game:
    """Take the peg out of a spot, or else out of the last one that is not locked."""
    after = _playable(game)
    if spot is None or game.row[spot] == EMPTY:
        loose = loose_spots(game)
        if not loose:
            raise MoveError(
                gettext("Only locked pegs are left.")
                if game.row.strip(EMPTY)
                else gettext("The row is empty.")
            )
        spot = loose[-1]
    _require_unlocked(game, spot)
    after.row = with_peg(game.row, spot, EMPTY)
    return after


def toggle_lock(game: Game, color: str, spot: int) -> Game:
    """Fix a color in a column, or free it again. Either way the current row holds it after."""
    after = _playable(game)
    if color == EMPTY:
        raise MoveError(gettext("Only a spot with a peg can be locked."))
    after.locks = with_peg(game.locks, spot, EMPTY if game.locks[spot] == color else color)
    after.row = with_peg(game.row, spot, color)
    return after


def toggle_note(game: Game, color: str) -> Game:
    """Cross a color off the palette, or restore it."""
    after = _playable(game)
    after.crossed = (
        game.crossed.replace(color, "") if color in game.crossed else game.crossed + color
    )
    return after


def take_fact(game: Game) -> Game:
    """Note that the player was told a fact about the code."""
    after = _playable(game)
    after.hinted = True
    return after


def take_hint(game: Game, guess: Code) -> Game:
    """Fill the row with a suggested guess, freeing the locks that disagree with it."""
    after = _playable(game)
    after.row, after.hinted = guess, True
    after.locks = "".join([c if c == guess[spot] else EMPTY for spot, c in enumerate(game.locks)])
    return after


def submit(game: Game) -> Game:
    """Spend a try on the current row."""
    after = _playable(game)
    if EMPTY in game.row:
        raise MoveError(gettext("Fill all {pegs} spots first.", pegs=game.board.pegs))
    if game.row in game.guesses:
        if game.row == game.locks:
            raise MoveError(gettext("You already tried this row. Unlock a peg to change it."))
        row = game.guesses.index(game.row) + 1
        raise MoveError(gettext("You already tried this in row {row}.", row=row))
    after.guesses.append(game.row)
    if after.outcome():
        after.locks = EMPTY * game.board.pegs
    after.row = after.locks
    return after


def _playable(game: Game) -> Game:
    if game.outcome():
        raise MoveError(gettext("This game is over."))
    return game.copy()


def _require_unlocked(game: Game, spot: int) -> None:
    if game.locks[spot] != EMPTY:
        raise MoveError(gettext("Spot {spot} is locked. Unlock it to change it.", spot=spot + 1))
