"""A score of any kind, as it is shown and as it is read aloud."""

from typing import TypeAlias

from brython_app.language.words import gettext, marked, ngettext
from brython_app.rules.board import Board
from brython_app.rules.feedback import ELSEWHERE, EXACT, NOTHING, RIGHT, SLOTS
from brython_app.rules.score import UNKNOWN, Score, pins
from brython_app.rules.variants import Variant

MARK_WORDS = {RIGHT: marked("right spot"), ELSEWHERE: marked("wrong spot"), NOTHING: marked("miss")}
MARK_PINS = {RIGHT: "solid", ELSEWHERE: "open", NOTHING: "empty"}

Plate: TypeAlias = tuple[list[str], bool]
"""The kind of each pin, or a sign to show in its place. And whether they go spot by spot."""


def plate_of(board: Board, given: Score | None) -> Plate:
    """Return the plate for a score, or for a row that has none yet."""
    kind, (black, white) = board.feedback.name, given or (0, 0)
    if kind == SLOTS:
        return [MARK_PINS[mark] for mark in board.feedback.text((black, white), board.pegs)], True
    if kind == EXACT:
        return [str(black) if given else "?"], False
    shown = pins((max(black, 0), max(white, 0)), board.pegs)
    unearned = "?" if UNKNOWN in (black, white) else "empty"
    return [pin.replace("empty", unearned) for pin in shown], False


def count_words(variant: Variant, given: Score) -> list[str]:
    """Return each part of a score in a game's words: "1 black", "2 cows" or "wrong spot"."""
    board, (black, white) = variant.board, given
    if board.feedback.name == SLOTS:
        return [gettext(MARK_WORDS[mark]) for mark in board.feedback.text(given, board.pegs)]
    if board.feedback.name == EXACT:
        return [ngettext("{count} right", "{count} right", black)]
    known = variant.count_words((max(black, 0), max(white, 0)))
    return [
        gettext("? {side}", side=variant.sides[side]) if given[side] == UNKNOWN else known[side]
        for side in (0, 1)
    ]


def score_words(variant: Variant, given: Score) -> str:
    """Return a score as a list of its parts: "1 black, 2 white"."""
    return ", ".join(count_words(variant, given))
