"""The codes of a board that the kernel cannot score."""

from collections.abc import Iterator

from brython_app.rules.board import Board, Code
from brython_app.rules.custom_board import CustomBoard
from brython_app.rules.feedback import SLOTS, agrees
from brython_app.rules.score import Row, Score
from brython_app.solver.bits.space import Bits, Columns, Space, space_of, union
from brython_app.solver.custom.marks import groups, marked, marks_of


class CustomSpace(Space):
    """A space that scores by its board's feedback. `secrets` is the codes that the board allows."""

    def __init__(self, board: Board) -> None:
        assert isinstance(board, CustomBoard)
        self.allowed = board.allowed
        self._words = [[board.digits.index(letter) for letter in word] for word in board.words]
        if self._words:
            self.board = board
            Columns.__init__(self, board, self._packed(list(range(board.size))), board.size)
        else:
            Space.__init__(self, board)
        self.secrets = self.codes
        for masks, symbols in zip(self.at, self.allowed, strict=True):
            if symbols != board.digits:
                self.secrets &= union([masks[color] for color in self.colors_of(symbols)])

    def fitting(self, rows: list[Row]) -> Bits:
        return Space.fitting(self, rows) & self.secrets

    def colors_at(self, rank: int) -> list[int]:
        return self._words[rank] if self._words else Space.colors_at(self, rank)

    def scoring(self, row: Row, among: Bits) -> Bits:
        guess, given = row
        if self.board.feedback.name == SLOTS:
            return marked(marks_of(self, self.colors_of(guess), among, True), given, among)
        found = 0
        for score, codes in self.split(guess, among):
            if agrees(given, score):
                found |= codes
        return found

    def split(self, guess: Code, among: Bits) -> Iterator[tuple[Score, Bits]]:
        marks = marks_of(self, self.colors_of(guess), among, True)
        return groups(self.board.feedback, marks, among)


def space_for(board: Board) -> Space:
    """Return the space of any board."""
    return space_of(board, Space if board.is_standard else CustomSpace)
