"""`score`, and the forms in which a caller sees a score. Inside, each is a tuple of numbers."""

from collections.abc import Iterable
from typing import Unpack

from brython_app.rules.board import CLASSIC, Board, Code
from brython_app.rules.score import UNKNOWN, Row, Score
from enigma_site.library.arguments import Game, RuleKeywords, guess_of, variant_of

PublicScore = tuple[int | None, int | None] | str | int
"""Pins, with None for an unknown count; marks by slot, like "bw--"; or a number of right spots."""

PublicRow = tuple[Code, PublicScore]


def score(
    code: Code, guess: Code, board: Game | None = None, **rules: Unpack[RuleKeywords]
) -> PublicScore:
    """Return the black and white pins, or other feedback. Rows of as many digits need no board."""
    if board is None and not rules and _are_digits(code, guess):
        return public_score(CLASSIC.feedback.score(code, guess), CLASSIC)
    game = variant_of(CLASSIC if board is None else board, rules)
    code = guess_of(code, game)
    game.board.check_code(code)
    return public_score(game.board.feedback.score(code, guess_of(guess, game)), game.board)


def public_score(given: Score, board: Board) -> PublicScore:
    if not board.feedback.counts:
        return board.feedback.text(given)
    first, *others = (None if count == UNKNOWN else count for count in given)
    return (first, others[0]) if others else given[0]


def public_rows(rows: Iterable[Row], board: Board) -> tuple[PublicRow, ...]:
    return tuple((guess, public_score(given, board)) for guess, given in rows)


def written(score: PublicScore) -> str:
    """Return a score as a row has it."""
    if isinstance(score, tuple):
        return ",".join("?" if count is None else str(count) for count in score)
    return str(score)


def written_row(row: PublicRow) -> str:
    return f"{row[0]}:{written(row[1])}"


def _are_digits(code: object, guess: object) -> bool:
    if not isinstance(code, str) or not isinstance(guess, str):
        return False
    return len(code) == len(guess) and (code + guess).isascii() and (code + guess).isdigit()
