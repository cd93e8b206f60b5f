"""Boards for other people's games: their feedback, their symbols, their words, and known spots."""

from typing import Any, TypeAlias, TypedDict

from brython_app.language.words import gettext, ngettext
from brython_app.rules.board import SYMBOLS, Board, Code
from brython_app.rules.errors import BoardError, CodeError, quoted
from brython_app.rules.feedback import EXACT, PINS, SLOTS, feedback_named

MOST_WORDS, MOST_LETTERS = 1000, 16
_MOST_DIFFERENT_LETTERS = 64
_RESERVED = "._?:,;&=%"  # Rows and links are written with these.

Peg: TypeAlias = tuple[int, str]
"""A spot, from 0, and a symbol."""


class Rules(TypedDict):
    """All that a board has besides its size."""

    feedback: str
    anywhere: bool
    symbols: str  # "" for the usual ones.
    words: list[str]  # If there are any, the code and every guess is one of them.
    known: list[Peg]  # The code has each of these,
    never: list[Peg]  # and none of these.


USUAL: Rules = {
    "feedback": PINS,
    "anywhere": False,
    "symbols": "",
    "words": [],
    "known": [],
    "never": [],
}


class CustomBoard(Board):
    """A board with rules of its own. Make one with `board_with`.

    `allowed` has, for each spot, the symbols that the code may have there. A guess may have others.
    """

    def __init__(self, pegs: int, colors: int, repeats: bool, rules: Rules) -> None:
        Board.__init__(self, pegs, colors, repeats)
        self.digits = rules["symbols"] or self.digits
        self._follow(rules, f"{pegs} × {colors}")

    def _follow(self, rules: Rules, size: str) -> None:
        self.rules, self.words = rules, rules["words"]
        self.feedback = feedback_named(rules["feedback"], rules["anywhere"])
        self.win = self.feedback.score("1" * self.pegs, "1" * self.pegs)
        self.allowed = _allowed(self, rules["known"], rules["never"])
        if not self._has_a_code():
            raise BoardError(gettext("No code could have all of those spots."))
        self.is_standard = {**rules, "symbols": ""} == USUAL
        self.key, self.name = repr(self.spec()), self.described(size)

    def _has_a_code(self) -> bool:
        if self.words:
            spots = [pair for pair in enumerate(self.allowed) if pair[1] != self.digits]
            return any([all([word[at] in held for at, held in spots]) for word in self.words])
        # Without repeats, every group of spots must have as many symbols between them.
        narrow = [held for held in self.allowed if len(held) < self.pegs and not self.repeats]
        groups: list[list[str]] = [[]]
        for held in narrow:
            groups += [[*group, held] for group in groups]
        return all([len(set("".join(group))) >= len(group) for group in groups])

    def __repr__(self) -> str:
        own = {name: value for name, value in self.rules.items() if value}
        return f"<Board {self.name} with {own}>"

    def described(self, size: str) -> str:
        size = Board.described(self, size)
        if self.feedback.name == SLOTS:
            size = gettext("{size}, marks", size=size)
        elif self.feedback.name == EXACT:
            size = gettext("{size}, right spots", size=size)
        return gettext("{size}, anywhere", size=size) if self.feedback.anywhere else size

    def spec(self) -> list[object]:
        return [*Board.spec(self), self.rules]

    def check_guess(self, text: str, also: str = "") -> None:
        for symbol in text:
            if symbol not in self.digits + also:
                raise CodeError(_not_on(self, symbol))
        Board.check_guess(self, text, also)

    def check_code(self, text: str) -> None:
        Board.check_code(self, text)
        for spot, symbol in enumerate(text):
            if symbol not in self.allowed[spot]:
                raise CodeError(
                    gettext(
                        "The code cannot have {symbol} in spot {spot}.",
                        symbol=quoted(symbol),
                        spot=spot + 1,
                    )
                )


class WordList(CustomBoard):
    """A board whose codes are words, in capitals and in order."""

    def __init__(self, rules: Rules) -> None:
        words = rules["words"]
        self.digits = "".join(sorted(set("".join(words))))
        if len(self.digits) > _MOST_DIFFERENT_LETTERS:
            raise BoardError(
                gettext(
                    "The words may use {most} different characters at most.",
                    most=_MOST_DIFFERENT_LETTERS,
                )
            )
        _check_characters(self.digits)
        self.pegs, self.colors, self.repeats = len(words[0]), len(self.digits), True
        self.size = len(words)
        self._follow(rules, ngettext("{count} word", "{count} words", self.size))

    def code_at(self, rank: int) -> Code:
        return self.words[rank]

    def check_guess(self, text: str, also: str = "") -> None:
        if any([gap in text for gap in also]):
            CustomBoard.check_guess(self, text, also)
        elif text not in self.words:
            raise CodeError(gettext("{guess} is not one of the words.", guess=quoted(text)))


def board_with(pegs: int, colors: int, repeats: bool, rules: Rules) -> Board:
    """Return a board, or raise BoardError. Symbols set the colors, and words the whole size."""
    symbols, words = rules["symbols"], _word_list(rules["words"])
    if words and symbols:
        raise BoardError(
            gettext("A list of words brings its own symbols, so give one or the other.")
        )
    _check_symbols(symbols)
    tidied: Rules = {
        "feedback": rules["feedback"],
        "anywhere": rules["anywhere"],
        "symbols": "" if symbols == SYMBOLS[: len(symbols)] else symbols,
        "words": words,
        "known": _tidied(rules["known"], bool(words)),
        "never": _tidied(rules["never"], bool(words)),
    }
    if words:
        return WordList(tidied)
    if tidied == USUAL:
        return Board(pegs, len(symbols) or colors, repeats)
    return CustomBoard(pegs, len(symbols) or colors, repeats, tidied)


def rules_of(board: Board) -> Rules:
    return board.rules if isinstance(board, CustomBoard) else USUAL


def with_rules(board: Board, rules: Rules) -> Board:
    """Return a board of the same size under other rules."""
    return board_with(board.pegs, board.colors, board.repeats, rules)


def resized(board: Board, pegs: int, colors: int, repeats: bool) -> Board:
    """Return a board of another size, with those of its rules that still have a meaning."""
    rules = rules_of(board)
    symbols = rules["symbols"] if colors == board.colors else ""
    digits = symbols or SYMBOLS[:colors]
    known, never = [
        [(spot, symbol) for spot, symbol in listed if spot < pegs and symbol in digits]
        for listed in (rules["known"], rules["never"])
    ]
    kept: Rules = {**rules, "symbols": symbols, "words": [], "known": known, "never": never}
    return board_with(pegs, colors, repeats, kept)


def board_from(spec: list[Any]) -> Board:
    """Return the board that `Board.spec` described."""
    if len(spec) == 3:
        return Board(spec[0], spec[1], spec[2])
    return board_with(spec[0], spec[1], spec[2], spec[3])


def _word_list(given: list[str]) -> list[str]:
    words = sorted({word.upper() for word in given})
    if len(words) > MOST_WORDS:
        raise BoardError(
            gettext(
                "A list has {most} words at most, not {given}.", most=MOST_WORDS, given=len(words)
            )
        )
    for word in words:
        if not 2 <= len(word) <= MOST_LETTERS:
            raise BoardError(
                gettext(
                    "A word has 2 to {most} letters, and {word} has {given}.",
                    most=MOST_LETTERS,
                    word=quoted(word),
                    given=len(word),
                )
            )
        if len(word) != len(words[0]):
            raise BoardError(
                gettext(
                    "All the words must be the same length, and {first} and {second} are not.",
                    first=quoted(words[0]),
                    second=quoted(word),
                )
            )
    return words


def _check_symbols(symbols: str) -> None:
    if len(symbols) == 1 or len(symbols) > len(SYMBOLS):
        raise BoardError(gettext("A board has 2 to 16 symbols, not {given}.", given=len(symbols)))
    _check_characters(symbols)
    for symbol in symbols:
        if symbols.count(symbol) > 1:
            raise BoardError(gettext("{symbol} is among the symbols twice.", symbol=quoted(symbol)))


def _check_characters(symbols: str) -> None:
    for symbol in symbols:
        if symbol in _RESERVED:
            raise BoardError(
                gettext(
                    "{symbol} cannot be a symbol, as rows and links use it.", symbol=quoted(symbol)
                )
            )
        if symbol <= " " or not symbol.strip():
            raise BoardError(
                gettext("A symbol must be something that can be seen, and not a space.")
            )


def _not_on(board: Board, symbol: str) -> str:
    return gettext(
        "{symbol} is not on this board. Its symbols are {symbols}.",
        symbol=quoted(symbol),
        symbols=board.digits,
    )


def _tidied(pegs: list[Peg], in_capitals: bool) -> list[Peg]:
    return sorted({(spot, symbol.upper() if in_capitals else symbol) for spot, symbol in pegs})


def _allowed(board: Board, known: list[Peg], never: list[Peg]) -> list[str]:
    for spot, symbol in known + never:
        if not 0 <= spot < board.pegs:
            raise BoardError(
                gettext(
                    "There is no spot {spot}. The spots are 1 to {pegs}.",
                    spot=spot + 1,
                    pegs=board.pegs,
                )
            )
        if len(symbol) != 1 or symbol not in board.digits:
            raise BoardError(_not_on(board, symbol))
    allowed = [board.digits] * board.pegs
    for spot, symbol in never:
        allowed[spot] = allowed[spot].replace(symbol, "")
    for spot, symbol in known:
        allowed[spot] = symbol if symbol in allowed[spot] else ""
    if "" in allowed:
        raise BoardError(
            gettext("That leaves nothing that spot {spot} could hold.", spot=allowed.index("") + 1)
        )
    return allowed
