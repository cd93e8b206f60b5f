"""What the reader makes of a text: something for every line, so that none is dropped unseen."""

from typing import Literal, TypeAlias, TypedDict

from brython_app.language.words import gettext
from brython_app.notation.rows import ScoreError, check_score
from brython_app.rules.board import Code
from brython_app.rules.score import Score
from brython_app.rules.variants import Variant

Kind: TypeAlias = Literal["row", "unscored", "passed", "refused", "impossible"]
"""Only the last row may be "unscored". An "impossible" row has a score that no code gives."""


class Line(TypedDict):
    """A line, or one of several rows on it."""

    number: int  # From 1.
    text: str
    kind: Kind
    guess: Code  # Or "". A refused line has it if only the score was unclear.
    score: Score | None
    why: str  # Why it is refused, impossible or passed over. On a row, what was assumed.


class Question(TypedDict):
    """A header that does not say which of two columns of counts is black."""

    number: int
    text: str
    columns: tuple[str, str]
    ask: str


class Reading(TypedDict):
    lines: list[Line]
    question: Question | None
    link: str  # The fragment of a link to the solver, if that is what the text is.


def line_of(
    kind: Kind, text: str, guess: Code = "", score: Score | None = None, why: str = ""
) -> Line:
    """Return a line that has no number yet."""
    return {
        "number": 0,
        "text": text.strip(),
        "kind": kind,
        "guess": guess,
        "score": score,
        "why": why,
    }


def scored(variant: Variant, text: str, guess: Code, score: Score | None) -> Line:
    """Return the line for a guess that was read, with its score or none."""
    if not score:
        return line_of("unscored", text, guess, why=gettext("The guess has no score yet."))
    try:
        check_score(variant, guess, score)
    except ScoreError as error:
        return line_of("impossible", text, guess, score, str(error))
    return line_of("row", text, guess, score)
