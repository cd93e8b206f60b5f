"""The three form fields that choose a board."""

from brython_app.rules.board import Board
from brython_app.web.shared import dom


def chosen_board() -> Board:
    """Return the board in the fields, or raise BoardError."""
    pegs, colors = int(dom.by_id("pegs").value), int(dom.by_id("colors").value)
    return Board(pegs, colors, bool(dom.by_id("repeats").checked))


def show_board(board: Board) -> None:
    dom.set_property(dom.by_id("pegs"), "value", str(board.pegs))
    dom.set_property(dom.by_id("colors"), "value", str(board.colors))
    dom.set_property(dom.by_id("repeats"), "checked", board.repeats)
