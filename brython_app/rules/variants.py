"""The games that have a name: a board, and the words and pegs that its players know."""

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.numbers import counted
from brython_app.rules.palette import color_names
from brython_app.rules.score import Score


class VariantError(InputError):
    """No game has this name."""


class Variant:
    """A game as its players know it. `key` names it in links and commands, and is "" if custom.

    `sides` are its words for a black and a white pin. With `has_digits`, its pegs are plain
    digits and not colors.
    """

    def __init__(
        self,
        key: str,
        name: str,
        board: Board,
        sides: tuple[str, str] = ("black", "white"),
        has_digits: bool = False,
    ) -> None:
        self.key, self.name, self.board = key, name, board
        self.sides, self.has_digits = sides, has_digits
        # In the order shown: as a color 0 is the tenth, but as a digit it comes first.
        self.palette = "".join(sorted(board.digits)) if has_digits else board.digits

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    def on(self, board: Board) -> "Variant":
        """Return this game on another board. A game of digits keeps its digits and its words."""
        if not self.has_digits or board == variant_named(self.key).board:
            return variant_on(board, self.key)
        name = f"{board.pegs} digits" + ("" if board.colors == 10 else f", 1 to {board.colors}")
        name += "" if board.repeats else ", no repeats"
        return Variant(self.key, name, board, self.sides, True)

    def score_words(self, given: Score) -> str:
        """Return a score in this game's words: "1 black, 2 white", or "1 bull, 2 cows"."""
        if self.sides == _BULLS_AND_COWS:
            return f"{counted(given[0], 'bull')}, {counted(given[1], 'cow')}"
        return f"{given[0]} {self.sides[0]}, {given[1]} {self.sides[1]}"

    def code_words(self, code: Code) -> str:
        """Return pegs as they are read aloud: "red, yellow", or "0, 4"."""
        return ", ".join(list(code)) if self.has_digits else color_names(code)


_BULLS_AND_COWS = ("bulls", "cows")

CLASSIC_GAME = Variant("classic", "Classic", CLASSIC)
SUPER = Variant("super", "Super", Board(5, 8))
BULLS = Variant("bulls", "Bulls and Cows", Board(4, 10, False), _BULLS_AND_COWS, True)
PADLOCK = Variant("padlock", "Padlock", Board(3, 10), ("right place", "wrong place"), True)
VARIANTS = (CLASSIC_GAME, SUPER, BULLS, PADLOCK)


def variant_named(key: str) -> Variant:
    """Return the game with this key, or raise VariantError."""
    for variant in VARIANTS:
        if variant.key == key:
            return variant
    names = ", ".join([variant.key for variant in VARIANTS])
    raise VariantError(f"There is no game {quoted(key)}. There are {names}.")


def variant_on(board: Board, key: str = "") -> Variant:
    """Return the game that `key` names if it is on this board, or else the board in colors."""
    for variant in VARIANTS:
        if variant.board == board and (variant.key == key or not variant.has_digits):
            return variant
    return Variant("", board.name, board)
