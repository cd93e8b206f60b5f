"""The codes of a board that the kernel cannot score."""

from collections.abc import Iterator

from brython_app.rules.board import Board, Code
from brython_app.rules.custom_board import CustomBoard
from brython_app.rules.score import Row, Score
from brython_app.solver.bits.space import Bits, Columns, Space, space_of, union
from brython_app.solver.custom.marks import groups, marks_of, scoring


class CustomSpace(Space):
    """A space that scores by its board's feedback. `secrets` is the codes that the board allows."""

    def __init__(self, board: Board) -> None:
        assert isinstance(board, CustomBoard)
        self._words = [[board.digits.index(letter) for letter in word] for word in board.words]
        if self._words:
            self.board = board
            Columns.__init__(self, board, self._packed(list(range(board.size))), board.size)
        else:
            Space.__init__(self, board)
        self.secrets = self.codes
        for masks, symbols in zip(self.at, board.allowed, strict=True):
            if symbols != board.digits:
                self.secrets &= union([masks[color] for color in self.colors_of(symbols)])

    def fitting(self, rows: list[Row]) -> Bits:
        return Space.fitting(self, rows) & self.secrets

    def colors_at(self, rank: int) -> list[int]:
        return self._words[rank] if self._words else Space.colors_at(self, rank)

    def scoring(self, row: Row, among: Bits) -> Bits:
        return scoring(self, self.board.feedback, row, among)

    def split(self, guess: Code, among: Bits) -> Iterator[tuple[Score, Bits]]:
        feedback = self.board.feedback
        return groups(feedback, marks_of(feedback, self, self.colors_of(guess), among, True), among)


def new_space(board: Board) -> Space:
    """Return the space of any board, and leave the one that is kept as it is."""
    return Space(board) if board.is_standard else CustomSpace(board)


def space_for(board: Board) -> Space:
    """Return the space of any board."""
    return space_of(board, Space if board.is_standard else CustomSpace)
