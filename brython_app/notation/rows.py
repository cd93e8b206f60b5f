"""A row in its plainest form, `1122:1,0`, and the checks that rows pass however they arrive."""

from brython_app.rules.board import Code
from brython_app.rules.errors import InputError
from brython_app.rules.possible_scores import possible_scores
from brython_app.rules.score import Row, Score
from brython_app.rules.variants import Variant

MAX_ROWS = 40
MAX_TEXT = 10_000


class RowError(InputError):
    """Text is not a row, or no code could give the row its score."""


class ScoreError(RowError):
    """No code could give a row its score."""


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
        raise RowError(f"The solver takes {MAX_ROWS} rows at most, and this has more.")


def check_score(variant: Variant, guess: Code, given: Score) -> None:
    """Raise ScoreError if no code could give a guess this score."""
    if given not in possible_scores(variant.board, guess):
        raise ScoreError(f"No code could give {guess} the score “{variant.score_words(given)}”.")
