"""Whether a guess agrees with the rows before it."""

from brython_app.rules.board import Board, Code
from brython_app.rules.score import Row, score


def could_be_code(guess: Code, earlier: list[Row], board: Board) -> bool:
    is_on_board = board.repeats or len(set(guess)) == board.pegs
    return is_on_board and all([score(guess, played) == given for played, given in earlier])
