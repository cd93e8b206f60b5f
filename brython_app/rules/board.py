"""A board, and the codes that can be set on it."""

from brython_app.language.words import gettext, ngettext
from brython_app.rules.errors import BoardError, CodeError, quoted
from brython_app.rules.palette import DIGITS
from brython_app.rules.score import Feedback

Code = str
"""One digit per peg: "1122"."""

EMPTY = "."
"""Stands for a spot with no peg, in a row that is still being filled."""

PEG_COUNTS, COLOR_COUNTS = range(3, 7), range(4, 11)
"""The sizes on which the game is played. The solver takes more."""

ANY_PEGS, ANY_COLORS, MOST_CODES = range(2, 9), range(2, 17), 1 << 20

SYMBOLS = DIGITS + "ABCDEF"


class Board:
    """How many pegs a code has, how many colors there are, and whether a color may repeat.

    A standard board gives pins, and any of its codes may be the secret. `custom_board.py` has the
    others. Two boards are the same if their keys are.
    """

    def __init__(self, pegs: int, colors: int, repeats: bool = True) -> None:
        if isinstance(pegs, float) or pegs not in ANY_PEGS:
            raise BoardError(gettext("A board has 2 to 8 pegs, not {given}.", given=repr(pegs)))
        if isinstance(colors, float) or colors not in ANY_COLORS:
            raise BoardError(
                gettext("A board has 2 to 16 colors, not {given}.", given=repr(colors))
            )
        if not repeats and colors < pegs:
            raise BoardError(
                gettext(
                    "With no repeats, {pegs} pegs need at least {pegs} colors, not {colors}.",
                    pegs=pegs,
                    colors=colors,
                )
            )
        self.pegs, self.colors, self.repeats = pegs, colors, repeats
        self.digits, self.win = SYMBOLS[:colors], (pegs, 0)
        self.feedback, self.is_standard = Feedback(), True
        # Not a property: in the page, one property makes all of a class's attributes slow.
        self.name = self.described(f"{pegs} × {colors}")
        self.key = f"{pegs} {colors} {int(repeats)}"
        self.size = 1
        for spot in range(pegs):
            self.size *= colors if repeats else colors - spot
        if self.size > MOST_CODES:
            raise BoardError(
                gettext(
                    "A board has {most} codes at most, and {board} has {size}.",
                    most=MOST_CODES,
                    board=self.name,
                    size=self.size,
                )
            )

    def described(self, size: str) -> str:
        """Return the words for a size, with whatever is unusual about this board after them."""
        return size if self.repeats else gettext("{size}, no repeats", size=size)

    def spec(self) -> list[object]:
        """Return it as plain data, for JSON."""
        return [self.pegs, self.colors, self.repeats]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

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
            raise CodeError(
                ngettext(
                    "{guess} has {count} peg, and this board has {pegs}.",
                    "{guess} has {count} pegs, and this board has {pegs}.",
                    len(text),
                    guess=quoted(text),
                    pegs=self.pegs,
                )
            )
        for digit in text:
            if digit not in self.digits + also:
                raise CodeError(
                    gettext(
                        "{peg} is not a color on this board. Its colors are {colors}.",
                        peg=quoted(digit),
                        colors=self.digits,
                    )
                )

    def check_code(self, text: str) -> None:
        """Raise CodeError unless `text` can be the secret."""
        self.check_guess(text)
        if not self.repeats and len(set(text)) < self.pegs:
            raise CodeError(
                gettext("{code} repeats a color, and this board has no repeats.", code=text)
            )


CLASSIC = Board(4, 6)


def all_boards() -> list[Board]:
    """Return the game's 53 boards."""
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
