"""A row as far as it has been entered, its plainest text, and the checks that every row passes."""

from typing import TypeAlias

from brython_app.language.words import gettext
from brython_app.rules.board import CLASSIC, EMPTY, Board, Code
from brython_app.rules.errors import InputError, quoted
from brython_app.rules.possible_scores import is_possible
from brython_app.rules.score import UNKNOWN, Row, Score
from brython_app.rules.variants import Variant

MAX_ROWS = 40
MAX_TEXT = 10_000

Entry: TypeAlias = tuple[str, *tuple[int | None, ...]]
"""A row's pegs, with EMPTY for a gap, and then each part of its score, with None for one that is
still to come: ("1122", 1, None)."""


class RowError(InputError):
    """Text is not a row, or no code could give the row its score."""


class ScoreError(RowError):
    """No code could give a row its score."""


def row_text(row: Row, board: Board = CLASSIC) -> str:
    """Return a row as `1122:1,0`, or with other feedback as `1122:bw--` or `1122:1`."""
    guess, given = row
    return f"{guess}:{board.feedback.text(given)}"


def check_length(text: str) -> None:
    """Raise RowError for more text than any game needs."""
    if len(text) > MAX_TEXT:
        raise RowError(gettext("That is more than 10 kB of text."))


def check_count(rows: int) -> None:
    """Raise RowError for more rows than any game needs."""
    if rows > MAX_ROWS:
        raise RowError(
            gettext("The solver takes {most} rows at most, and this has more.", most=MAX_ROWS)
        )


def check_score(variant: Variant, guess: Code, given: Score) -> None:
    """Raise ScoreError if no code could give a guess this score."""
    if not is_possible(variant.board, guess, given):
        words = quoted(variant.score_words(given))
        raise ScoreError(
            gettext("No code could give {guess} the score {score}.", guess=guess, score=words)
        )


def unscored(board: Board, pegs: str) -> Entry:
    return (pegs, *[None for _ in board.win])


def is_begun(entry: Entry) -> bool:
    """Return whether any of a row's score has been given."""
    return entry.count(None) < len(entry) - 1


def score_in(entry: Entry) -> Score | None:
    """Return a row's score, once the row is full and has all of it."""
    return None if None in entry or EMPTY in entry[0] else filled_in(entry, 0)


def filled_in(entry: Entry, gap: int) -> Score:
    """Return a row's score so far, with a number in place of each part that is still to come."""
    return tuple([gap if part is None else part for part in entry[1:]])


def can_be(board: Board, entry: Entry) -> bool:
    """Return whether a row's pegs are the board's, and some code could give it its score so far."""
    pegs, given = entry[0], filled_in(entry, UNKNOWN)
    if not board.is_row(pegs, EMPTY) or len(given) != len(board.win):
        return False
    if board.words and EMPTY not in pegs and pegs not in board.words:
        return False
    if not is_begun(entry):
        return True
    if entry.count(UNKNOWN) == len(given) or (UNKNOWN in given and not board.feedback.counts):
        return False
    if EMPTY in pegs:
        return not board.feedback.counts or sum([max(one, 0) for one in given]) <= board.win[0]
    return is_possible(board, pegs, given)
