"""A board, and the codes that can be set on it."""

from brython_app.rules.errors import BoardError, CodeError, quoted
from brython_app.rules.numbers import counted
from brython_app.rules.palette import DIGITS

Code = str
"""One digit per peg: "1122"."""

EMPTY = "."
"""Stands for a spot with no peg, in a row that is still being filled."""

PEG_COUNTS = range(3, 7)
COLOR_COUNTS = range(4, 11)


class Board:
    """How many pegs a code has, how many colors there are, and whether a color may repeat."""

    def __init__(self, pegs: int, colors: int, repeats: bool = True) -> None:
        if isinstance(pegs, float) or pegs not in PEG_COUNTS:
            raise BoardError(f"A board has 3 to 6 pegs, not {pegs!r}.")
        if isinstance(colors, float) or colors not in COLOR_COUNTS:
            raise BoardError(f"A board has 4 to 10 colors, not {colors!r}.")
        if not repeats and colors < pegs:
            raise BoardError(
                f"With no repeats, {pegs} pegs need at least {pegs} colors, not {colors}."
            )
        self.pegs = pegs
        self.colors = colors
        self.repeats = repeats
        self.digits = DIGITS[:colors]
        self.name = f"{pegs} × {colors}" + ("" if repeats else ", no repeats")
        self.size = 1
        for spot in range(pegs):
            self.size *= colors if repeats else colors - spot

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Board({self.pegs}, {self.colors}, {self.repeats})"

    def code_at(self, rank: int) -> Code:
        """Return the code with this rank, from 0, among the board's codes in order."""
        code, choices, run = "", self.digits, self.size
        for _ in range(self.pegs):
            run //= len(choices)
            digit = choices[rank // run]
            rank %= run
            code += digit
            if not self.repeats:
                choices = choices.replace(digit, "")
        return code

    def is_row(self, text: object, also: str) -> bool:
        """Return whether `text` has a color, or a character of `also`, for every spot."""
        return (
            isinstance(text, str) and len(text) == self.pegs and not text.strip(self.digits + also)
        )

    def check_guess(self, text: str, also: str = "") -> None:
        """Raise CodeError unless `text` can be played. A guess may always repeat a color."""
        if len(text) != self.pegs:
            pegs = counted(len(text), "peg")
            raise CodeError(f"{quoted(text)} has {pegs}, and this board has {self.pegs}.")
        for digit in text:
            if digit not in self.digits + also:
                raise CodeError(
                    f"{quoted(digit)} is not a color on this board. Its colors are {self.digits}."
                )

    def check_code(self, text: str) -> None:
        """Raise CodeError unless `text` can be the secret."""
        self.check_guess(text)
        if not self.repeats and len(set(text)) < self.pegs:
            raise CodeError(f"{text} repeats a color, and this board has no repeats.")


CLASSIC = Board(4, 6)


def all_boards() -> list[Board]:
    """Return the 53 valid boards."""
    return [
        Board(pegs, colors, repeats)
        for pegs in PEG_COUNTS
        for colors in COLOR_COUNTS
        for repeats in (True, False)
        if repeats or colors >= pegs
    ]


def with_peg(row: str, spot: int, peg: str) -> str:
    """Return `row` with `peg`, a color or EMPTY, in one spot."""
    return row[:spot] + peg + row[spot + 1 :]
