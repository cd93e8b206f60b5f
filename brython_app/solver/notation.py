"""Rows as people type them: `1122:1,0`, `RRYY 1b 0w`, `red, red, yellow, yellow: 1, 0`."""

from brython_app.rules.board import Board, Code
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.numbers import whole_number
from brython_app.rules.palette import DIGITS, LOOKS, NAMES
from brython_app.rules.score import Row, Score, possible_scores

MAX_ROWS = 40
MAX_TEXT = 10_000
_SEPARATORS = ",;:/|=>()[]\"'\ufeff"
_SPELLINGS = {"grey": "gray", "violet": "purple"}
_BLACK, _WHITE = ("b", "black", "blacks"), ("w", "white", "whites")


class RowError(InputError):
    """Text is not a row, or no code could give the row its score."""


def row_text(row: Row) -> str:
    """Return a row as `1122:1,0`."""
    guess, (black, white) = row
    return f"{guess}:{black},{white}"


def check_length(text: str) -> None:
    """Raise RowError for more text than any game needs."""
    if len(text) > MAX_TEXT:
        raise RowError("That is more than 10 kB of text.")


def check_count(rows: int) -> None:
    """Raise RowError for more rows than any game needs."""
    if rows > MAX_ROWS:
        raise RowError(f"The solver takes {MAX_ROWS} rows at most, not {rows}.")


def check_score(board: Board, guess: Code, given: Score) -> None:
    """Raise RowError if no code could give a guess this score."""
    if given not in possible_scores(board, guess):
        raise RowError(f"No code could give {guess} {given[0]} black and {given[1]} white.")


def parse_rows(text: str, board: Board, names: tuple[str, ...] = NAMES) -> list[Row]:
    """Return the rows in `text`, or raise RowError naming the line. `names` are the colors'."""
    check_length(text)
    pieces = [
        (number, piece)
        for number, line in enumerate(text.splitlines(), 1)
        for piece in _pieces(line)
        if _words(piece) and not line.startswith("```")  # A chat app's fence.
    ]
    check_count(len(pieces))
    rows = []
    for number, piece in pieces:
        try:
            rows.append(_parse_row(piece, board, names[: board.colors]))
        except InputError as error:
            raise RowError(f"Line {number}, {quoted(piece.strip())}: {error}") from error
    return rows


def parse_code(text: str, board: Board, names: tuple[str, ...] = NAMES) -> Code:
    """Return the secret code in `text`, or raise InputError."""
    code = "".join([_pegs(word, names[: board.colors]) for word in _words(text)])
    board.check_code(code)
    return code


def _pieces(line: str) -> list[str]:
    """Return the rows on a line. Colons show that there are several."""
    if line.count(":") < 2:
        return [line]
    return line.split(";") if ";" in line else line.split()


def _words(text: str) -> list[str]:
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    return [word for word in text.lower().split() if word.strip("-–")]


def _parse_row(text: str, board: Board, names: tuple[str, ...]) -> Row:
    before, colon, after = text.partition(":")
    words, guess = _words(before), ""
    while words and (colon or len(guess) < board.pegs):
        guess += _pegs(words.pop(0), names)
    board.check_guess(guess)
    given = _score(words + _words(after))
    check_score(board, guess, given)
    return guess, given


def _pegs(word: str, names: tuple[str, ...]) -> str:
    """Return the digits of a color's name, or of a run of digits and initials."""
    for spelling, name in _SPELLINGS.items():
        word = name if word == spelling else word
    if word in names:
        return DIGITS[names.index(word)]
    pegs = ""
    for letter in word:
        matches = [name for name in names if name[0] == letter]
        if word in LOOKS or not (matches or letter in DIGITS):
            raise RowError(f"{quoted(word)} is not a color on this board.")
        if len(matches) > 1:
            either = " or ".join(matches)
            raise RowError(f"{letter.upper()} could be {either}. Write the name or the digit.")
        pegs += DIGITS[names.index(matches[0])] if matches else letter
    return pegs


def _score(words: list[str]) -> Score:
    """Return the score in `1 0`, `1b 0w`, `0 white 1 black`, `b1w0` or a lone `1b`."""
    spaced = "".join([f" {one} " if one in DIGITS else one for one in " ".join(words)]).split()
    counts = [int(part) for part in spaced if whole_number(part) is not None]
    labels = [part for part in spaced if whole_number(part) is None]
    if not labels and len(counts) == len(words) == 2:
        return counts[0], counts[1]
    black = [count for label, count in zip(labels, counts, strict=False) if label in _BLACK]
    white = [count for label, count in zip(labels, counts, strict=False) if label in _WHITE]
    if len(black) < 2 and len(white) < 2 and 0 < len(black + white) == len(labels) == len(counts):
        return sum(black), sum(white)
    raise RowError("End the row with its black and white count, as in 1122:1,0.")
